import type { Move } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import type { Review } from "../../solver/review-result.ts";
import { costliestHabit, findingsOf, type Habit } from "./findings.ts";
import { findOnlyMoves } from "./judge.ts";

/** What the coach adds to a finished review. */
export interface Remarks {
  readonly habit: Habit | undefined;
  /** The numbers, from 1, of the moves that alone kept the win. */
  readonly onlyMoves: readonly number[];
}

export async function remarksOn(
  dealt: Position,
  moves: readonly Move[],
  review: Review,
  signal?: AbortSignal,
): Promise<Remarks> {
  const { start, steps } = replay(dealt, moves);
  const lastWinnable = Math.max(0, review.lines.findLastIndex(Boolean));
  return {
    habit: costliestHabit(findingsOf(start, steps, review)),
    onlyMoves: await findOnlyMoves(start, steps.slice(0, lastWinnable), signal),
  };
}
