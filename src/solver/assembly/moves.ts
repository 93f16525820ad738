// Lists the legal moves of a position, looking at its twelve piles side by side. Left out are only
// moves that mirror a listed one or change nothing: a second empty cell or column, cell to cell,
// and a whole column to an empty one.

import { rankOf } from "./cards";
import { heightOf, recordOf, runOf, topOf } from "./piles";
import { COLUMNS, COUNT_IS_STATED, homeOf, PILES, packMove, pileAt, TO_HOME } from "./position";

const MOVES = memory.data(256 * 2);
const TOPS = memory.data(16, 16);
const RUNS = memory.data(16, 16);
const KEYS = memory.data(16, 16);
const COLUMN_BITS = (1 << COLUMNS) - 1;

/** While set, moves that take a run apart are mostly left out too, so the list proves nothing. */
let keepsRuns = false;

export function keepRunsWhole(isSet: bool): void {
  keepsRuns = isSet;
}

export function listedMove(index: i32): i32 {
  return load<u16>(index << 1, MOVES);
}

function add(total: i32, move: i32): i32 {
  store<u16>(total << 1, move, MOVES);
  return total + 1;
}

function addSingles(start: i32, sources: i32, to: i32): i32 {
  let total = start;
  for (let left = sources; left; left &= left - 1) total = add(total, packMove(ctz(left), to, 1));
  return total;
}

/** `pairs` has 16 bits for each of four columns, one for each pile that can move onto it. */
function addBuilds(start: i32, pairs: u64, firstColumn: i32): i32 {
  let total = start;
  for (let left = pairs; left; left &= left - 1) {
    const from = i32(ctz(left)) & 15;
    const to = firstColumn + (i32(ctz(left)) >> 4);
    total = add(
      total,
      packMove(from, to, rankOf(load<u8>(to, TOPS)) - rankOf(load<u8>(from, TOPS))),
    );
  }
  return total;
}

function sourcesFor(column: i32, above: v128, reach: v128): u64 {
  const gaps = i8x16.sub(v128.load8_splat(column, KEYS), above);
  return u64(i8x16.bitmask(i8x16.lt_u(gaps, reach))) << u64((column & 3) << 4);
}

function pairsFor(first: i32, above: v128, reach: v128): u64 {
  return (
    inline.always(sourcesFor(first, above, reach)) |
    inline.always(sourcesFor(first + 1, above, reach)) |
    inline.always(sourcesFor(first + 2, above, reach)) |
    inline.always(sourcesFor(first + 3, above, reach))
  );
}

function addToEmptyColumn(start: i32, position: usize, sources: i32, to: i32, room: i32): i32 {
  let total = start;
  for (let left = sources; left; left &= left - 1) {
    const from = ctz(left);
    const pile = recordOf(pileAt(position, from));
    const most = min(min(runOf(pile), room), heightOf(pile) - i32(from < COLUMNS));
    for (let count = keepsRuns ? runOf(pile) : 1; count <= most; count++) {
      total = add(total, packMove(from, to, count) | COUNT_IS_STATED);
    }
  }
  return total;
}

/** `empty` has a bit for each empty pile. Returns how many moves there are. */
export function listMoves(position: usize, empty: i32): i32 {
  for (let pile = 0; pile < PILES; pile++) {
    const record = recordOf(pileAt(position, pile));
    store<u8>(pile, topOf(record), TOPS);
    store<u8>(pile, runOf(record), RUNS);
  }
  const emptyColumns = empty & COLUMN_BITS;
  const emptyCells = empty & ~COLUMN_BITS;
  const room = (popcnt(emptyCells) + 1) << popcnt(emptyColumns);
  const one = i8x16.splat(1);
  const tops = v128.load(TOPS);
  const runs = v128.load(RUNS);
  const sources = i8x16.bitmask(i8x16.gt_s(runs, i8x16.splat(0)));
  const ranks = i8x16.shr_u(tops, 2);

  // Rank plus colour is odd all along a run, or even. With that in a high bit of the key, a pile
  // builds on a column exactly when the keys differ by no more cards than it can move.
  const parity = v128.and(v128.xor(ranks, i8x16.shr_u(tops, 1)), one);
  const keys = v128.or(ranks, i16x8.shl(parity, 5));
  v128.store(KEYS, keys);
  const above = i8x16.add(keys, one);
  const reach = i8x16.min_u(runs, i8x16.splat(i8(min(room, 13))));
  let total = addBuilds(0, inline.always(pairsFor(0, above, reach)), 0);
  total = addBuilds(total, inline.always(pairsFor(4, above, reach)), 4);

  if (emptyColumns)
    total = addToEmptyColumn(total, position, sources, ctz(emptyColumns), room >> 1);
  if (emptyCells) {
    const longest = keepsRuns ? (emptyColumns ? 1 : min(2, popcnt(emptyCells))) : 13;
    const shortRuns = i8x16.bitmask(i8x16.le_s(runs, i8x16.splat(i8(longest))));
    total = addSingles(total, sources & shortRuns & COLUMN_BITS, ctz(emptyCells));
  }
  const needed = i8x16.swizzle(i32x4.splat(homeOf(position)), v128.and(tops, i8x16.splat(3)));
  return addSingles(total, sources & i8x16.bitmask(i8x16.eq(needed, ranks)), TO_HOME);
}
