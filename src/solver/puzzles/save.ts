// A `save` puzzle is a tight spot in a game, where the natural move loses.
import type { Move } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { Budget } from "../budget.ts";
import { solve } from "../solve.ts";
import type { Chance } from "./chance.ts";
import { findCombination } from "./combination.ts";
import { reachable } from "./dead-end.ts";
import { isReached, spaceIn } from "./goal.ts";
import { canBeWon, type PuzzleOptions } from "./judge.ts";
import { tempting, uncovering } from "./naive.ts";
import { isReversible, optionsAt } from "./options.ts";
import { plausibleGame } from "./plausible-play.ts";
import type { Puzzle } from "./puzzle.ts";

/** For each grade, the fewest moves of the way out. */
const GRADES: readonly (readonly [least: number, most: number])[] = [
  [2, 3],
  [2, 4],
  [3, 4],
  [2, 4],
  [3, 5],
  [4, 6],
  [4, 7],
  [5, 8],
  [5, 9],
  [6, 9],
];
/** Up to this grade, it may be right to uncover a place to build. */
const LAST_PLAIN_GRADE = 3;
const LEAST_OPTIONS = 3;
const MOST_ANSWERS = 2 / 3;
/** In so many puzzles of five the cells are full, so that the answer is no move to a cell. */
const FULL_IN_FIVE = 3;
/** The natural move leaves at most so many positions, so that a player can see why it loses. */
const DEAD_END = 30;
const FIRST_MOVE = 4;
/** The last move before the puzzle is any of so many that the player likes best. */
const LIKELY_MOVES = 6;
/** A way out that hides among more positions than this is not one that a person can see. */
const MOST_POSITIONS = 300;

async function puzzleAt(
  position: Position,
  grade: number,
  options: PuzzleOptions,
): Promise<Puzzle | undefined> {
  const steps = optionsAt(position);
  if (steps.length < LEAST_OPTIONS) return undefined;
  const natural = tempting(steps);
  const traps = [...natural, ...(grade > LAST_PLAIN_GRADE ? uncovering(steps) : [])];
  if (steps.every((step) => traps.includes(step))) return undefined;
  const goal = { kind: "save", position } as const;
  // A move that can be taken back loses nothing.
  if (traps.some((step) => isReversible(position, step))) return undefined;
  const isSafe = (later: Position): boolean => isReached(goal, later);
  if (!natural.every((step) => reachable(step.position, DEAD_END, isSafe))) return undefined;

  const [least, most] = GRADES[grade - 1] as (typeof GRADES)[number];
  const line = await findCombination(goal, position, {
    ...options,
    moves: most,
    positions: MOST_POSITIONS,
  });
  if (!line || line.length < least) return undefined;
  const answers: Move[] = [];
  for (const step of steps) {
    if (natural.includes(step) || !(await canBeWon(step.position, options))) continue;
    if (traps.includes(step) || answers.push(step.move) > steps.length * MOST_ANSWERS)
      return undefined;
  }
  return { ...goal, answers, moves: line.length, solution: line.map(({ move }) => move) };
}

export async function makeSavePuzzle(
  grade: number,
  chance: Chance,
  options: PuzzleOptions,
): Promise<Puzzle> {
  const room = chance(5) < FULL_IN_FIVE ? 0 : 1;
  const budget = new Budget(options);
  for (;;) {
    await budget.allowsMore();
    for (const { made, liked } of plausibleGame(chance)) {
      if (made < FIRST_MOVE) continue;
      for (const { position } of liked.slice(0, LIKELY_MOVES)) {
        if (spaceIn(position) > room) continue;
        const puzzle = await puzzleAt(position, grade, options);
        if (puzzle) return puzzle;
      }
    }
  }
}

/**
 * The moves that keep the win at a position of any game, such as the one before a player's losing
 * move. Null where no move loses, no move wins, or the solver cannot tell of some move.
 */
export async function answersAt(
  position: Position,
  options: PuzzleOptions = {},
): Promise<Move[] | null> {
  const steps = optionsAt(position);
  const answers: Move[] = [];
  for (const step of steps) {
    const { status } = await solve(step.position, options);
    if (status === "unknown") return null;
    if (status === "solved") answers.push(step.move);
  }
  return answers.length > 0 && answers.length < steps.length ? answers : null;
}
