import type { Move } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import type { Budget } from "./budget.ts";
import { Outcome } from "./engine.ts";
import { beamEngines, loadPosition, readWin } from "./network-engines.ts";

/** What is known of a level when the width of the next is chosen. */
export interface BeamLevel {
  readonly size: number;
  /** The estimate of its best position, which leans low. */
  readonly likelyMoves: number;
  /** The most moves that a win from it may take and still be of use. */
  readonly mostMoves: number;
}

export interface BeamPlan {
  readonly widest: number;
  width(level: BeamLevel): number;
}

const ESTIMATE_PER_MOVE = 256;
const POSITIONS_PER_SLICE = 2048;

/** One beam search. Gives a win of fewer than `toBeat` moves, if it finds one. */
export function searchBeam(
  position: Position,
  plan: BeamPlan,
  toBeat: number,
  budget: Budget,
): Promise<Move[] | undefined> {
  return beamEngines(position).lend(async (engine) => {
    if (loadPosition(engine, position)) return undefined;
    let outcome = engine.startBeam(engine.ROOT.value, plan.widest);
    for (let moves = 1; moves < toBeat && outcome === Outcome.running; moves++) {
      const mostMoves = toBeat - moves;
      const likelyMoves = Math.min(engine.bestEstimate() / ESTIMATE_PER_MOVE, mostMoves);
      const width = Math.round(plan.width({ size: engine.levelSize(), likelyMoves, mostMoves }));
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
