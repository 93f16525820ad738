// Puzzles are shared by number, so a number gives the same puzzle in every release. Only the seeded
// chance, the rules and proved facts may steer this folder: no estimate, limit or order of search.
import { gameError } from "../../rules/english.ts";
import { type Chance, seededChance } from "./chance.ts";
import { makeFinishPuzzle } from "./finish.ts";
import type { PuzzleOptions } from "./judge.ts";
import { gradeOf, isPuzzleNumber, MAX_PUZZLE, type Puzzle, type PuzzleKind } from "./puzzle.ts";
import { makeSavePuzzle } from "./save.ts";
import { makeSkillPuzzle } from "./skill.ts";

const SEED_OFFSETS: Readonly<Record<PuzzleKind, number>> = {
  finish: 0,
  save: 0.7e9,
  empty: 1.4e9,
  dig: 2.1e9,
  clear: 2.8e9,
};

function make(
  kind: PuzzleKind,
  grade: number,
  chance: Chance,
  options: PuzzleOptions,
): Promise<Puzzle> {
  if (kind === "save") return makeSavePuzzle(grade, chance, options);
  if (kind === "finish") return makeFinishPuzzle(grade, chance, options);
  return makeSkillPuzzle(kind, grade, chance, options);
}

export async function makePuzzle(
  number: number,
  kind: PuzzleKind,
  options: PuzzleOptions = {},
): Promise<Puzzle> {
  if (!isPuzzleNumber(number)) {
    const word = `${number}`;
    throw gameError({ code: "out_of_range", name: "puzzle", word, least: 1, most: MAX_PUZZLE });
  }
  // The kinds of one number draw on different games.
  const seed = number + SEED_OFFSETS[kind];
  return make(kind, gradeOf(number), seededChance(seed), options);
}
