// Gives each move of a position the estimate and hash of the position that it leads to, mostly
// without building that position.

import { countHome, hasCard } from "./cards";
import { outputFor } from "./features";
import { automaticCards, PILES } from "./game";
import { cellSources, homeSources, listedMove, listMoves, MAX_CHILDREN, notePile } from "./moves";
import { estimate, ROW, sumRows } from "./network";
import { cellWith, EMPTY, foundation, recordOf, tallyOf, topOf, under } from "./piles";
import {
  COLUMN_BITS,
  countOf,
  emptyPiles,
  homeOf,
  isWon,
  moveRun,
  POSITION,
  packMove,
  pileAt,
  playInto,
  remainder,
  sourceOf,
  TO_HOME,
  targetOf,
} from "./position";

const CHILD = 16;
const CHILDREN = memory.data(MAX_CHILDREN * CHILD, 16);
const PARENT_ROW = memory.data(ROW, 64);
const CHILD_ROW = memory.data(ROW, 64);
/** A position's records: those of its piles, then of its foundations. */
const RECORDS = PILES + 4;
const ADDRESSES = memory.data(RECORDS * 4);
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

/** Notes where the position's records are, and returns the sum of their tallies. */
function gather(position: usize, notesPiles: bool): i64 {
  let tally: i64 = 0;
  for (let pile = 0; pile < PILES; pile++) {
    const record = recordOf(pileAt(position, pile));
    store<usize>(pile << 2, record, ADDRESSES);
    tally += tallyOf(record);
    if (notesPiles) notePile(pile, record);
  }
  for (let suit = 0; suit < 4; suit++) {
    const record = recordOf(foundation(suit, countHome(homeOf(position), suit)));
    store<usize>((PILES + suit) << 2, record, ADDRESSES);
    tally += tallyOf(record);
  }
  return tally;
}

export function hashOf(position: usize): u32 {
  return u32(gather(position, false) >> 32);
}

export function outputForEmpty(empty: i32): i32 {
  return outputFor(popcnt(empty >> COLUMNS), popcnt(empty & COLUMN_BITS));
}

/** For a move that sends cards home, and so may change any pile. */
function addBuiltChild(index: i32, position: usize, move: i32): void {
  playInto(SCRATCH, position, move);
  if (isWon(SCRATCH)) winningMove = move;
  const tally = gather(SCRATCH, false);
  sumRows(CHILD_ROW, ADDRESSES, RECORDS);
  const output = outputForEmpty(emptyPiles(SCRATCH));
  setChild(index, move, tally, inline.always(estimate(output, 1, CHILD_ROW)));
}

/** Fills the list of children and returns its length. */
export function expand(position: usize): i32 {
  const empty = emptyPiles(position);
  const due = inline.always(automaticCards(homeOf(position)));
  const tally = inline.always(gather(position, true));
  sumRows(PARENT_ROW, ADDRESSES, RECORDS);
  const columnMoves = listMoves(position, empty);
  winningMove = 0;
  let index = 0;
  for (; index < columnMoves; index++) {
    const move = listedMove(index);
    const sourceId = pileAt(position, sourceOf(move));
    const targetId = pileAt(position, targetOf(move));
    const built = recordOf(inline.always(moveRun(sourceId, targetId, countOf(move))));
    const left = recordOf(remainder);
    if (hasCard(due, topOf(left))) {
      addBuiltChild(index, position, move);
      continue;
    }
    const source = recordOf(sourceId);
    const target = recordOf(targetId);
    const emptied = i32(remainder === EMPTY) << sourceOf(move);
    const output = outputForEmpty((empty & ~(1 << targetOf(move))) | emptied);
    setChild(
      index,
      move,
      tally - tallyOf(source) + tallyOf(left) - tallyOf(target) + tallyOf(built),
      inline.always(estimate(output, 5, PARENT_ROW, source, left, built, target)),
    );
  }
  const cell = ctz(empty & ~COLUMN_BITS);
  for (let sources = cellSources; sources; sources &= sources - 1, index++) {
    const move = packMove(ctz(sources), cell, 1);
    const source = recordOf(pileAt(position, ctz(sources)));
    const left = recordOf(under(source));
    if (hasCard(due, topOf(left))) {
      addBuiltChild(index, position, move);
      continue;
    }
    const filled = recordOf(cellWith(topOf(source)));
    const emptied = i32(under(source) === EMPTY) << ctz(sources);
    const output = outputForEmpty((empty ^ (1 << cell)) | emptied);
    setChild(
      index,
      move,
      tally - tallyOf(source) + tallyOf(left) + tallyOf(filled),
      inline.always(estimate(output, 4, PARENT_ROW, source, left, filled)),
    );
  }
  for (let sources = homeSources; sources; sources &= sources - 1) {
    addBuiltChild(index++, position, packMove(ctz(sources), TO_HOME, 1));
  }
  return index;
}
