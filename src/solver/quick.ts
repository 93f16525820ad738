import type { Position } from "../rules/position.ts";
import type { Budget } from "./budget.ts";
import { type EngineExports, EnginePool, loadPosition, Outcome, readWin } from "./engine.ts";
import type { Verdict } from "./verdict.ts";

export interface QuickEngine extends EngineExports {
  startBestFirst(positions: number, openMoves: number, depthCost: number, noise: number): number;
  continueBestFirst(work: number): number;
}

export interface Attempt {
  /** Room for visited positions, a power of two. */
  readonly positions: number;
  readonly openMoves: number;
  /** What each move made so far adds to a position's estimate, in 256ths of a move. */
  readonly depthCost: number;
  /** The bound of a random addition to each estimate, a power of two, in the same unit. */
  readonly noise: number;
}

const attempt = (bits: number, depthCost: number, noise: number): Attempt => ({
  positions: 2 ** bits,
  openMoves: Math.min(2 ** bits * 12, 2 ** 20),
  depthCost,
  noise,
});

/**
 * A search that has gone astray is better begun again in another order than carried on.
 * Each attempt is complete in itself; the last has room for a large proof and takes 104 MB.
 */
const ATTEMPTS: readonly Attempt[] = [
  attempt(8, 32, 1),
  attempt(10, 96, 256),
  attempt(12, 64, 512),
  attempt(15, 128, 512),
  attempt(18, 64, 1024),
  attempt(21, 0, 256),
];
const MOVES_PER_SLICE = 4096;

const engines = new EnginePool<QuickEngine>(() => import("./generated/quick.ts"));

/** Any win, or the proof that there is none. */
export function findWin(position: Position, budget: Budget): Promise<Verdict> {
  return engines.lend(async (engine) => {
    if (loadPosition(engine, position)) return { status: "solved", moves: [] };
    for (const { positions, openMoves, depthCost, noise } of ATTEMPTS) {
      let outcome = engine.startBestFirst(positions, openMoves, depthCost, noise);
      while (outcome === Outcome.running) {
        outcome = engine.continueBestFirst(MOVES_PER_SLICE);
        if (outcome === Outcome.running && !(await budget.allowsMore())) {
          return { status: "unknown" };
        }
      }
      if (outcome === Outcome.won) return { status: "solved", moves: readWin(engine) };
      if (outcome === Outcome.exhausted) return { status: "unwinnable" };
    }
    return { status: "unknown" };
  });
}
