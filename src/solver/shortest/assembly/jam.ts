// A second bound, for a crowded table: can play go on without wasting more moves than the slack?
// It plays a kinder game, in which a card that has been open can be built on any number of times.
// There a useful move that takes no room does no harm, so all such moves are made at once, and the
// only choices are what to spend a cell, a column or a wasted move on. docs/solver.md has the
// argument.

import { findUsefulMoves, paidHome, usefulToMove, usefulToSendHome } from "./bound";
import {
  atHome,
  cardsOn,
  FLOOR,
  inCells,
  openCards,
  parentLinks,
  under,
  unmoved,
} from "./position";
import {
  cellCount,
  childrenOf,
  columnCount,
  columnStarters,
  DECK,
  FIRST_TWINS,
  lowest,
  nextHome,
  only,
  parentsOf,
  safeCards,
  sizeOf,
} from "./rules";

// With more to spare than this, in empty cells, empty columns and slack together, or with more
// slack, the test costs more than it saves.
const MOST_SPARE = 2;
const MOST_SLACK = 1;

let position: usize = 0;
/** The cards that lie on the parent four bits up, and those that lie on its twin. */
let straight: u64 = 0;
let crossed: u64 = 0;
/** The cards that move to a cell or column without waste. */
let useful: u64 = 0;

/** The parents that these cards lie on. */
function beneath(cards: u64): u64 {
  const others = cards & crossed;
  return ((cards & straight) << 4) | ((others & FIRST_TWINS) << 5) | ((others & ~FIRST_TWINS) << 3);
}

/** The cards that can move with the run on them: up to two cards with one space, and four with two. */
function headsOf(open: u64, stayed: u64, emptyCells: i32, emptyColumns: i32): u64 {
  let heads = open;
  for (let room = (emptyCells + 1) << emptyColumns; room > 1; room--) {
    heads |= inline.always(beneath(heads & stayed));
  }
  return heads;
}

function uncoveredBy(card: u64): u64 {
  return only(under(position, lowest(card))) & DECK;
}

/**
 * Whether the kinder game reaches a win, or more to spare than `MOST_SPARE`.
 * - `stayed` lie where they do in the position, and `feet` at the foot of a column.
 * - `byHand` go home by hand without waste.
 * - `tried` need not be the next to take a space, nor `built` waste a move to a parent: those
 *   choices are searched in the other order.
 */
function escapes(
  open: u64,
  stayed: u64,
  home: u64,
  cells: u64,
  feet: u64,
  byHand: u64,
  slack: i32,
  tried: u64,
  built: u64,
): bool {
  const emptyCells = cellCount - sizeOf(cells);
  const emptyColumns = columnCount - sizeOf(feet);
  const spaces = emptyCells + emptyColumns;
  if (spaces + slack > MOST_SPARE) return true;
  let heads: u64;
  let placeable: u64;
  let due: u64;
  while (true) {
    heads = inline.always(headsOf(open, stayed, emptyCells, emptyColumns));
    placeable = inline.always(childrenOf(open));
    due = inline.always(nextHome(home)) & (inline.always(safeCards(home)) | byHand);
    const goingHome = due & (open | cells);
    const leaving = (goingHome | (heads & useful & placeable)) & stayed;
    if (!(leaving | goingHome)) break;
    tried = 0;
    home |= goingHome;
    stayed &= ~leaving;
    for (let rest = leaving; rest; rest &= rest - 1) open |= inline.always(uncoveredBy(rest));
    if (goingHome & (cells | feet)) {
      return escapes(
        open | goingHome,
        stayed,
        home,
        cells & ~home,
        feet & ~home,
        byHand,
        slack,
        0,
        built,
      );
    }
  }
  if (home === DECK) return true;
  const spare = spaces + slack;
  if (spare === 0) return false;

  // Moving any other card sets nothing going, so it is only worth doing before another choice.
  const wanted = (useful & placeable) | inline.always(parentsOf(heads & useful & stayed)) | due;
  const telling = inline.always(cardsOn(position, wanted | straight | crossed));
  const allowed = stayed & ~feet & (slack > 0 ? DECK : useful);
  const loose = cells | (heads & (feet | (allowed & (spare > 1 ? DECK : telling))));
  const builders = slack > 0 ? loose & placeable & ~built : 0;
  const toCell = emptyCells > 0 ? open : 0;
  const toColumn = emptyColumns > 0 ? (spaces > 1 ? heads : open) & columnStarters : 0;
  const takers = (toCell | toColumn) & allowed & ~placeable & ~tried;
  const affordsMore = spare > 1 ? useful : 0;
  tried |= takers & telling;
  for (let rest = takers & (telling | affordsMore); rest; rest &= rest - 1) {
    const card = rest & -rest;
    const skipped = (telling | ~open) & card ? 0 : tried & open;
    tried |= card;
    const opened = open | inline.always(uncoveredBy(card));
    const left = stayed & ~card;
    const hand = byHand & ~(paidHome & card);
    const rested = slack - i32(!(useful & card));
    if (
      toColumn & card &&
      escapes(opened, left, home, cells, feet | card, hand, rested, skipped, built | builders)
    )
      return true;
    if (
      toCell & card &&
      escapes(
        opened & ~card,
        left,
        home,
        cells | card,
        feet,
        hand,
        rested,
        skipped,
        built | builders,
      )
    )
      return true;
  }
  if (slack === 0) return false;

  for (let rest = builders; rest; rest &= rest - 1) {
    const card = rest & -rest;
    const opened = open | (cells & card) | (stayed & card ? inline.always(uncoveredBy(card)) : 0);
    if (escapes(opened, stayed & ~card, home, cells & ~card, feet & ~card, byHand, 0, 0, 0))
      return true;
  }
  const swappers = (emptyColumns > 0 ? cells & columnStarters : 0) | (toCell & feet);
  for (let rest = swappers & ~placeable; rest; rest &= rest - 1) {
    const card = rest & -rest;
    if (escapes(open ^ card, stayed & ~card, home, cells ^ card, feet ^ card, byHand, 0, 0, 0))
      return true;
  }
  for (let rest = inline.always(nextHome(home)) & (open | cells); rest; rest &= rest - 1) {
    if (escapes(open, stayed, home, cells, feet, byHand | (rest & -rest), 0, 0, 0)) return true;
  }
  return false;
}

/** The empty cells and columns of a position. */
export function spacesIn(start: usize): i32 {
  const taken = inCells(start) | inline.always(cardsOn(start, only(FLOOR)));
  return cellCount + columnCount - sizeOf(taken);
}

/** Whether every win from a position, which needs `extra` moves, wastes more than `slack`. */
export function isJammed(start: usize, extra: i32, slack: i32): bool {
  const cells = inCells(start);
  if (slack > MOST_SLACK || cellCount - sizeOf(cells) + slack > MOST_SPARE) return false;
  position = start;
  straight = inline.always(parentLinks(start, 0));
  crossed = inline.always(parentLinks(start, 1)) & ~unmoved(start);
  const open = inline.always(openCards(start));
  const home = atHome(start);
  const stayed = DECK & ~home & ~cells;
  const feet = inline.always(cardsOn(start, only(FLOOR)));
  // The slack may go on a longer win of the easier game, where that has any moves to pay for.
  for (let longer = 0; longer <= min(slack, extra); longer++) {
    findUsefulMoves(unmoved(start), home, extra + longer);
    useful = usefulToMove;
    if (escapes(open, stayed, home, cells, feet, usefulToSendHome, slack - longer, 0, 0))
      return false;
  }
  return true;
}
