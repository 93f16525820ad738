import { expose } from "comlink";
import { InputError } from "../../rules/input.ts";
import type { Move } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { type Difficulty, difficultyOf } from "../../solver/difficulty.ts";
import { findLosingMove, type LastWin, type LosingMove } from "../../solver/losing-move.ts";
import { type Review, reviewInSteps } from "../../solver/review.ts";
import { solve } from "../../solver/solve.ts";
import type { SolveOptions, Verdict } from "../../solver/verdict.ts";

const running = new Map<number, AbortController>();

async function cancellable<T>(id: number, job: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    return await job(controller.signal);
  } finally {
    running.delete(id);
  }
}

const jobs = {
  solve: (id: number, position: Position, options: SolveOptions): Promise<Verdict> =>
    cancellable(id, (signal) => solve(position, { ...options, signal })),

  rate: (id: number, dealt: Position, timeLimitMs: number): Promise<Difficulty | undefined> =>
    cancellable(id, (signal) => difficultyOf(dealt, { timeLimitMs, signal })),

  findLosingMove: (id: number, positions: readonly Position[]): Promise<LosingMove & LastWin> =>
    cancellable(id, (signal) => findLosingMove(positions, { signal })),

  /** Resolves to the reason, if the game is one that cannot be reviewed. */
  review: (
    id: number,
    dealt: Position,
    moves: readonly Move[],
    report: (review: Review) => unknown,
  ): Promise<{ readonly refusal?: string }> =>
    cancellable(id, async (signal) => {
      try {
        for await (const review of reviewInSteps(dealt, moves, { signal })) await report(review);
        return {};
      } catch (error) {
        if (error instanceof InputError) return { refusal: error.message };
        throw error;
      }
    }),

  cancel(id: number): void {
    running.get(id)?.abort();
  },
};

export type Jobs = typeof jobs;
expose(jobs);
