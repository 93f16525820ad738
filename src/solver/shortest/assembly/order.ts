// Leaves out a step that could as well have come before the last move. A plain move, of one open
// card onto a parent, can always come later instead, so such moves are never left out themselves.
// docs/solver.md says why no shortest win is lost.

import { lastPlace, moveCount, movedCard, parentOf } from "./node";
import { atHome, FLOOR, inCells, topOf } from "./position";
import { cellCount, columnCount, roomFor, sizeOf } from "./rules";

const ALL_COLUMNS = -1;

/** A bit for each column in which no step can change places with the last move. */
let involved = ALL_COLUMNS;
let emptyCellsBefore = 0;
let emptyColumnsBefore = 0;

/** Notes how the search came to a node, for the questions below. */
export function recallLastMove(node: usize): void {
  const before = parentOf(node);
  involved = ALL_COLUMNS;
  if (!before || moveCount(node) > 1 || lastPlace(node) >= FLOOR) return;
  let changed = 0;
  let empty = 0;
  let isSingle = 0;
  for (let column = 0; column < columnCount; column++) {
    changed |= i32(topOf(node, column) !== topOf(before, column)) << column;
    empty += i32(topOf(before, column) === FLOOR);
    isSingle |= i32(topOf(node, column) === movedCard(node, 0));
  }
  if (!isSingle || atHome(node) !== atHome(before)) return;
  involved = changed;
  emptyCellsBefore = cellCount - sizeOf(inCells(before));
  emptyColumnsBefore = empty;
}

/**
 * Whether a step could have come before the last move, which was plain. It works in these `columns`,
 * digs so many cards, moves a run of this length, and starts so many columns: 0 or 1.
 */
export function couldComeEarlier(columns: i32, digs: i32, run: i32, starts: i32): bool {
  if (columns & involved || digs > emptyCellsBefore || starts > emptyColumnsBefore) return false;
  return run <= roomFor(emptyCellsBefore - digs, emptyColumnsBefore - starts);
}
