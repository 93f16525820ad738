// A position is 32 bytes: the pile ids of 8 columns and 4 cells, a byte for each foundation,
// and 4 bytes that the searches use as they like.

import { automaticCards, fromRules, hasCard, KINGS_HOME, kindOnto } from "./cards";
import { build, cellWith, dealOn, EMPTY, forgetColumns, recordOf, topOf, under } from "./piles";

export const POSITION = 32;
export const COLUMNS = 8;
export const PILES = 12;
export const TO_HOME = 12;
const HOME = 24;
export const SPARE = 28;

/** The position to solve, as the caller writes it: see ../engine.ts. */
export const INPUT = memory.data(80);
export const ROOT = memory.data(POSITION, 16);
/** One past the last cell that this game has. */
export let pileLimit = PILES;

export function pileAt(position: usize, pile: i32): i32 {
  return load<u16>(position + (pile << 1));
}

function setPile(position: usize, pile: i32, id: i32): void {
  store<u16>(position + (pile << 1), id);
}

export function homeOf(position: usize): u32 {
  return load<u32>(position, HOME);
}

export function isWon(position: usize): bool {
  return homeOf(position) === KINGS_HOME;
}

export function copyPosition(target: usize, source: usize): void {
  v128.store(target, v128.load(source));
  v128.store(target, v128.load(source, 16), 16);
}

/** A bit for each empty column and each empty cell. */
export function emptyPiles(position: usize): i32 {
  const zero = i16x8.splat(0);
  const columns = i16x8.eq(v128.load(position), zero);
  const cells = i16x8.eq(v128.load(position, 16), zero);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(columns, cells)) & ((1 << pileLimit) - 1);
}

/** Exact: true when the two differ at most in the order of their columns and cells. */
export function samePosition(first: usize, second: usize): bool {
  if (homeOf(first) !== homeOf(second)) return false;
  // With the same cards home, the same columns leave the same cards for the cells.
  const columns = v128.load(second);
  for (let pile = 0; pile < COLUMNS; pile++) {
    const id = v128.load16_splat(first + (pile << 1));
    if (!v128.any_true(i16x8.eq(id, columns))) return false;
  }
  return popcnt(emptyPiles(first) & 255) === popcnt(emptyPiles(second) & 255);
}

function sendHome(position: usize, card: i32): void {
  store<u32>(position, homeOf(position) + (1 << ((card & 3) << 3)), HOME);
}

const PILE_UNDER_CARD = memory.data(64);

/** Notes where the pile's top card is, and returns its bit. */
function expose(position: usize, pile: i32): u64 {
  const card = topOf(recordOf(pileAt(position, pile)));
  store<u8>(card, pile, PILE_UNDER_CARD);
  return u64(1) << u64(card);
}

function settle(position: usize): void {
  let exposed: u64 = 0;
  for (let pile = 0; pile < PILES; pile++) exposed |= inline.always(expose(position, pile));
  for (let due = exposed & automaticCards(homeOf(position)); due; ) {
    const card = i32(ctz(due));
    const pile = i32(load<u8>(card, PILE_UNDER_CARD));
    sendHome(position, card);
    setPile(position, pile, under(recordOf(pileAt(position, pile))));
    exposed |= inline.always(expose(position, pile));
    due = exposed & inline.always(automaticCards(homeOf(position)));
  }
}

/** A move is from | to << 4 | count << 8, and this bit where notation states the count. */
export const COUNT_IS_STATED = 1 << 12;
export const MOVE_BITS = 13;

export function countOf(move: i32): i32 {
  return (move >> 8) & 15;
}

export function packMove(from: i32, to: i32, count: i32): i32 {
  return from | (to << 4) | (count << 8);
}

/** What `moveRun` left of its source. */
export let remainder = EMPTY;

/** The column `target` with the top `count` cards of `source` on it. */
export function moveRun(source: i32, target: i32, count: i32): i32 {
  let suitBits = 0;
  let card = 0;
  let left = source;
  for (let taken = 0; taken < count; taken++) {
    card = topOf(recordOf(left));
    suitBits = (suitBits << 1) | (card & 1);
    left = under(recordOf(left));
  }
  remainder = left;
  let built = target;
  for (let placed = 0; placed < count; placed++) {
    built = inline.always(build(built, card));
    suitBits >>= 1;
    card = (kindOnto(card) << 1) | (suitBits & 1);
  }
  return built;
}

/** Writes the position after a legal move and its automatic ones to `target`. */
export function playInto(target: usize, position: usize, move: i32): void {
  const from = move & 15;
  const to = (move >> 4) & 15;
  const source = pileAt(position, from);
  let left = under(recordOf(source));
  copyPosition(target, position);
  if (to < COLUMNS) {
    setPile(target, to, inline.always(moveRun(source, pileAt(position, to), countOf(move))));
    left = remainder;
  } else if (to < TO_HOME) {
    setPile(target, to, cellWith(topOf(recordOf(source))));
  } else {
    sendHome(target, topOf(recordOf(source)));
  }
  setPile(target, from, left);
  if (to === TO_HOME || hasCard(automaticCards(homeOf(position)), topOf(recordOf(left)))) {
    settle(target);
  }
}

/** Makes `ROOT` from `INPUT`. Returns whether its automatic moves win it. */
export function loadRoot(): bool {
  forgetColumns();
  memory.fill(ROOT, 0, POSITION);
  let at = INPUT;
  pileLimit = COLUMNS + load<u8>(at++);
  for (let suit = 0; suit < 4; suit++) store<u8>(ROOT + fromRules(suit), load<u8>(at++), HOME);
  for (let pile = 0; pile < pileLimit; pile++) {
    let id = EMPTY;
    for (let left = i32(load<u8>(at++)); left > 0; left--) {
      const card = fromRules(load<u8>(at++));
      id = pile < COLUMNS ? dealOn(id, card) : cellWith(card);
    }
    setPile(ROOT, pile, id);
  }
  settle(ROOT);
  return isWon(ROOT);
}
