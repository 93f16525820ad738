// The fewest moves that reach a goal and leave a game that can be won.
import type { Step } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { Budget } from "../budget.ts";
import { Bound } from "./bound.ts";
import { type Goal, isReached } from "./goal.ts";
import { canBeWon, type PuzzleOptions } from "./judge.ts";
import { optionsAt, searchKey } from "./options.ts";

export interface CombinationLimits extends PuzzleOptions {
  readonly moves: number;
  /** How many positions may be searched. It is a count, so it gives the same answer everywhere. */
  readonly positions?: number | undefined;
}

interface Node {
  readonly position: Position;
  readonly last?: { readonly step: Step; readonly before: Node };
}

const POSITIONS_PER_SLICE = 64;

const stepsTo = ({ last }: Node): Step[] => (last ? [...stepsTo(last.before), last.step] : []);

/**
 * The shortest combination that comes first in the order of notation. Null where it is proved that
 * there is none within the moves, and undefined where there are too many positions to tell.
 */
export async function findCombination(
  goal: Goal,
  from: Position,
  { moves, positions = Infinity, signal }: CombinationLimits,
): Promise<Step[] | null | undefined> {
  if (isReached(goal, from)) return (await canBeWon(from, { signal })) ? [] : null;
  const budget = new Budget({ signal });
  const bound = new Bound(goal, from, moves);
  const seen = new Set([searchKey(from)]);
  let level: Node[] = bound.at(from) <= moves ? [{ position: from }] : [];
  let searched = 0;
  for (let left = moves - 1; level.length > 0; left--) {
    const next: Node[] = [];
    for (const before of level) {
      if (++searched > positions) return undefined;
      if (searched % POSITIONS_PER_SLICE === 0) await budget.allowsMore();
      for (const step of optionsAt(before.position)) {
        const { position } = step;
        const isEnd = isReached(goal, position);
        if (!isEnd && (left === 0 || bound.at(position) > left)) continue;
        if (seen.size === seen.add(searchKey(position)).size) continue;
        const node = { position, last: { step, before } };
        if (!isEnd) next.push(node);
        else if (await canBeWon(position, { signal })) return stepsTo(node);
      }
    }
    level = next;
  }
  return null;
}
