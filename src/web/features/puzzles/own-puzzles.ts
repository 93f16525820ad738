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
import type { Needs } from "../../app/services.ts";

type Parts = Needs<"games" | "progress" | "platform">;

const OwnSchema = v.object({
  deal: FlatDealSchema,
  /** The moves that led to the position, without the losing one. */
  moves: MovesText,
  /** Every move that keeps the win. */
  answers: MovesText,
  misses: Count,
});
export type OwnPuzzle = v.InferOutput<typeof OwnSchema>;

export const positionOfOwn = ({ deal, moves }: OwnPuzzle): Position =>
  replay(dealtPosition(deal), parseMoves(moves)).position;

function canBeSolved(own: OwnPuzzle): boolean {
  const [position, answers] = [positionOfOwn(own), parseMoves(own.answers)];
  return answers.length > 0 && answers.every((move) => play(position, move).ok);
}

const OWN_PUZZLE = new Format<OwnPuzzle>(v.pipe(OwnSchema, v.check(canBeSolved)), [], (own) => ({
  ...own,
  deal: flatDeal(own.deal),
}));
/** While this many are waiting, no more are added. */
const MAX_WAITING = 100;
const SHOWN_KEY = "own-puzzle";

/** The position with a letter for each card, so that the same mistake on any device is one item. */
const idOf = (position: Position): string =>
  positionKey(position)
    .replace(/null|,/g, " ")
    .replace(/\d+/g, (card) => String.fromCharCode(+card + (+card < 26 ? 65 : 71)))
    .replaceAll(" ", "")
    .replace(/[/|]/g, "-");

/** The unfinished games that a puzzle could help with. Practice counts for nothing, so it is none. */
const inPlay = ({ games }: Needs<"games">): Deal[] =>
  games.list().filter((save) => !save.won && games.modeOf(save).isRecorded);

export const isInPlay = (app: Needs<"games">, deal: Deal): boolean =>
  inPlay(app).some((save) => shareCards(save, deal));

/** The positions in which the player lost a game. Each comes back until it is solved at a first try. */
export class OwnPuzzles {
  readonly #app: Parts;
  readonly #items: ItemsOfKind<OwnPuzzle>;
  /** Those that this visit has shown. Back can return to one that is solved. */
  readonly #shown = new Map<string, OwnPuzzle>();

  constructor(app: Parts) {
    this.#app = app;
    this.#items = app.progress.ofKind("own-puzzle", OWN_PUZZLE);
    const last = OWN_PUZZLE.load(app.platform.tabStore, SHOWN_KEY);
    if (last) this.#shown.set(idOf(positionOfOwn(last)), last);
  }

  /** The ids of those that can be shown now, the least missed first. It reads a signal. */
  due(): string[] {
    const saves = inPlay(this.#app);
    return [...this.#items.all()]
      .filter(([, { deal }]) => !saves.some((save) => shareCards(save, deal)))
      .sort(([, a], [, b]) => a.misses - b.misses)
      .map(([id]) => id);
  }

  /** The deals whose puzzles wait for a game on the same cards to end. */
  held(): Deal[] {
    const due = this.due();
    return [...this.#items.all()].flatMap(([id, { deal }]) => (due.includes(id) ? [] : [deal]));
  }

  hasUnseen(): boolean {
    return this.due().some((id) => !this.#shown.has(id));
  }

  /** One that this visit has not shown, if there is any. */
  next(): string | undefined {
    const due = this.due();
    return due.find((id) => !this.#shown.has(id)) ?? due[0];
  }

  /** Gives a puzzle to put on the table, where a reload finds it even once it is solved. */
  show(id: string): OwnPuzzle | undefined {
    const own = this.get(id) ?? this.#shown.get(id);
    if (!own) return undefined;
    this.#shown.set(id, own);
    OWN_PUZZLE.save(this.#app.platform.tabStore, SHOWN_KEY, own);
    return own;
  }

  get(id: string): OwnPuzzle | undefined {
    return this.#items.get(id);
  }

  add(own: OwnPuzzle): void {
    const id = idOf(positionOfOwn(own));
    if (!this.get(id) && this.#items.all().size < MAX_WAITING) this.#items.set(id, own);
  }

  record(own: OwnPuzzle, isSolved: boolean): void {
    const id = idOf(positionOfOwn(own));
    this.#items.set(id, isSolved ? null : { ...own, misses: own.misses + 1 });
  }
}
