import * as v from "valibot";
import { imported } from "../../game/origin.ts";
import { type Game, movesMade, newGame } from "../../game/play/game.ts";
import { Format } from "../../game/storage/format.ts";
import { MovesText } from "../../game/storage/schemas.ts";
import type { Store } from "../../game/storage/store.ts";
import { formatMoves, parseMoves } from "../../rules/notation.ts";
import { type Position, positionKey } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import { GUIDED } from "./modes.ts";

const KEY = "guided";
const NotesSchema = v.object({
  /** What followed from the first try, once that is over. */
  outcome: v.optional(v.string()),
  isMissed: v.optional(v.boolean()),
  isRevealed: v.optional(v.boolean()),
});
export type Notes = v.InferOutput<typeof NotesSchema>;
const MEMORY = new Format(v.object({ start: v.string(), moves: MovesText, notes: NotesSchema }));

/** How far this tab has got in the lesson or puzzle on its table, so that a reload goes on there. */
export class GuidedMemory {
  readonly #store: Store;

  constructor(tabStore: Store) {
    this.#store = tabStore;
  }

  /** The game from this position, with the moves that were made before a reload. */
  recall(start: Position): { readonly game: Game; readonly notes: Notes } {
    const game = newGame(imported(start), GUIDED);
    const kept = MEMORY.load(this.#store, KEY);
    if (kept?.start !== positionKey(game.start)) return { game, notes: {} };
    const { steps } = replay(start, parseMoves(kept.moves));
    return { game: { ...game, steps, times: steps.map(() => 0) }, notes: kept.notes };
  }

  keep(game: Game, notes: Notes = {}): void {
    const moves = formatMoves(movesMade(game));
    MEMORY.save(this.#store, KEY, { start: positionKey(game.start), moves, notes });
  }

  forget(): void {
    this.#store.remove(KEY);
  }
}
