// Makes training examples by self-play: positions that a beam search meets, each labelled with
// what a short search from it finds, the moves it made plus the estimate where it stopped.

import {
  beamMember,
  bestEstimate,
  continueLevel,
  LEVEL_DONE,
  levelSize,
  nextLevel,
  openLevel,
  startBeam,
} from "../../src/solver/assembly/beam";
import { countHome } from "../../src/solver/assembly/cards";
import { childMove, expand, outputForEmpty } from "../../src/solver/assembly/expand";
import { clearList, listCell, listColumn, listHome } from "../../src/solver/assembly/features";
import { MOVE } from "../../src/solver/assembly/network";
import { spell } from "../../src/solver/assembly/piles";
import {
  COLUMNS,
  copyPosition,
  emptyPiles,
  homeOf,
  isWon,
  PILES,
  POSITION,
  pileAt,
  playInto,
  ROOT,
} from "../../src/solver/assembly/position";
import { RUNNING, WON } from "../../src/solver/assembly/search";
import { randomBelow } from "./random";

// An example is its label, its foundations, its output layer, then each pile's length and cards.
const EXAMPLE = 80;
const KEPT = 1 << 19;
/** They lie well past anything that the narrow beams here reserve. */
const EXAMPLES: usize = 64 << 20;
memory.grow(i32((EXAMPLES + KEPT * EXAMPLE) >> 16));
const MAX_LEVELS = 70;
const PICKS_PER_LEVEL = 2;
const PICKED = memory.data(MAX_LEVELS * PICKS_PER_LEVEL * POSITION, 16);
const SCRATCH = memory.data(POSITION, 16);
let made = 0;

export function examplesMade(): i32 {
  return made;
}

export function randomExample(): usize {
  return EXAMPLES + randomBelow(min(made, KEPT)) * EXAMPLE;
}

export function labelOf(example: usize): f32 {
  return load<f32>(example);
}

export function outputOf(example: usize): i32 {
  return load<u8>(example, 8);
}

export function listExample(example: usize): void {
  clearList();
  for (let suit = 0; suit < 4; suit++) listHome(suit, countHome(load<u32>(example, 4), suit));
  for (let pile = 0, at = example + 9; pile < PILES; pile++) {
    const count = i32(load<u8>(at++));
    if (pile < COLUMNS) listColumn(at, count);
    else if (count) listCell(load<u8>(at));
    at += count;
  }
}

function keep(position: usize, label: f32): void {
  const example = EXAMPLES + (made++ % KEPT) * EXAMPLE;
  store<f32>(example, label);
  store<u32>(example, homeOf(position), 4);
  store<u8>(example, outputForEmpty(emptyPiles(position)), 8);
  for (let pile = 0, at = example + 9; pile < PILES; pile++) {
    const count = spell(pileAt(position, pile), at + 1);
    store<u8>(at, count);
    at += count + 1;
  }
}

function advance(width: i32): i32 {
  openLevel(width);
  const outcome = continueLevel(width);
  return outcome === LEVEL_DONE ? nextLevel() : outcome;
}

function playAtRandom(position: usize): void {
  const children = expand(position);
  if (children === 0) return;
  playInto(SCRATCH, position, childMove(randomBelow(children)));
  if (!isWon(SCRATCH)) copyPosition(position, SCRATCH);
}

/** A dead end counts as one move for each card still out, and `deadEndCost` more. */
function lookAhead(position: usize, width: i32, depth: i32, deadEndCost: i32): f32 {
  const cardsOut = 52 - i32((homeOf(position) * 0x01010101) >> 24);
  const deadEnd = f32(cardsOut) + f32(deadEndCost);
  startBeam(position, width);
  for (let moves = 1; moves <= depth; moves++) {
    const outcome = advance(width);
    if (outcome === WON) return f32(moves);
    if (outcome !== RUNNING) return deadEnd;
  }
  return min(deadEnd, f32(depth) + max(f32(1), f32(bestEstimate()) / f32(MOVE)));
}

/** Adds examples from the deal in `ROOT`. */
export function studyDeal(playWidth: i32, width: i32, depth: i32, deadEndCost: i32): void {
  // Players ask for hints in positions that no good search would reach.
  if (randomBelow(4) === 0) for (let left = randomBelow(8); left > 0; left--) playAtRandom(ROOT);
  startBeam(ROOT, playWidth);
  let picked = 0;
  for (let level = 0; level < MAX_LEVELS; level++) {
    for (let pick = 0; pick < PICKS_PER_LEVEL; pick++) {
      copyPosition(PICKED + picked++ * POSITION, beamMember(randomBelow(levelSize())));
    }
    if (advance(playWidth) !== RUNNING) break;
  }
  for (let index = 0; index < picked; index++) {
    const position = PICKED + index * POSITION;
    // The search also has to judge the moves that it should not make.
    if (index & 1) playAtRandom(position);
    keep(position, lookAhead(position, width, depth, deadEndCost));
  }
}
