import type { Position } from "../rules/position.ts";
import type { Budget } from "./budget.ts";
import { type EngineExports, EnginePool, loadPosition, Outcome, readWin } from "./engine.ts";
import type { Verdict } from "./verdict.ts";

interface QuickEngine extends EngineExports {
  keepRunsWhole(isSet: boolean): void;
  startBestFirst(...attempt: Attempt): number;
  continueBestFirst(work: number): number;
}

/**
 * The room for visited positions and for moves not yet tried; the tolls for a move and for each
 * move's worth of regret; and the bound of a random addition to each estimate, a power of two.
 * The last three are in 256ths of a move.
 */
type Attempt = [positions: number, open: number, perMove: number, perRegret: number, noise: number];

/**
 * A search that has gone astray is better begun again in another order than carried on.
 * The first passes over most moves that take a run apart. Each of the others tries every move,
 * and so can prove that there is no win. The last has room for a large proof, in about 100 MB.
 */
const ATTEMPTS: readonly Attempt[] = [
  [4096, 50_000, 120, 384, 1],
  [32_768, 400_000, 192, 512, 256],
  [250_000, 1_500_000, 160, 128, 1024],
  [1_500_000, 1_500_000, 0, 0, 256],
];
const MOVES_PER_SLICE = 4096;

const engines = new EnginePool<QuickEngine>(() => import("./generated/quick.ts"));

/** Any win, or the proof that there is none. */
export function findWin(position: Position, budget: Budget): Promise<Verdict> {
  return engines.lend(async (engine) => {
    if (loadPosition(engine, position)) return { status: "solved", moves: [] };
    for (const attempt of ATTEMPTS) {
      const triesEveryMove = attempt !== ATTEMPTS[0];
      engine.keepRunsWhole(!triesEveryMove);
      let outcome = engine.startBestFirst(...attempt);
      while (outcome === Outcome.running) {
        outcome = engine.continueBestFirst(MOVES_PER_SLICE);
        if (outcome === Outcome.running && !(await budget.allowsMore())) {
          return { status: "unknown" };
        }
      }
      if (outcome === Outcome.won) return { status: "solved", moves: readWin(engine) };
      if (outcome === Outcome.exhausted && triesEveryMove) return { status: "unwinnable" };
    }
    return { status: "unknown" };
  });
}
