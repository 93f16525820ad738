// The children of a node. A card goes to a cell only on the way to something else, so each child is
// one move, after the fewest moves to cells that it needs. docs/solver.md says why that is safe.

import { extraMoves, findUsefulMoves, forced, usefulToMove, usefulToSendHome } from "./bound";
import { beginNode, depthOf, extraOf, leastWin, moveCount, noteMove, setCosts } from "./node";
import { couldComeEarlier, recallLastMove } from "./order";
import {
  atHome,
  CELL,
  copyPosition,
  FLOOR,
  HOME,
  inCells,
  POSITION,
  relink,
  setTop,
  settle,
  topOf,
  under,
  unmoved,
} from "./position";
import {
  automaticCards,
  cellCount,
  childrenOf,
  columnCount,
  columnStarters,
  has,
  lowest,
  nextHome,
  only,
  parentsOf,
  roomFor,
  sizeOf,
} from "./rules";

/** Each card can go to two parents and an empty column; then moves home, and plain digging. */
export const MAX_CHILDREN = 52 * 3 + 4 + 10;

// For each card within reach: its column; the cards to dig, and the moves that this wastes at
// least, to open it and to move it with the run on it; and the length of that run.
const REACH = memory.data(52 * 8, 8);
const COLUMN = REACH;
const OPEN_DIGS = REACH + 1;
const OPEN_WASTE = REACH + 2;
const MOVE_DIGS = REACH + 3;
const MOVE_WASTE = REACH + 4;
const RUN = REACH + 5;

let parent: usize = 0;
let child: usize = 0;
let limit = 0;
/** The cards that go home by themselves as soon as they are open. */
let due: u64 = 0;
/** How many moves may still be wasted. */
let slack = 0;
let emptyCells = 0;
let useful: u64 = 0;
/** The cards that digging can open, and those that it can free to move. */
let open: u64 = 0;
let movable: u64 = 0;

function reach(card: i32, field: usize): i32 {
  return load<u8>(field + (card << 3));
}

function columnBit(card: i32): i32 {
  return 1 << reach(card, COLUMN);
}

function setReach(card: i32, field: usize, value: i32): void {
  store<u8>(field + (card << 3), value);
}

function begin(): void {
  copyPosition(child, parent);
  beginNode(child, parent);
}

function move(card: i32, place: i32): void {
  noteMove(child, card, place);
  relink(child, card, place);
}

function dig(column: i32, count: i32): void {
  let card = topOf(child, column);
  for (let dug = 0; dug < count; dug++) {
    const below = under(child, card);
    move(card, CELL);
    card = below;
  }
  setTop(child, column, card);
}

/** Keeps the child unless the bound rules it out. */
function finish(maySettle: bool): void {
  if (maySettle) settle(child);
  const moves = moveCount(child);
  let extra = extraOf(parent);
  const isSameGame =
    atHome(child) === atHome(parent) && !((unmoved(child) ^ unmoved(parent)) & ~forced);
  if (extra > 0 && !isSameGame) extra = extraMoves(unmoved(child), atHome(child), extra - moves);
  setCosts(child, depthOf(parent) + moves, extra);
  if (leastWin(child) <= limit) child += POSITION;
}

/** Moves a card, from a cell or with the run on it, to a place in an open column. */
function build(card: i32, place: i32, column: i32): void {
  const below = under(child, card);
  let top = card;
  if (below !== CELL) {
    const source = reach(card, COLUMN);
    dig(source, reach(card, MOVE_DIGS));
    top = topOf(child, source);
    setTop(child, source, below);
  }
  move(card, place);
  setTop(child, column, top);
  finish(has(due, below));
}

function sendHome(card: i32): void {
  if (couldComeEarlier(columnBit(card), reach(card, OPEN_DIGS), 1, 0)) return;
  begin();
  if (under(child, card) !== CELL) {
    dig(reach(card, COLUMN), reach(card, OPEN_DIGS));
    setTop(child, reach(card, COLUMN), under(child, card));
  }
  move(card, HOME);
  finish(true);
}

/** Notes the cards of the run that ends in `top`, which is open after so many digs. */
function surveyRun(column: i32, top: i32, digs: i32, waste: i32): void {
  for (let head = top, run = 1; head !== FLOOR; head = under(parent, head), run++) {
    const moveWaste = waste + i32(!has(useful, head));
    if (moveWaste <= slack) movable |= only(head);
    setReach(head, COLUMN, column);
    setReach(head, MOVE_DIGS, digs);
    setReach(head, MOVE_WASTE, moveWaste);
    setReach(head, RUN, run);
    if (has(unmoved(parent), head)) break;
  }
}

/** Notes what digging can reach. Digging that empties the column or frees a due card is a child. */
function surveyColumn(column: i32): void {
  let card = topOf(parent, column);
  let startsRun = true;
  for (let digs = 0, waste = 0; ; ) {
    open |= only(card);
    setReach(card, OPEN_DIGS, digs);
    setReach(card, OPEN_WASTE, waste);
    if (startsRun) surveyRun(column, card, digs, waste);
    waste += i32(!has(useful, card));
    if (++digs > emptyCells || waste > slack) return;
    startsRun = has(unmoved(parent), card);
    card = under(parent, card);
    if (card === FLOOR || has(due, card)) {
      if (couldComeEarlier(1 << column, digs, 1, 0)) return;
      begin();
      dig(column, digs);
      finish(card !== FLOOR);
      return;
    }
  }
}

/** A move from a cell to a column is always wasted. */
function surveyCells(): void {
  if (slack > 0) movable |= inCells(parent);
  for (let rest = inCells(parent); rest; rest &= rest - 1) {
    const card = lowest(rest);
    setReach(card, COLUMN, columnCount);
    setReach(card, OPEN_DIGS, 0);
    setReach(card, MOVE_DIGS, 0);
    setReach(card, MOVE_WASTE, 1);
    setReach(card, RUN, 1);
  }
}

function canBuild(card: i32, base: i32, emptyColumns: i32): bool {
  const digs = reach(base, OPEN_DIGS);
  if (reach(base, COLUMN) === reach(card, COLUMN)) {
    // The card is dug out with the others over its parent, and comes back.
    if (base === under(parent, card) || !has(open, card)) return false;
    return reach(card, OPEN_DIGS) < digs && reach(base, OPEN_WASTE) < slack;
  }
  const cellsLeft = emptyCells - digs - reach(card, MOVE_DIGS);
  if (cellsLeft < 0 || reach(card, RUN) > roomFor(cellsLeft, emptyColumns)) return false;
  if (reach(card, MOVE_WASTE) + reach(base, OPEN_WASTE) > slack) return false;
  const allDigs = emptyCells - cellsLeft;
  if (allDigs === 0 && reach(card, RUN) === 1) return true;
  return !couldComeEarlier(columnBit(card) | columnBit(base), allDigs, reach(card, RUN), 0);
}

function buildOnParents(emptyColumns: i32): void {
  for (let rest = movable & childrenOf(open); rest; rest &= rest - 1) {
    const card = lowest(rest);
    for (let bases = parentsOf(only(card)) & open; bases; bases &= bases - 1) {
      const base = lowest(bases);
      if (!canBuild(card, base, emptyColumns)) continue;
      begin();
      dig(reach(base, COLUMN), reach(base, OPEN_DIGS));
      build(card, base, reach(base, COLUMN));
    }
  }
}

function startColumn(column: i32, otherEmptyColumns: i32): void {
  for (let rest = movable & columnStarters; rest; rest &= rest - 1) {
    const card = lowest(rest);
    const room = roomFor(emptyCells - reach(card, MOVE_DIGS), otherEmptyColumns);
    if (under(parent, card) === FLOOR || reach(card, RUN) > room) continue;
    if (couldComeEarlier(columnBit(card), reach(card, MOVE_DIGS), reach(card, RUN), 1)) continue;
    begin();
    build(card, FLOOR, column);
  }
}

/** Writes the children that could lead to a win in `mostMoves` at `end`, and returns their end. */
export function expand(node: usize, end: usize, mostMoves: i32): usize {
  parent = node;
  child = end;
  limit = mostMoves;
  slack = mostMoves - leastWin(node);
  recallLastMove(node);
  findUsefulMoves(unmoved(node), atHome(node), extraOf(node));
  emptyCells = cellCount - sizeOf(inCells(node));
  due = automaticCards(atHome(node));
  useful = slack > 0 && extraOf(node) > 0 ? unmoved(node) : usefulToMove;
  open = 0;
  movable = 0;

  let emptyColumns = 0;
  let emptyColumn = 0;
  for (let column = 0; column < columnCount; column++) {
    if (topOf(node, column) === FLOOR) {
      emptyColumns++;
      emptyColumn = column;
    } else surveyColumn(column);
  }
  surveyCells();

  buildOnParents(emptyColumns);
  if (emptyColumns > 0) startColumn(emptyColumn, emptyColumns - 1);
  for (let rest = nextHome(atHome(node)) & (open | inCells(node)); rest; rest &= rest - 1) {
    if (slack > 0 || has(usefulToSendHome, lowest(rest))) sendHome(lowest(rest));
  }
  return child;
}
