import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { ItemsOfKind, Progress } from "../../../game/record/progress.ts";
import { Format } from "../../../game/storage/format.ts";
import { Count } from "../../../game/storage/schemas.ts";
import {
  gradeFor,
  isPuzzleNumber,
  type PuzzleKind,
  puzzleNumber,
  ratingOf,
} from "../../../solver/puzzles/puzzle.ts";

const ResultSchema = v.object({
  /** Solved at the first try. */
  solved: v.boolean(),
  /** How many results came before it, which orders them whatever the device's date says. */
  turn: Count,
});
type Result = v.InferOutput<typeof ResultSchema>;
const RESULT = new Format<Result>(ResultSchema);

export interface LadderStanding {
  readonly rating: number;
  readonly tried: number;
  readonly solved: number;
}

const NEWCOMER: LadderStanding = { rating: ratingOf(1), tried: 0, solved: 0 };
const LOWEST_RATING = 400;
/** The first results move a rating further, so that a strong player soon meets hard puzzles. */
const STAKES = { early: 160, later: 60, earlyTries: 10 };

/** Elo's rule, with the puzzle as the opponent. */
export function standingAfter(
  before: LadderStanding,
  number: number,
  isSolved: boolean,
): LadderStanding {
  const expected = 1 / (1 + 10 ** ((ratingOf(number) - before.rating) / 400));
  const stake = before.tried < STAKES.earlyTries ? STAKES.early : STAKES.later;
  const change = Math.round(stake * (Number(isSolved) - expected));
  return {
    rating: Math.max(LOWEST_RATING, before.rating + change),
    tried: before.tried + 1,
    solved: before.solved + Number(isSolved),
  };
}

/**
 * The player's rating at one kind of puzzle. Only the first try of each puzzle is stored, and the
 * rating follows from those, so two devices merge without losing any.
 */
export class Ladder {
  readonly standing: ReadonlySignal<LadderStanding>;
  readonly #results: ItemsOfKind<Result>;

  constructor(progress: Progress, kind: PuzzleKind) {
    this.#results = progress.ofKind(`puzzle-${kind}`, RESULT);
    this.standing = computed(() =>
      [...this.#results.all()]
        .map(([id, result]) => ({ number: Number(id), ...result }))
        .filter(({ number }) => isPuzzleNumber(number))
        .sort((a, b) => a.turn - b.turn || a.number - b.number)
        .reduce((before, { number, solved }) => standingAfter(before, number, solved), NEWCOMER),
    );
  }

  hasTried(number: number): boolean {
    return this.#results.get(String(number)) !== undefined;
  }

  /** Gives the change of rating, or undefined for a puzzle that was tried before. */
  record(number: number, solved: boolean): number | undefined {
    if (this.hasTried(number)) return undefined;
    const before = this.standing.peek();
    this.#results.set(String(number), { solved, turn: before.tried });
    return this.standing.peek().rating - before.rating;
  }

  /** The first puzzle at a rating's grade that is new to the player. */
  next(passed: readonly number[], { rating }: LadderStanding = this.standing.value): number {
    for (let index = 0; ; index++) {
      const number = puzzleNumber(gradeFor(rating), index);
      if (!passed.includes(number) && !this.hasTried(number)) return number;
    }
  }
}
