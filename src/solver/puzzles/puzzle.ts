// What a puzzle is. Reading this loads no solver.
import type { Move } from "../../rules/play.ts";
import type { Goal } from "./goal.ts";

export const PUZZLE_KINDS = ["save", "finish", "empty", "dig", "clear"] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];
export type SkillKind = Exclude<PuzzleKind, "save" | "finish">;

/** Reach a goal, and leave a game that can be won. No line does both in fewer than `moves`. */
export type Puzzle = Goal & {
  readonly moves: number;
  readonly solution: readonly Move[];
  /**
   * In a `save` puzzle, every first move that leaves a win: to the leftmost of several empty piles,
   * and none that only swaps two piles.
   */
  readonly answers?: readonly Move[];
};

export const MAX_PUZZLE = 1_000_000_000;
export const GRADES = 10;
const FIRST_RATING = 600;
const RATING_PER_GRADE = 200;

export function isPuzzleNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= MAX_PUZZLE;
}

/** From 1, the easiest, to 10: the number's last digit, with 0 for 10. */
export function gradeOf(number: number): number {
  return ((number - 1) % GRADES) + 1;
}

/** The puzzles of one grade, counted from 0. */
export function puzzleNumber(grade: number, index: number): number {
  return ((index * GRADES + grade - 1) % MAX_PUZZLE) + 1;
}

/** A grade on the scale of a player's Elo rating. The steps are even, and not fitted to players. */
export function ratingOf(number: number): number {
  return FIRST_RATING + (gradeOf(number) - 1) * RATING_PER_GRADE;
}

/** The grade that is nearest to a player's rating. */
export function gradeFor(rating: number): number {
  const grade = Math.round((rating - FIRST_RATING) / RATING_PER_GRADE) + 1;
  return Math.max(1, Math.min(GRADES, grade));
}
