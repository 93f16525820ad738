// A node of the search: a position, and how the search came to it.

import { forced } from "./bound";
import { SEARCH_FIELDS, unmoved } from "./position";
import { sizeOf } from "./rules";

const PARENT = SEARCH_FIELDS;
const DEPTH = PARENT + 4;
const EXTRA = DEPTH + 1;
const IS_EXPANDED = EXTRA + 1;
/** The moves from the parent: all but the last are to cells. */
const MOVE_COUNT = IS_EXPANDED + 1;
const LAST_PLACE = MOVE_COUNT + 1;
const MOVED_CARDS = LAST_PLACE + 1;

export function beginNode(node: usize, parent: usize): void {
  store<u64>(node, parent, PARENT);
}

export function parentOf(node: usize): usize {
  return load<u32>(node, PARENT);
}

/** The number of moves from the start. */
export function depthOf(node: usize): i32 {
  return load<u8>(node, DEPTH);
}

/** The part of the bound that is not one for each forced card. */
export function extraOf(node: usize): i32 {
  return load<u8>(node, EXTRA);
}

export function setCosts(node: usize, depth: i32, extra: i32): void {
  store<u8>(node, depth, DEPTH);
  store<u8>(node, extra, EXTRA);
}

/** No win that passes through the node is shorter than this. */
export function leastWin(node: usize): i32 {
  return depthOf(node) + sizeOf(unmoved(node) & forced) + extraOf(node);
}

export function isExpanded(node: usize): bool {
  return load<bool>(node, IS_EXPANDED);
}

export function markExpanded(node: usize): void {
  store<bool>(node, true, IS_EXPANDED);
}

export function moveCount(node: usize): i32 {
  return load<u8>(node, MOVE_COUNT);
}

export function movedCard(node: usize, index: i32): i32 {
  return load<u8>(node + index, MOVED_CARDS);
}

export function lastPlace(node: usize): i32 {
  return load<u8>(node, LAST_PLACE);
}

export function noteMove(node: usize, card: i32, place: i32): void {
  store<u8>(node + moveCount(node), card, MOVED_CARDS);
  store<u8>(node, moveCount(node) + 1, MOVE_COUNT);
  store<u8>(node, place, LAST_PLACE);
}
