import type { Move } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import type { Budget } from "../budget.ts";
import { type Deepening, type DeepeningPlan, deepen } from "./deepen.ts";

/** A search for a short win. One finds it far sooner than the proof, and saves the largest pass. */
export interface Shortcut {
  /** It runs before the first pass that is likely to search this many positions, or at the end. */
  readonly worth: number;
  search(toBeat: number): Promise<readonly Move[] | undefined>;
}

/**
 * Closes in on the shortest win from both sides. Gives the best win that beats `toBeat`, which is
 * proved shortest if it has `lowerBound` moves. The shortcuts come cheapest first.
 */
export async function closeIn(
  position: Position,
  plan: Omit<DeepeningPlan, "beforePass">,
  shortcuts: readonly Shortcut[],
  budget: Budget,
): Promise<Deepening> {
  let best: readonly Move[] | undefined;
  let { toBeat } = plan;
  let tried = 0;
  async function beforePass(positions: number): Promise<number> {
    for (const { search } of shortcuts.slice(tried).filter(({ worth }) => worth <= positions)) {
      tried++;
      const win = await search(toBeat);
      if (win && win.length < toBeat) [best, toBeat] = [win, win.length];
    }
    return toBeat;
  }
  const { lowerBound, win } = await deepen(position, { ...plan, beforePass }, budget);
  if (win && win.length < toBeat) [best, toBeat] = [win, win.length];
  if (lowerBound < toBeat) await beforePass(Infinity);
  return { lowerBound, win: best };
}
