// What the page can ask of the solver. Each job takes the signal that cancels it first.

import { findingsOf, type Habit, habitsOf } from "../../../game/coach/findings.ts";
import { hintLine } from "../../../game/coach/hint-line.ts";
import type { Remarks } from "../../../game/coach/remarks.ts";
import { remarksOn } from "../../../game/coach/remarks.ts";
import type { Move } from "../../../rules/play.ts";
import type { Position } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import { analyseInSteps } from "../../../solver/analysis.ts";
import type { Analysis } from "../../../solver/analysis-result.ts";
import { hasLevel, levelOf } from "../../../solver/difficulty.ts";
import type { Level } from "../../../solver/levels.ts";
import { findLosingMove, type LastWin, type LosingMove } from "../../../solver/losing-move.ts";
import type { Goal } from "../../../solver/puzzles/goal.ts";
import { makePuzzle } from "../../../solver/puzzles/make.ts";
import type { Puzzle, PuzzleKind } from "../../../solver/puzzles/puzzle.ts";
import { plainestWay, type Ruling, ruleOn, type Way } from "../../../solver/puzzles/ruling.ts";
import { answersAt } from "../../../solver/puzzles/save.ts";
import { reviewInSteps, roughReview } from "../../../solver/review.ts";
import type { Review } from "../../../solver/review-result.ts";
import { provedPar } from "../../../solver/shortest/proved-par.ts";
import { solve } from "../../../solver/solve.ts";
import type { SolveOptions, Verdict } from "../../../solver/verdict.ts";

const RATING_TIME_LIMIT_MS = 2000;

export interface Par {
  readonly moveCount: number;
  /** No win is shorter. */
  readonly proved: boolean;
}

export const JOBS = {
  solve: (signal: AbortSignal, position: Position, options: SolveOptions): Promise<Verdict> =>
    solve(position, { ...options, signal }),

  rate: (signal: AbortSignal, dealt: Position): Promise<Level | undefined> =>
    levelOf(dealt, { timeLimitMs: RATING_TIME_LIMIT_MS, signal }),

  /** A level that is stored for good must not depend on how busy the device was. */
  rateWithoutHurry: (signal: AbortSignal, dealt: Position): Promise<Level | undefined> =>
    levelOf(dealt, { signal }),

  hasLevel: (signal: AbortSignal, dealt: Position, level: Level): Promise<boolean> =>
    hasLevel(dealt, level, { timeLimitMs: RATING_TIME_LIMIT_MS, signal }),

  findLosingMove: (
    signal: AbortSignal,
    positions: readonly Position[],
  ): Promise<LosingMove & LastWin> => findLosingMove(positions, { signal }),

  async par(signal: AbortSignal, dealt: Position): Promise<Par | null> {
    const par = await provedPar(dealt, { signal });
    return par && { moveCount: par.moves.length, proved: par.proved };
  },

  async review(
    signal: AbortSignal,
    dealt: Position,
    moves: readonly Move[],
    report: (review: Review) => unknown,
  ): Promise<void> {
    for await (const review of reviewInSteps(dealt, moves, { signal })) await report(review);
  },

  remarks: (
    signal: AbortSignal,
    dealt: Position,
    moves: readonly Move[],
    review: Review,
  ): Promise<Remarks> => remarksOn(dealt, moves, review, signal),

  async analyse(
    signal: AbortSignal,
    position: Position,
    known: readonly Move[] | undefined,
    report: (analysis: Analysis) => unknown,
  ): Promise<void> {
    for await (const analysis of analyseInSteps(position, { known, signal }))
      await report(analysis);
  },

  makePuzzle: (signal: AbortSignal, number: number, kind: PuzzleKind): Promise<Puzzle> =>
    makePuzzle(number, kind, { signal }),

  answersAt: (signal: AbortSignal, position: Position): Promise<Move[] | null> =>
    answersAt(position, { signal }),

  ruleOn: (
    signal: AbortSignal,
    goal: Goal,
    position: Position,
    movesLeft: number,
  ): Promise<Ruling> => ruleOn(goal, position, movesLeft, { signal }),

  plainestWay: (signal: AbortSignal, goal: Goal, position: Position): Promise<Way> =>
    plainestWay(goal, position, { signal }),

  hintLine: (signal: AbortSignal, position: Position, limits: SolveOptions): Promise<Verdict> =>
    hintLine(position, { ...limits, signal }),

  async habits(signal: AbortSignal, dealt: Position, moves: readonly Move[]): Promise<Habit[]> {
    const { start, steps } = replay(dealt, moves);
    return habitsOf(findingsOf(start, steps, await roughReview(dealt, moves, { signal })));
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> =
  Parameters<(typeof JOBS)[Name]> extends [AbortSignal, ...infer Input] ? Input : never;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export function runJob(name: JobName, input: unknown[], signal: AbortSignal): Promise<unknown> {
  return (JOBS[name] as (...all: unknown[]) => Promise<unknown>)(signal, ...input);
}
