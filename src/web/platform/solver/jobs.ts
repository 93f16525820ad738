// What the page can ask of the solver. Each job takes the signal that cancels it first.
import type { Outcome } from "../../../game/coach/judge.ts";
import type { Remarks } from "../../../game/coach/remarks.ts";
import { parseFormattedBoard } from "../../../rules/board-format.ts";
import type { Move } from "../../../rules/play.ts";
import type { Position } from "../../../rules/position.ts";
import { hasLevel, levelOf } from "../../../solver/difficulty.ts";
import type { Level } from "../../../solver/levels.ts";
import { findLosingMove, type LastWin, type LosingMove } from "../../../solver/losing-move.ts";
import type { Puzzle, PuzzleKind, SavePuzzle } from "../../../solver/puzzles/puzzle.ts";
import type { Review } from "../../../solver/review-result.ts";
import { solve } from "../../../solver/solve.ts";
import type { SolveOptions, Verdict } from "../../../solver/verdict.ts";

const RATING_TIME_LIMIT_MS = 2000;
/** Far enough from its end that every search has some work in it. */
const NEARLY_WON = `Foundations: C-9 D-9 H-9 S-9
Freecells: - - - -
: TC KC JD QH
: TD KD JC QS
: TH KH JS QD
: TS KS JH QC
:
:
:
:`;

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
    const { provedPar } = await import("../../../solver/shortest/proved-par.ts");
    const par = await provedPar(dealt, { signal });
    return par && { moveCount: par.moves.length, proved: par.proved };
  },

  async review(
    signal: AbortSignal,
    dealt: Position,
    moves: readonly Move[],
    report: (review: Review) => unknown,
  ): Promise<void> {
    const { reviewInSteps } = await import("../../../solver/review.ts");
    for await (const review of reviewInSteps(dealt, moves, { signal })) await report(review);
  },

  async remarks(
    signal: AbortSignal,
    dealt: Position,
    moves: readonly Move[],
    review: Review,
  ): Promise<Remarks> {
    const { remarksOn } = await import("../../../game/coach/remarks.ts");
    return remarksOn(dealt, moves, review, signal);
  },

  async outcome(signal: AbortSignal, position: Position): Promise<Outcome> {
    const { outcomeOf } = await import("../../../game/coach/judge.ts");
    return outcomeOf(position, signal);
  },

  async makePuzzle(signal: AbortSignal, number: number, kind: PuzzleKind): Promise<Puzzle> {
    const { makePuzzle } = await import("../../../solver/puzzles/make.ts");
    return makePuzzle(number, kind, { signal });
  },

  async savePuzzleAt(signal: AbortSignal, position: Position): Promise<SavePuzzle | null> {
    const { savePuzzleAt } = await import("../../../solver/puzzles/save.ts");
    return savePuzzleAt(position, { signal });
  },

  async finishAfter(
    signal: AbortSignal,
    position: Position,
    move: Move,
    movesLeft: number,
  ): Promise<readonly Move[] | null> {
    const { finishAfter } = await import("../../../solver/puzzles/judge.ts");
    return finishAfter(position, move, movesLeft, { signal });
  },

  /** Fetches all the code that par, a review, a lesson and a puzzle need, so that they work offline. */
  async warmUp(signal: AbortSignal): Promise<void> {
    await import("../../../solver/review.ts");
    await import("../../../game/coach/remarks.ts");
    await import("../../../game/coach/judge.ts");
    await import("../../../solver/puzzles/make.ts");
    await import("../../../solver/puzzles/save.ts");
    await import("../../../solver/puzzles/judge.ts");
    const position = parseFormattedBoard(NEARLY_WON);
    await JOBS.par(signal, position);
    await solve(position, { effort: "shortest", signal });
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> =
  Parameters<(typeof JOBS)[Name]> extends [AbortSignal, ...infer Input] ? Input : never;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export function runJob(name: JobName, input: unknown[], signal: AbortSignal): Promise<unknown> {
  return (JOBS[name] as (...all: unknown[]) => Promise<unknown>)(signal, ...input);
}
