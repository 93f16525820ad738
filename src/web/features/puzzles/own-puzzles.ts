import * as v from "valibot";
import { shareCards } from "../../../game/coach/same-cards.ts";
import { type Deal, dealtPosition } from "../../../game/origin.ts";
import type { ItemsOfKind } from "../../../game/record/progress.ts";
import { Format } from "../../../game/storage/format.ts";
import { Count, FlatDealSchema, flatDeal, MovesText } from "../../../game/storage/schemas.ts";
import { parseMoves } from "../../../rules/notation.ts";
import { play } from "../../../rules/play.ts";
import { type Position, positionKey } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import type { SavePuzzle } from "../../../solver/puzzles/puzzle.ts";
import type { Needs } from "../../app/services.ts";

type Parts = Needs<"games" | "progress">;

const OwnSchema = v.object({
  deal: FlatDealSchema,
  /** The moves that led to the position, without the losing one. */
  moves: MovesText,
  /** Every move that keeps the win. */
  answers: MovesText,
  misses: Count,
});
export type OwnPuzzle = v.InferOutput<typeof OwnSchema>;

export function puzzleOf({ deal, moves, answers }: OwnPuzzle): SavePuzzle {
  const { position } = replay(dealtPosition(deal), parseMoves(moves));
  return { kind: "save", position, answers: parseMoves(answers) };
}

function canBeSolved(own: OwnPuzzle): boolean {
  const { position, answers } = puzzleOf(own);
  return answers.length > 0 && answers.every((move) => play(position, move).ok);
}

const OWN_PUZZLE = new Format<OwnPuzzle>(v.pipe(OwnSchema, v.check(canBeSolved)), [], (own) => ({
  ...own,
  deal: flatDeal(own.deal),
}));
/** While this many are waiting, no more are added. */
const MAX_WAITING = 100;

/** The position with a letter for each card, so that the same mistake on any device is one item. */
const idOf = (position: Position): string =>
  positionKey(position)
    .replace(/null|,/g, " ")
    .replace(/\d+/g, (card) => String.fromCharCode(+card + (+card < 26 ? 65 : 71)))
    .replaceAll(" ", "")
    .replace(/[/|]/g, "-");

/** Whether the player has an unfinished game on these cards, which a puzzle would help with. */
export const isInPlay = ({ games }: Needs<"games">, deal: Deal): boolean =>
  games.list().some((save) => !save.won && shareCards(save, deal));

/** The positions in which the player lost a game. Each comes back until it is solved at a first try. */
export class OwnPuzzles {
  readonly #app: Parts;
  readonly #items: ItemsOfKind<OwnPuzzle>;

  constructor(app: Parts) {
    this.#app = app;
    this.#items = app.progress.ofKind("own-puzzle", OWN_PUZZLE);
  }

  /** The ids of those that can be shown now, the least missed first. It reads a signal. */
  due(): string[] {
    const inPlay = this.#app.games.list().filter(({ won }) => !won);
    return [...this.#items.all()]
      .filter(([, { deal }]) => !inPlay.some((save) => shareCards(save, deal)))
      .sort(([, a], [, b]) => a.misses - b.misses)
      .map(([id]) => id);
  }

  get(id: string): OwnPuzzle | undefined {
    return this.#items.get(id);
  }

  add(own: OwnPuzzle): void {
    const id = idOf(puzzleOf(own).position);
    if (!this.get(id) && this.#items.all().size < MAX_WAITING) this.#items.set(id, own);
  }

  record(own: OwnPuzzle, isSolved: boolean): void {
    const id = idOf(puzzleOf(own).position);
    this.#items.set(id, isSolved ? null : { ...own, misses: own.misses + 1 });
  }
}
