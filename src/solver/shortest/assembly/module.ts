// The search for a win in at most so many moves: depth first, in passes that share one table.

import { extraMoves, MEMO_BYTES, prepareBound } from "./bound";
import { expand, MAX_CHILDREN } from "./expand";
import { isJammed, spacesIn } from "./jam";
import {
  depthOf,
  extraOf,
  isExpanded,
  lastPlace,
  leastWin,
  markExpanded,
  moveCount,
  movedCard,
  parentOf,
  setCosts,
} from "./node";
import { atHome, CELL, FLOOR, POSITION, prepareKeys, readPosition, unmoved } from "./position";
import { DECK, toRules } from "./rules";
import { beginPass, growIfCrowded, isNews, MAX_DEPTH, openTable, reserve, touch } from "./table";

export { setRules } from "./rules";
export { capacity } from "./table";

const RUNNING = 0;
const WON = 1;
const EXHAUSTED = 2;

export const MAX_MOVES = MAX_DEPTH;
/** For each card, what it lies on. */
export const INPUT = memory.data(52);
/** For each move of a win, the card and its new place. */
export const WIN = memory.data(MAX_DEPTH * 2);
/** The nodes that have been tested for a jam since the position was loaded. */
export let searched: f64 = 0;
/** Only keeps the compiler from dropping the reads that fetch buckets early. */
export let touched: u32 = 0;

const ROOT = memory.data(POSITION, 64);
const MEMOS: usize = (__heap_base + 63) & ~63;
const STACK = MEMOS + MEMO_BYTES;
const TABLE = STACK + (MAX_DEPTH + 1) * MAX_CHILDREN * POSITION;

let end: usize = 0;
let limit = 0;
let rootBound = 0;

/** Returns the bound of the position in INPUT, or -1 if there is no memory to search it. */
export function loadRoot(memoryBytes: f64): i32 {
  if (!reserve(TABLE) || !openTable(TABLE, u64(memoryBytes))) return -1;
  prepareKeys();
  readPosition(ROOT, INPUT);
  prepareBound(ROOT, MEMOS);
  setCosts(ROOT, 0, extraMoves(unmoved(ROOT), atHome(ROOT), 0));
  searched = 0;
  rootBound = leastWin(ROOT);
  return rootBound;
}

export function startPass(mostMoves: i32): void {
  limit = mostMoves;
  beginPass();
  memory.copy(STACK, ROOT, POSITION);
  end = STACK + POSITION;
}

export let winLength = 0;

function writeWin(won: usize): void {
  winLength = depthOf(won);
  let at = WIN + winLength * 2;
  for (let node = won; parentOf(node); node = parentOf(node)) {
    for (let index = moveCount(node) - 1; index >= 0; index--) {
      at -= 2;
      store<u8>(at, toRules(movedCard(node, index)));
      const place = index === moveCount(node) - 1 ? lastPlace(node) : CELL;
      store<u8>(at, place < FLOOR ? toRules(place) : place, 1);
    }
  }
}

/** With no more to spare than this, finding a jam is quicker than looking in the table. */
const CHEAP_JAM = 1;

function isTight(node: usize): bool {
  return spacesIn(node) + limit - leastWin(node) <= CHEAP_JAM;
}

function isStuck(node: usize): bool {
  searched++;
  return isJammed(node, extraOf(node), limit - leastWin(node));
}

/** Marks the children from `first` on that need no search. */
function sift(first: usize): void {
  for (let child = first; child < end; child += POSITION) {
    if (isTight(child) && isStuck(child)) markExpanded(child);
  }
  for (let child = first; child < end; child += POSITION) {
    if (!isExpanded(child)) touched ^= touch(child);
  }
  for (let child = first; child < end; child += POSITION) {
    if (isExpanded(child)) continue;
    if (!isNews(child, depthOf(child), leastWin(child) - rootBound)) markExpanded(child);
  }
}

/** Searches about `work` more nodes. */
export function continuePass(work: i32): i32 {
  for (const until = searched + work; searched < until; ) {
    if (end === STACK) return EXHAUSTED;
    const node = end - POSITION;
    if (isExpanded(node)) {
      end = node;
      continue;
    }
    if (atHome(node) === DECK) {
      writeWin(node);
      return WON;
    }
    markExpanded(node);
    if (isStuck(node)) continue;
    growIfCrowded();
    const first = end;
    end = expand(node, first, limit);
    sift(first);
  }
  return RUNNING;
}
