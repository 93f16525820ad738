// Lists every legal move of a position, with the estimate and hash of the position it leads to,
// mostly without building that position. Left out are only moves that mirror a listed one or
// change nothing: a second empty cell or column, cell to cell, a whole column to an empty one.

import { automaticCards, countHome, hasCard, rankOf } from "./cards";
import { outputFor } from "./features";
import { estimate, ROW, sumRows, swapRow } from "./network";
import {
  cellWith,
  EMPTY,
  foundation,
  heightOf,
  recordOf,
  runKinds,
  runOf,
  tallyOf,
  topOf,
  under,
  wantedKind,
} from "./piles";
import {
  COLUMNS,
  COUNT_IS_STATED,
  countOf,
  emptyPiles,
  homeOf,
  isWon,
  moveRun,
  PILES,
  POSITION,
  packMove,
  pileAt,
  playInto,
  remainder,
  TO_HOME,
} from "./position";

const CHILD = 16;
const CHILDREN = memory.data(256 * CHILD, 16);
const PARENT_ROW = memory.data(ROW, 16);
const LIFTED_ROW = memory.data(ROW, 16);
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
  sumRows(LIFTED_ROW, ADDRESSES, 16);
  const none = recordOf(EMPTY);
  setChild(
    index,
    move,
    tally,
    estimate(LIFTED_ROW, none, none, outputForEmpty(emptyPiles(SCRATCH))),
  );
}

const MOVES = memory.data(256 * 2);

function addMove(index: i32, move: i32): i32 {
  store<u16>(index << 1, move, MOVES);
  return index + 1;
}

function listMoves(position: usize, empty: i32): i32 {
  const emptyColumns = empty & 255;
  const emptyCells = empty & ~255;
  const room = (popcnt(emptyCells) + 1) << popcnt(emptyColumns);
  const home = homeOf(position);
  let wantedKinds: u32 = 0;
  let wantedByColumn: u64 = 0;
  for (let pile = 0; pile < COLUMNS; pile++) {
    const kind = wantedKind(recordOf(pileAt(position, pile)));
    wantedKinds |= 1 << kind;
    wantedByColumn |= u64(kind) << u64(pile << 3);
  }
  let total = 0;
  const zero = i16x8.splat(0);
  const cells = ~i16x8.bitmask(i16x8.eq(v128.load(position, 16), zero)) & 15;
  for (let sources = (~empty & 255) | (cells << COLUMNS); sources; sources &= sources - 1) {
    const from = ctz(sources);
    const pile = recordOf(pileAt(position, from));
    const top = topOf(pile);
    // Written first and counted only if legal, which spares branches that are hard to predict.
    addMove(total, packMove(from, TO_HOME, 1));
    total += i32(countHome(home, top & 3) === rankOf(top));
    addMove(total, packMove(from, ctz(emptyCells), 1));
    total += i32(emptyCells !== 0) & i32(from < COLUMNS);
    for (let kinds = runKinds(pile) & wantedKinds; kinds; kinds &= kinds - 1) {
      const kind = i32(ctz(kinds));
      const count = (kind >> 1) - rankOf(top) + 1;
      if (count > room) break;
      const matches = i8x16.eq(i64x2.splat(wantedByColumn), i8x16.splat(i8(kind)));
      for (let targets = i8x16.bitmask(matches) & 255; targets; targets &= targets - 1) {
        total = addMove(total, packMove(from, ctz(targets), count));
      }
    }
    if (emptyColumns) {
      const most = min(min(runOf(pile), room >> 1), heightOf(pile) - i32(from < COLUMNS));
      for (let count = 1; count <= most; count++) {
        total = addMove(total, packMove(from, ctz(emptyColumns), count) | COUNT_IS_STATED);
      }
    }
  }
  return total;
}

/** Fills the list of children and returns its length. */
export function expand(position: usize): i32 {
  const empty = emptyPiles(position);
  const total = listMoves(position, empty);
  const due = automaticCards(homeOf(position));
  const tally = gather(position);
  sumRows(PARENT_ROW, ADDRESSES, 16);
  winningMove = 0;
  for (let index = 0; index < total; index++) {
    const move = i32(load<u16>(index << 1, MOVES));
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
    inline.always(swapRow(LIFTED_ROW, PARENT_ROW, source, left));
    setChild(
      index,
      move,
      tally - tallyOf(source) + tallyOf(left) - tallyOf(target) + tallyOf(built),
      inline.always(estimate(LIFTED_ROW, target, built, output)),
    );
  }
  return total;
}
