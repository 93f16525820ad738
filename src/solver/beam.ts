import type { Move } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import type { Budget } from "./budget.ts";
import { type EngineExports, EnginePool, loadPosition, Outcome, readWin } from "./engine.ts";

export interface ParEngine extends EngineExports {
  readonly ROOT: { readonly value: number };
  startBeam(position: number, widest: number): number;
  openLevel(width: number): void;
  continueLevel(work: number): number;
  nextLevel(): number;
  levelSize(): number;
  bestEstimate(): number;
}

export interface BeamPlan {
  readonly widest: number;
  /** The width of the next level, from the size of this one and the moves it seems to need. */
  width(size: number, movesLeft: number): number;
}

const ESTIMATE_PER_MOVE = 256;
const POSITIONS_PER_SLICE = 2048;

const engines = new EnginePool<ParEngine>(() => import("./generated/par.ts"));

/** One beam search. Gives a win of fewer than `toBeat` moves, if it finds one. */
export function searchBeam(
  position: Position,
  plan: BeamPlan,
  toBeat: number,
  budget: Budget,
): Promise<Move[] | undefined> {
  return engines.lend(async (engine) => {
    if (loadPosition(engine, position)) return undefined;
    let outcome = engine.startBeam(engine.ROOT.value, plan.widest);
    for (let moves = 1; moves < toBeat && outcome === Outcome.running; moves++) {
      const movesLeft = Math.min(engine.bestEstimate() / ESTIMATE_PER_MOVE, toBeat - moves);
      const width = Math.round(plan.width(engine.levelSize(), movesLeft));
      engine.openLevel(Math.max(1, Math.min(plan.widest, width)));
      do {
        if (!(await budget.allowsMore())) return undefined;
        outcome = engine.continueLevel(POSITIONS_PER_SLICE);
      } while (outcome === Outcome.running);
      if (outcome === Outcome.levelDone) outcome = engine.nextLevel();
    }
    return outcome === Outcome.won ? readWin(engine) : undefined;
  });
}
