// The library's hint, review and difficulty. Their results are copied field by field, so that the
// solver's own can change without breaking a caller.
import { costliestHabit, findingOf, findingsOf, type Habit } from "../game/coach/findings.ts";
import { hintLine } from "../game/coach/hint-line.ts";
import { type Purpose, purposeOf } from "../game/coach/purpose.ts";
import type { Reason } from "../game/coach/reason.ts";
import { checkPosition } from "../rules/board-format.ts";
import { InputError } from "../rules/input.ts";
import { parseMoves } from "../rules/notation.ts";
import type { Move } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import { variantOf } from "../rules/variants.ts";
import { canBeRated, rate } from "../solver/difficulty.ts";
import { review as reviewGame } from "../solver/review.ts";
import type { SolveOptions } from "../solver/verdict.ts";
import { checkOptions } from "./options.ts";

export type { Habit, Purpose, Reason };

type Limits = Omit<SolveOptions, "effort">;

export type Hint =
  | {
      readonly status: "solved";
      readonly move: Move;
      /** A short win that starts with `move`. */
      readonly win: readonly Move[];
      /** What `move` achieves in that win. */
      readonly purpose: Purpose;
    }
  | { readonly status: "won" | "unwinnable" | "unknown" };

export interface Review {
  /** The first move after which no win is left, 0 for a position that has none, or null. */
  readonly lostAt: number | null;
  /** False where a search ran out. The game may then have been lost before `lostAt`. */
  readonly decided: boolean;
  readonly par: number | null;
  /** The length of the shortest win found after 0, 1, 2 … moves, or null where there is none. */
  readonly needed: readonly (number | null)[];
  /** The losing move and the one that made the game tight, or else the five that wasted most. */
  readonly mistakes: readonly {
    /** The number of the move, from 1. */
    readonly at: number;
    /** How many moves it cost, or null for the move that lost the game. */
    readonly wasted: number | null;
    /** Whether that cost is proved. */
    readonly exact: boolean;
    /** A win from the position before it. */
    readonly better: readonly Move[];
    /** Whether every win needed all the cells from this move until the game was lost. */
    readonly tightened: boolean;
    /** What is wrong with it, beside the first move of `better`. */
    readonly reason: Reason;
  }[];
  /** The kind of mistake that lost the game, or else the one that wasted most. */
  readonly habit: Habit | null;
}

export interface Difficulty {
  /** The fewest free cells that win. Null where a search ran out, or no number of cells wins. */
  readonly fewestCells: number | null;
  readonly level: "easy" | "medium" | "hard" | "expert" | "unwinnable" | "unknown";
}

/** A good next move, found in a few milliseconds. */
export async function hint(position: Position, limits: Limits = {}): Promise<Hint> {
  checkPosition(position);
  checkOptions(limits);
  const verdict = await hintLine(position, limits);
  if (verdict.status !== "solved") return { status: verdict.status };
  const [move] = verdict.moves;
  if (!move) return { status: "won" };
  const { start, steps } = replay(position, verdict.moves);
  return { status: "solved", move, win: verdict.moves, purpose: purposeOf(start, steps) };
}

/** Where a game was lost, and which moves were wasted. The moves may be in notation. */
export async function review(
  position: Position,
  moves: readonly Move[] | string,
  { signal }: Pick<SolveOptions, "signal"> = {},
): Promise<Review> {
  checkPosition(position);
  const played = typeof moves === "string" ? parseMoves(moves) : moves;
  const { lostAt, decided, par, lines, mistakes } = await reviewGame(position, played, { signal });
  const { start, steps } = replay(position, played);
  return {
    lostAt,
    decided,
    par: par?.length ?? null,
    needed: lines.map((line) => line?.length ?? null),
    mistakes: mistakes.map((mistake) => {
      const {
        at,
        wasted,
        exact,
        better,
        tightened = false,
        reason,
      } = findingOf(start, steps, mistake);
      return { at, wasted, exact, better, tightened, reason };
    }),
    habit: costliestHabit(findingsOf(start, steps, { lines, mistakes })) ?? null,
  };
}

/** Rates a position by the fewest free cells that win it, however many it has. */
export async function difficulty(position: Position, limits: Limits = {}): Promise<Difficulty> {
  checkPosition(position);
  checkOptions(limits);
  if (!canBeRated(position)) {
    throw new InputError(`${variantOf(position).title} has no levels, as its cells do not vary.`);
  }
  const { fewestCells, level } = await rate(position, limits);
  return { fewestCells, level };
}
