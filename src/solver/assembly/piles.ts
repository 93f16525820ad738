// Every distinct pile that a search meets is stored once and known by a 16-bit id. Columns form
// a tree: each points to the column without its top card and to the two that can be built on it.
// So a move is a few look-ups, and two piles are equal exactly when their ids are.

import { scramble } from "./cards";
import { clearList, listCell, listColumn, listHome, listTip } from "./features";
import { kindOf, kindOnto } from "./game";
import { applyListed, ROW, unpackWeights } from "./network";

/** The id of an empty column or cell. */
export const EMPTY = 0;
const FIRST_CELL = 1;
const FIRST_HOME = FIRST_CELL + 52;
const FIRST_COLUMN = FIRST_HOME + 56;
const MAX_PILES = 1 << 16;
/** The top card of an empty pile. Nothing builds on it and it never goes home. */
const NO_CARD = 63;

/**
 * A game reaches a new stage when a card goes home or first leaves the place it was dealt to.
 * A position's hash, modulo this, tells its stage.
 */
export const STAGES: u32 = 1024;

// A pile's record starts with its share of the hidden layer.
const TALLY = ROW;
const UNDER = ROW + 8;
const TOP = ROW + 10;
const RUN = ROW + 11;
const BUILT_ON = ROW + 12;
const LOWEST_UNDER_RUN = ROW + 16;
const HEIGHT = ROW + 17;
const STAGE = ROW + 18;
const RECORD = ROW + 32;

/** The id of each one-card column. */
const LONE_CARDS = memory.data(52 * 2);
const COLUMN_CARDS = memory.data(64);

let pileCount = FIRST_COLUMN;
/** Set when the ids run out. Nothing that the search made after that may be trusted. */
export let outOfPiles = false;

export function recordOf(id: i32): usize {
  return ((__heap_base + 63) & ~63) + id * RECORD;
}

/** Makes memory reach `bytes` past the records, and returns where they end, or 0 if refused. */
export function reserve(bytes: usize): usize {
  const start = recordOf(MAX_PILES);
  const missing = i32((start + bytes + 0xffff) >> 16) - memory.size();
  return missing > 0 && memory.grow(missing) < 0 ? 0 : start;
}

/** The pile's hash in the high half and its linear term in the low, so one sum gives both. */
export function tallyOf(pile: usize): i64 {
  return load<i64>(pile, TALLY);
}

export function under(pile: usize): i32 {
  return load<u16>(pile, UNDER);
}

export function topOf(pile: usize): i32 {
  return load<u8>(pile, TOP);
}

export function runOf(pile: usize): i32 {
  return load<u8>(pile, RUN);
}

export function heightOf(pile: usize): i32 {
  return load<u8>(pile, HEIGHT);
}

function accepts(pile: usize, card: i32): bool {
  return kindOnto(topOf(pile)) === kindOf(card);
}

export function cellWith(card: i32): i32 {
  return FIRST_CELL + card;
}

export function foundation(suit: i32, count: i32): i32 {
  return FIRST_HOME + count * 4 + suit;
}

/** Writes the pile's cards as bytes, most buried first, and returns how many there are. */
export function writeCards(id: i32, target: usize): i32 {
  let pile = recordOf(id);
  const height = heightOf(pile);
  for (let index = height - 1; index >= 0; index--) {
    store<u8>(target + index, topOf(pile));
    pile = recordOf(under(pile));
  }
  return height;
}

function setTally(id: i32, linear: i32, stage: u32): void {
  const hash = scramble(id) * STAGES + (stage % STAGES);
  store<i64>(recordOf(id), (i64(hash) << 32) + linear, TALLY);
  store<u16>(recordOf(id), stage, STAGE);
}

function describe(id: i32, base: i32, card: i32, extendsRun: bool): void {
  const pile = recordOf(id);
  const below = recordOf(base);
  store<u16>(pile, base, UNDER);
  store<u8>(pile, card, TOP);
  store<u8>(pile, extendsRun ? runOf(below) + 1 : 1, RUN);
  store<u32>(pile, 0, BUILT_ON);
  store<u8>(pile, heightOf(below) + 1, HEIGHT);
}

function createColumn(base: i32, card: i32): i32 {
  if (pileCount === MAX_PILES) {
    outOfPiles = true;
    return EMPTY;
  }
  const id = pileCount++;
  const pile = recordOf(id);
  const below = recordOf(base);
  const extendsRun = accepts(below, card);
  describe(id, base, card, extendsRun);
  clearList();
  if (extendsRun) {
    const lowest = load<u8>(below, LOWEST_UNDER_RUN);
    store<u8>(pile, lowest, LOWEST_UNDER_RUN);
    listTip(topOf(below), runOf(below), lowest);
    listTip(card, runOf(pile), lowest);
    setTally(
      id,
      i32(tallyOf(below)) + inline.always(applyListed(pile, below, 2)),
      load<u16>(below, STAGE),
    );
  } else {
    store<u8>(pile, listColumn(COLUMN_CARDS, writeCards(id, COLUMN_CARDS)), LOWEST_UNDER_RUN);
    setTally(id, applyListed(pile, recordOf(EMPTY), 0), base === EMPTY ? 0 : scramble(~id));
  }
  return id;
}

/** The column after a card is put on it by a legal move. */
export function build(base: i32, card: i32): i32 {
  const link = select<usize>(
    recordOf(base) + BUILT_ON + ((card & 1) << 1),
    LONE_CARDS + (card << 1),
    base,
  );
  let id = i32(load<u16>(link));
  if (id === EMPTY) {
    id = createColumn(base, card);
    store<u16>(link, id);
  }
  return id;
}

/** The column after any card is dealt on it. */
export function dealOn(base: i32, card: i32): i32 {
  const isLegal = base === EMPTY || accepts(recordOf(base), card);
  return isLegal ? build(base, card) : createColumn(base, card);
}

export function forgetColumns(): void {
  pileCount = FIRST_COLUMN;
  outOfPiles = false;
  memory.fill(LONE_CARDS, 0, 52 * 2);
}

/** Call after the weights are written: makes the piles that every deal has. */
export function useWeights(): void {
  unpackWeights();
  reserve(0);
  const empty = recordOf(EMPTY);
  store<u8>(empty, NO_CARD, TOP);
  for (let id = FIRST_CELL; id < FIRST_COLUMN; id++) {
    clearList();
    if (id < FIRST_HOME) {
      describe(id, EMPTY, id - FIRST_CELL, false);
      listCell(id - FIRST_CELL);
    } else {
      listHome((id - FIRST_HOME) & 3, (id - FIRST_HOME) >> 2);
    }
    setTally(id, applyListed(recordOf(id), empty, 0), id < FIRST_HOME ? 0 : scramble(~id));
  }
}
