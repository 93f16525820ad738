import type { Move } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import { type BeamLevel, type BeamPlan, searchBeam } from "./beam.ts";
import type { Budget } from "./budget.ts";

const SHORT_WIDTH = 200;
/** Changing this, or the par network, changes some pars. */
const WIDEST = 40_000;
/** The most parents that a beam's links can name. */
const MAX_WIDTH = 2 ** 17;
/** A beam's memory for each position of its width, with a share for its piles and weights. */
const BYTES_PER_WIDTH = 760;
/** A timed search that overruns finds nothing, so it keeps time for this many full levels spare. */
const SPARE_LEVELS = 1.5;

/** Near the end the estimates are nearly exact, so a level needs less of the full width. */
function share(movesLeft: number): number {
  return Math.min(1, Math.max(0.02, (movesLeft - 2) / 10));
}

function sharesAhead(movesLeft: number): number {
  let total = SPARE_LEVELS;
  for (let left = movesLeft; left > 0; left--) total += share(left);
  return total;
}

export function fixedPlan(widest: number): BeamPlan {
  return { widest, width: ({ likelyMoves }) => widest * share(likelyMoves) };
}

/** Measures its own speed, and spreads the time that is left over the levels that are left. */
function timedPlan(budget: Budget, widest: number): BeamPlan {
  const msAtStart = budget.msLeft;
  let expanded = 0;
  return {
    widest,
    width({ size, mostMoves }: BeamLevel): number {
      // The prior, a microsecond a position, soon gives way to the measured speed.
      const perMs = (expanded + 2000) / (msAtStart - budget.msLeft + 2);
      expanded += size;
      const affordable = budget.msLeft * perMs - size;
      return (affordable * share(mostMoves)) / sharesAhead(mostMoves);
    },
  };
}

async function improve(
  position: Position,
  win: readonly Move[],
  plan: BeamPlan,
  budget: Budget,
): Promise<readonly Move[]> {
  return (await searchBeam(position, plan, win.length, budget)) ?? win;
}

export function shortWin(
  position: Position,
  win: readonly Move[],
  budget: Budget,
): Promise<readonly Move[]> {
  return improve(position, win, fixedPlan(SHORT_WIDTH), budget);
}

export function widestWin(
  position: Position,
  win: readonly Move[],
  budget: Budget,
): Promise<readonly Move[]> {
  return improve(position, win, fixedPlan(WIDEST), budget);
}

/** The widest beam that time allows. Time left over goes to ever later parts of the best win. */
export async function bestWinInTime(
  position: Position,
  win: readonly Move[],
  budget: Budget,
): Promise<readonly Move[]> {
  const affordable = Math.min(MAX_WIDTH, budget.memoryBytes / BYTES_PER_WIDTH);
  let best = win;
  for (let kept = 0; kept < best.length - 1 && budget.msLeft > 1; kept += 2) {
    const opening = best.slice(0, kept);
    const widest = Math.ceil(Math.min(affordable, budget.msLeft * 200));
    const rest = replay(position, opening).position;
    best = [
      ...opening,
      ...(await improve(rest, best.slice(kept), timedPlan(budget, widest), budget)),
    ];
  }
  return best;
}
