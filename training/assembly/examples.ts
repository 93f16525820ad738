// Makes lessons by self-play. A lesson comes from one level of a beam search that won: the
// position that led to the win, and some of its rivals on that level, which did not.

import {
  beamMember,
  continueLevel,
  LEVEL_DONE,
  levelSize,
  nextLevel,
  openLevel,
  startBeam,
} from "../../src/solver/assembly/beam";
import { countHome } from "../../src/solver/assembly/cards";
import { childMove, expand, outputForEmpty } from "../../src/solver/assembly/expand";
import { listCell, listColumn, listHome } from "../../src/solver/assembly/features";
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
  samePosition,
} from "../../src/solver/assembly/position";
import { RUNNING, SOLUTION, solutionLength, WON } from "../../src/solver/assembly/search";
import { randomBelow } from "./random";

export const RIVALS = 3;
// An example is its foundations, its output layer, then each pile's length and cards.
const EXAMPLE = 72;
// A lesson is the winner's moves left, its number of examples, then those, the winner first.
const LESSON = 8 + (RIVALS + 1) * EXAMPLE;
const KEPT = 1 << 20;
/** They lie well past anything that the beams here reserve. */
const LESSONS: usize = 64 << 20;
memory.grow(i32((LESSONS + KEPT * LESSON) >> 16));

const MAX_LEVELS = 100;
const MAX_RETRY_WIDTH = 50;
const DRAWS = 2;
const PICKS = RIVALS * DRAWS;
const PICKED = memory.data(MAX_LEVELS * PICKS * POSITION, 16);
const SCRATCH = memory.data(POSITION, 16);
let made = 0;

export function lessonsMade(): i32 {
  return made;
}

export function randomLesson(): usize {
  return LESSONS + ((made - 1 - randomBelow(min(made >> 1, KEPT))) % KEPT) * LESSON;
}

export function movesLeftIn(lesson: usize): i32 {
  return load<i32>(lesson);
}

export function examplesIn(lesson: usize): i32 {
  return load<i32>(lesson, 4);
}

/** Adds an example's features to the list, and returns its output layer. */
export function listExample(lesson: usize, index: i32): i32 {
  const example = lesson + 8 + index * EXAMPLE;
  for (let suit = 0; suit < 4; suit++) listHome(suit, countHome(load<u32>(example), suit));
  for (let pile = 0, at = example + 5; pile < PILES; pile++) {
    const count = i32(load<u8>(at++));
    if (pile < COLUMNS) listColumn(at, count);
    else if (count) listCell(load<u8>(at));
    at += count;
  }
  return load<u8>(example, 4);
}

function addExample(lesson: usize, position: usize): void {
  const example = lesson + 8 + examplesIn(lesson) * EXAMPLE;
  store<i32>(lesson, examplesIn(lesson) + 1, 4);
  store<u32>(example, homeOf(position));
  store<u8>(example, outputForEmpty(emptyPiles(position)), 4);
  for (let pile = 0, at = example + 5; pile < PILES; pile++) {
    const count = spell(pileAt(position, pile), at + 1);
    store<u8>(at, count);
    at += count + 1;
  }
}

function addLesson(winner: usize, movesLeft: i32, rivals: usize): void {
  const lesson = LESSONS + (made++ % KEPT) * LESSON;
  store<i32>(lesson, movesLeft);
  store<i32>(lesson, 0, 4);
  addExample(lesson, winner);
  for (let index = 0; index < RIVALS; index++) {
    const rival = rivals + index * POSITION;
    if (!samePosition(rival, winner)) addExample(lesson, rival);
  }
}

function playAtRandom(position: usize): void {
  const children = expand(position);
  if (children === 0) return;
  playInto(SCRATCH, position, childMove(randomBelow(children)));
  if (!isWon(SCRATCH)) copyPosition(position, SCRATCH);
}

/** Searches from `ROOT`, and keeps random members of each level. */
function searchAndPick(width: i32): bool {
  let outcome = startBeam(ROOT, width);
  for (let level = 0; level < MAX_LEVELS && outcome === RUNNING; level++) {
    for (let pick = 0; pick < PICKS; pick++) {
      copyPosition(
        PICKED + (level * PICKS + pick) * POSITION,
        beamMember(randomBelow(levelSize())),
      );
    }
    openLevel(width);
    outcome = continueLevel(width);
    if (outcome === LEVEL_DONE) outcome = nextLevel();
  }
  return outcome === WON;
}

/** Adds lessons from the deal in `ROOT`. Returns the length of the win, or 0 if none was found. */
export function studyDeal(width: i32): i32 {
  // Players ask for hints in positions that no good search would reach.
  if (randomBelow(8) === 0) for (let left = randomBelow(8); left > 0; left--) playAtRandom(ROOT);
  // The deals that defeat the beam have the most to teach, so it widens for them.
  for (let wider = width; !searchAndPick(wider); wider *= 3) if (wider > MAX_RETRY_WIDTH) return 0;
  const length = solutionLength();
  for (let level = 1; level < length; level++) {
    playInto(SCRATCH, ROOT, load<u16>((length - level) << 1, SOLUTION));
    copyPosition(ROOT, SCRATCH);
    for (let draw = 0; draw < DRAWS; draw++) {
      addLesson(ROOT, length - level, PICKED + (level * PICKS + draw * RIVALS) * POSITION);
    }
  }
  return length;
}
