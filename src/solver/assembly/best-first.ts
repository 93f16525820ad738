// The quick search, which is also the proof. It always takes the open move with the best
// estimate, keeps every listed move, and compares positions exactly. The estimate decides only
// the order, so a search that runs dry has seen every position that can be reached.
// A line also pays a toll: a little for each move, and more for each time it passed over a move
// that looked better. That draws the search out of dead ends that look promising.

import { scramble } from "./cards";
import { childEstimate, childHash, childMove, expand, hashOf, winningMove } from "./expand";
import { outOfPiles, reserve } from "./piles";
import { copyPosition, POSITION, playInto, ROOT, SPARE, samePosition } from "./position";
import {
  beginSolution,
  EXHAUSTED,
  MAX_MOVES,
  OUT_OF_ROOM,
  prependMove,
  RUNNING,
  solutionLength,
  WON,
} from "./search";

// An open move is the next in its bucket, the node it starts from, the move, its toll and hash.
const OPEN_MOVE = 16;
const BUCKETS = 2048;
const BUCKET_HEADS = memory.data(BUCKETS * 4, 16);

/** Visited positions, from 1 on. A node's spare bytes hold its parent. */
let nodes: usize = 0;
/** For each node, the move that led to it and its toll. */
let arrivals: usize = 0;
let table: usize = 0;
let tableMask: u32 = 0;
let nodeCount = 0;
let nodeLimit = 0;
let unusedOpen: usize = 0;
let openEnd: usize = 0;
let recycledOpen: usize = 0;
let bestBucket = BUCKETS;
let moveToll = 0;
let regretToll = 0;
let noiseMask: u32 = 0;
let noiseSalt: u32 = 0;

function nodeAt(node: i32): usize {
  return nodes + node * POSITION;
}

/** Returns false where an equal position is there already. */
function remember(node: i32, hash: u32): bool {
  // A slot holds a node in 23 bits, and 9 bits of its hash that spare most comparisons.
  const tag = hash & 0xff800000;
  let slot = hash & tableMask;
  for (let entry = load<u32>(table + (slot << 2)); entry; entry = load<u32>(table + (slot << 2))) {
    if ((entry ^ tag) < 0x800000 && samePosition(nodeAt(entry ^ tag), nodeAt(node))) return false;
    slot = (slot + 1) & tableMask;
  }
  store<u32>(table + (slot << 2), tag | node);
  return true;
}

function open(node: i32, toll: i32, child: i32): bool {
  let entry = recycledOpen;
  if (entry) {
    recycledOpen = load<usize>(entry);
  } else {
    if (unusedOpen === openEnd) return false;
    entry = unusedOpen;
    unusedOpen += OPEN_MOVE;
  }
  const hash = childHash(child);
  const noise = i32(((hash * noiseSalt) >> 16) & noiseMask);
  const bucket = max(0, min(BUCKETS - 1, (childEstimate(child) + toll + noise) >> 5));
  store<usize>(entry, load<usize>(bucket << 2, BUCKET_HEADS));
  store<i32>(entry, node, 4);
  store<u16>(entry, childMove(child), 8);
  store<u16>(entry, min(toll, 0xffff), 10);
  store<u32>(entry, hash, 12);
  store<usize>(bucket << 2, entry, BUCKET_HEADS);
  bestBucket = min(bestBucket, bucket);
  return true;
}

function traceWin(node: i32): i32 {
  beginSolution(winningMove);
  for (let step = node; step > 1; step = load<i32>(nodeAt(step), SPARE)) {
    if (solutionLength() === MAX_MOVES) return OUT_OF_ROOM;
    prependMove(load<u16>(arrivals + (step << 2)));
  }
  return WON;
}

function visit(node: i32): i32 {
  const children = expand(nodeAt(node));
  if (outOfPiles) return OUT_OF_ROOM;
  if (winningMove) return traceWin(node);
  let best = i32.MAX_VALUE;
  for (let child = 0; child < children; child++) best = min(best, childEstimate(child));
  const toll = moveToll + load<u16>(arrivals + (node << 2), 2);
  for (let child = 0; child < children; child++) {
    const regret = ((childEstimate(child) - best) * regretToll) >> 8;
    if (!open(node, toll + regret, child)) return OUT_OF_ROOM;
  }
  return RUNNING;
}

/** Starts from `ROOT`. See `Attempt` in ../quick.ts for the arguments. */
export function startBestFirst(
  positions: i32,
  openMoves: i32,
  perMove: i32,
  perRegret: i32,
  noise: i32,
): i32 {
  const slots = 1 << (32 - clz(positions * 2 - 1));
  table = reserve(slots * 4 + positions * (POSITION + 4) + openMoves * OPEN_MOVE);
  if (!table) return OUT_OF_ROOM;
  nodes = table + slots * 4;
  arrivals = nodes + positions * POSITION;
  unusedOpen = arrivals + positions * 4;
  openEnd = unusedOpen + openMoves * OPEN_MOVE;
  recycledOpen = 0;
  tableMask = slots - 1;
  nodeLimit = positions;
  moveToll = perMove;
  regretToll = perRegret;
  noiseMask = noise - 1;
  noiseSalt = scramble(positions) | 1;
  bestBucket = BUCKETS;
  memory.fill(table, 0, slots * 4);
  memory.fill(BUCKET_HEADS, 0, BUCKETS * 4);

  nodeCount = 2;
  copyPosition(nodeAt(1), ROOT);
  store<u32>(arrivals, 0, 4);
  remember(1, hashOf(ROOT));
  return visit(1);
}

/** Tries up to `work` more moves. */
export function continueBestFirst(work: i32): i32 {
  for (let tried = 0; tried < work; tried++) {
    while (bestBucket < BUCKETS && !load<usize>(bestBucket << 2, BUCKET_HEADS)) bestBucket++;
    if (bestBucket === BUCKETS) return EXHAUSTED;
    if (nodeCount === nodeLimit) return OUT_OF_ROOM;
    const entry = load<usize>(bestBucket << 2, BUCKET_HEADS);
    store<usize>(bestBucket << 2, load<usize>(entry), BUCKET_HEADS);
    store<usize>(entry, recycledOpen);
    recycledOpen = entry;

    const parent = load<i32>(entry, 4);
    const move = load<u16>(entry, 8);
    playInto(nodeAt(nodeCount), nodeAt(parent), move);
    if (!remember(nodeCount, load<u32>(entry, 12))) continue;
    const node = nodeCount++;
    store<i32>(nodeAt(node), parent, SPARE);
    store<u16>(arrivals + (node << 2), move);
    store<u16>(arrivals + (node << 2), load<u16>(entry, 10), 2);
    const outcome = visit(node);
    if (outcome !== RUNNING) return outcome;
  }
  return RUNNING;
}
