// A position says what each card lies on, so a run moves by one write. Its key is exact: two
// positions of one search have equal keys only if they differ at most in the order of their piles.

import {
  automaticCards,
  columnCount,
  DECK,
  fromRules,
  has,
  lowest,
  only,
  parentsOf,
  toRules,
} from "./rules";

// What a card can lie on or move to, besides another card.
export const FLOOR = 52;
export const CELL = 53;
export const HOME = 54;

// The record of a position.
const UNDER = 0;
const TOPS = 52;
const KEY = 64;
const IN_CELLS = 80;
const AT_HOME = 88;
const UNMOVED = 96;
/** The search keeps its own fields from here to the end of the record. */
export const SEARCH_FIELDS = 104;
export const POSITION = 128;

// A card's digit in the key. A king has no parent, and an ace never moves but home.
const DIGIT_UNMOVED = 0;
const DIGIT_CELL = 1;
const DIGIT_FLOOR = 2;
const DIGIT_PARENT = 3;
const DIGIT_HOME = 5;
/** Each half of a key holds two suits, above this many bits that are left for the table. */
export const SPARE_BITS = 7;
/** What each digit of each card adds to a key. */
const TERMS = memory.data(52 * 8 * 16, 16);

/**
 * A suit is a number with a digit for each rank, the ace's first. A card at home has a digit one
 * too large, which is unambiguous because the cards before it are home too.
 */
export function prepareKeys(): void {
  memory.fill(TERMS, 0, 52 * 8 * 16);
  for (let suit = 0, unit: u64 = 0; suit < 4; suit++) {
    if (suit % 2 === 0) unit = 1 << SPARE_BITS;
    let weight = unit;
    let allHome: u64 = 0;
    for (let rank = 12; rank >= 0; rank--) {
      const base = rank === 12 ? 3 : rank === 0 ? 1 : 5;
      const terms = TERMS + (fromRules(rank * 4 + suit) << 7) + ((suit >> 1) << 3);
      for (let digit = 0; digit < base; digit++) store<u64>(terms + (digit << 4), weight * digit);
      weight *= base;
      store<u64>(terms + (DIGIT_HOME << 4), weight);
      allHome += weight;
    }
    unit += allHome;
  }
}

export function under(position: usize, card: i32): i32 {
  return load<u8>(position + card, UNDER);
}

/** The open card of a column, or FLOOR. */
export function topOf(position: usize, column: i32): i32 {
  return load<u8>(position + column, TOPS);
}

export function setTop(position: usize, column: i32, card: i32): void {
  store<u8>(position + column, card, TOPS);
}

export function keyOf(position: usize): v128 {
  return v128.load(position, KEY);
}

export function inCells(position: usize): u64 {
  return load<u64>(position, IN_CELLS);
}

export function atHome(position: usize): u64 {
  return load<u64>(position, AT_HOME);
}

/** The cards that still lie out of order on the card that they lay on at the start. */
export function unmoved(position: usize): u64 {
  return load<u64>(position, UNMOVED);
}

export function openCards(position: usize): u64 {
  let open: u64 = 0;
  for (let column = 0; column < columnCount; column++) open |= only(topOf(position, column));
  return open & DECK;
}

function sixteenOn(position: usize, first: i32, places: v128): u64 {
  const supports = v128.load(position + first, UNDER);
  const bytes = i8x16.swizzle(places, i8x16.shr_u(supports, 3));
  const powers = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const bits = i8x16.swizzle(powers, v128.and(supports, i8x16.splat(7)));
  return u64(i8x16.bitmask(i8x16.eq(v128.and(bytes, bits), bits))) << u64(first);
}

/** The cards that lie directly on any of these places. */
export function cardsOn(position: usize, places: u64): u64 {
  const wanted = i64x2.splat(places);
  const low =
    inline.always(sixteenOn(position, 0, wanted)) | inline.always(sixteenOn(position, 16, wanted));
  const high =
    inline.always(sixteenOn(position, 32, wanted)) | inline.always(sixteenOn(position, 48, wanted));
  return (low | high) & DECK;
}

function sixteenLinks(position: usize, first: i32, twin: i32): u64 {
  const firstParents = i8x16(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19);
  const parents = v128.xor(i8x16.add(firstParents, i8x16.splat(i8(first))), i8x16.splat(i8(twin)));
  return u64(i8x16.bitmask(i8x16.eq(v128.load(position + first, UNDER), parents))) << u64(first);
}

/** The cards that lie on the card four above in number or, if `twin` is 1, on that card's twin. */
export function parentLinks(position: usize, twin: i32): u64 {
  const low =
    inline.always(sixteenLinks(position, 0, twin)) |
    inline.always(sixteenLinks(position, 16, twin));
  return low | inline.always(sixteenLinks(position, 32, twin));
}

function term(card: i32, digit: i32): v128 {
  return v128.load((card << 7) + (digit << 4), TERMS);
}

function digitOn(place: i32): i32 {
  const elsewhere = select(
    DIGIT_FLOOR,
    select(DIGIT_CELL, DIGIT_HOME, place === CELL),
    place === FLOOR,
  );
  return select(DIGIT_PARENT + (place & 1), elsewhere, place < FLOOR);
}

/** Puts a card, with any on it, in a new place. The caller sets the columns' tops. */
export function relink(position: usize, card: i32, place: i32): void {
  const bit = only(card);
  const before = select(DIGIT_UNMOVED, digitOn(under(position, card)), unmoved(position) & bit);
  const change = i64x2.sub(term(card, digitOn(place)), term(card, before));
  v128.store(position, i64x2.add(keyOf(position), change), KEY);
  store<u8>(position + card, place, UNDER);
  store<u64>(position, unmoved(position) & ~bit, UNMOVED);
  store<u64>(position, (inCells(position) & ~bit) | select<u64>(bit, 0, place === CELL), IN_CELLS);
  store<u64>(position, atHome(position) | select<u64>(bit, 0, place === HOME), AT_HOME);
}

/** Makes every automatic move that is due. */
export function settle(position: usize): void {
  let before: u64;
  do {
    before = atHome(position);
    const due = automaticCards(before);
    for (let rest = due & inCells(position); rest; rest &= rest - 1) {
      relink(position, lowest(rest), HOME);
    }
    for (let column = 0; column < columnCount; column++) {
      const card = topOf(position, column);
      if (!has(due, card)) continue;
      setTop(position, column, under(position, card));
      relink(position, card, HOME);
    }
  } while (atHome(position) !== before);
}

export function copyPosition(target: usize, source: usize): void {
  v128.store(target, v128.load(source));
  v128.store(target, v128.load(source, 16), 16);
  v128.store(target, v128.load(source, 32), 32);
  v128.store(target, v128.load(source, 48), 48);
  v128.store(target, keyOf(source), KEY);
  store<u64>(target, inCells(source), IN_CELLS);
  store<u64>(target, atHome(source), AT_HOME);
  store<u64>(target, unmoved(source), UNMOVED);
}

/** Builds a position from a byte for each card, which says what it lies on. */
export function readPosition(position: usize, places: usize): void {
  memory.fill(position, 0, POSITION);
  store<u64>(position, u64.MAX_VALUE >> 12, UNMOVED);
  let covered: u64 = 0;
  for (let card = 0; card < 52; card++) {
    const given = i32(load<u8>(places + toRules(card)));
    const place = given < FLOOR ? fromRules(given) : given;
    covered |= only(place);
    if (place >= FLOOR || has(parentsOf(only(card)), place)) relink(position, card, place);
    else store<u8>(position + card, place, UNDER);
  }
  let tops = ~(covered | inCells(position) | atHome(position));
  for (let column = 0; column < columnCount; column++, tops &= tops - 1) {
    setTop(position, column, min(lowest(tops), FLOOR));
  }
}
