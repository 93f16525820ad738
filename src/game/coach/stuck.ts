import { isWon, type Position, positionKey } from "../../rules/position.ts";
import { isReversible, optionsAt } from "../../solver/puzzles/options.ts";

/** A player who can reach more positions than this has moves left, even if they lead nowhere. */
const MAX_SHUTTLED = 100;

/**
 * True where no move is legal, or the only ones shuttle among the same positions. It needs no
 * solver, and says nothing of a lost game that still has real moves in it.
 */
export function isStuck(start: Position): boolean {
  const reached = new Map([[positionKey(start), start]]);
  for (const position of reached.values()) {
    for (const step of optionsAt(position)) {
      if (!isReversible(position, step)) return false;
      reached.set(positionKey(step.position), step.position);
    }
    if (reached.size > MAX_SHUTTLED) return false;
  }
  return !isWon(start);
}
