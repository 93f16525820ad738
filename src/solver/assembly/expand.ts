// Gives each move of a position the estimate and hash of the position that it leads to, mostly
// without building that position.

import { automaticCards, countHome, hasCard } from "./cards";
import { outputFor } from "./features";
import { listedMove, listMoves } from "./moves";
import { estimate, ROW, sumRows } from "./network";
import { cellWith, EMPTY, foundation, recordOf, tallyOf, topOf, under } from "./piles";
import {
  COLUMNS,
  countOf,
  emptyPiles,
  homeOf,
  isWon,
  moveRun,
  PILES,
  POSITION,
  pileAt,
  playInto,
  remainder,
  TO_HOME,
} from "./position";

const CHILD = 16;
const CHILDREN = memory.data(256 * CHILD, 16);
const PARENT_ROW = memory.data(ROW, 16);
const CHILD_ROW = memory.data(ROW, 16);
const ADDRESSES = memory.data(16 * 4);
const SCRATCH = memory.data(POSITION, 16);

/** A move of the last expanded position that wins at once, or 0. */
export let winningMove = 0;

export function childMove(index: i32): i32 {
  return load<i32>(index * CHILD, CHILDREN);
}

export function childEstimate(index: i32): i32 {
  return load<i32>(index * CHILD, CHILDREN + 4);
}

export function childHash(index: i32): u32 {
  return load<u32>(index * CHILD, CHILDREN + 8);
}

function setChild(index: i32, move: i32, tally: i64, hidden: i32): void {
  store<i32>(index * CHILD, move, CHILDREN);
  store<i32>(index * CHILD, i32(tally) + hidden, CHILDREN + 4);
  store<u32>(index * CHILD, u32(tally >> 32), CHILDREN + 8);
}

/** Notes where the position's 16 records are, and returns the sum of their tallies. */
function gather(position: usize): i64 {
  let tally: i64 = 0;
  for (let pile = 0; pile < PILES; pile++) {
    const record = recordOf(pileAt(position, pile));
    store<usize>(pile << 2, record, ADDRESSES);
    tally += tallyOf(record);
  }
  for (let suit = 0; suit < 4; suit++) {
    const record = recordOf(foundation(suit, countHome(homeOf(position), suit)));
    store<usize>((PILES + suit) << 2, record, ADDRESSES);
    tally += tallyOf(record);
  }
  return tally;
}

export function hashOf(position: usize): u32 {
  return u32(gather(position) >> 32);
}

export function outputForEmpty(empty: i32): i32 {
  return outputFor(popcnt(empty >> COLUMNS), popcnt(empty & 255));
}

/** For a move that sends cards home, and so may change any pile. */
function addBuiltChild(index: i32, position: usize, move: i32): void {
  playInto(SCRATCH, position, move);
  if (isWon(SCRATCH)) winningMove = move;
  const tally = gather(SCRATCH);
  sumRows(CHILD_ROW, ADDRESSES, 16);
  const none = recordOf(EMPTY);
  setChild(
    index,
    move,
    tally,
    estimate(CHILD_ROW, none, none, none, none, outputForEmpty(emptyPiles(SCRATCH))),
  );
}

/** Fills the list of children and returns its length. */
export function expand(position: usize): i32 {
  const empty = emptyPiles(position);
  const total = listMoves(position, empty);
  const due = inline.always(automaticCards(homeOf(position)));
  const tally = gather(position);
  sumRows(PARENT_ROW, ADDRESSES, 16);
  winningMove = 0;
  for (let index = 0; index < total; index++) {
    const move = listedMove(index);
    const from = move & 15;
    const to = (move >> 4) & 15;
    if (to === TO_HOME) {
      addBuiltChild(index, position, move);
      continue;
    }
    const sourceId = pileAt(position, from);
    const source = recordOf(sourceId);
    const targetId = pileAt(position, to);
    let leftId = under(source);
    let builtId = cellWith(topOf(source));
    if (to < COLUMNS) {
      builtId = inline.always(moveRun(sourceId, targetId, countOf(move)));
      leftId = remainder;
    }
    const left = recordOf(leftId);
    if (hasCard(due, topOf(left))) {
      addBuiltChild(index, position, move);
      continue;
    }
    const target = recordOf(targetId);
    const built = recordOf(builtId);
    const output = outputForEmpty((empty & ~(1 << to)) | (i32(leftId === EMPTY) << from));
    setChild(
      index,
      move,
      tally - tallyOf(source) + tallyOf(left) - tallyOf(target) + tallyOf(built),
      inline.always(estimate(PARENT_ROW, source, target, left, built, output)),
    );
  }
  return total;
}
