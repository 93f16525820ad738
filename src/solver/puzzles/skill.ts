// The puzzles that train one skill each: empty a column, dig out a card, clear the cells.
import { cardOf, SUITS } from "../../rules/cards.ts";
import type { Step } from "../../rules/play.ts";
import { isWon, type Position } from "../../rules/position.ts";
import { Budget } from "../budget.ts";
import { Bound } from "./bound.ts";
import { type Chance, shuffled } from "./chance.ts";
import { findCombination } from "./combination.ts";
import { emptyCellsIn, emptyColumnsIn, type Goal, isReached } from "./goal.ts";
import type { PuzzleOptions } from "./judge.ts";
import { tempting } from "./naive.ts";
import { optionsAt } from "./options.ts";
import { plausibleGame } from "./plausible-play.ts";
import type { Puzzle, SkillKind } from "./puzzle.ts";

/** The fewest and the most moves of a solution, for grades 1 to 10. */
const MOVES: Readonly<Record<SkillKind, { least: number[]; most: number[] }>> = {
  empty: { least: [2, 2, 3, 3, 3, 4, 4, 5, 5, 6], most: [2, 3, 3, 3, 4, 4, 5, 5, 6, 6] },
  clear: { least: [2, 2, 3, 3, 3, 4, 4, 5, 5, 6], most: [2, 3, 3, 3, 4, 4, 5, 5, 6, 6] },
  dig: { least: [2, 3, 4, 4, 4, 5, 5, 6, 6, 7], most: [2, 3, 4, 4, 5, 5, 6, 6, 7, 8] },
};
/** Up to this grade, going straight for the goal may be right. */
const LAST_PLAIN_GRADE = 3;
/** A solution is sought where the goal seems at most so many moves nearer than it is. */
const MOST_HIDDEN = { empty: 3, clear: 2, dig: 2 };
const FIRST_MOVE = 5;
const LEAST_OPTIONS = 3;
/** A solution that hides among more positions than this is not one that a person can see. */
const MOST_POSITIONS = 150;

function goalsAt(position: Position, kind: SkillKind): (Goal & { kind: SkillKind })[] {
  if (kind === "empty") return [{ kind, position }];
  if (kind === "clear") return emptyCellsIn(position) <= 2 ? [{ kind, position }] : [];
  return SUITS.map((suit) => cardOf((position.home[suit] as number) + 1, suit))
    .filter((card) => position.columns.some((cards) => cards.slice(0, -1).includes(card)))
    .map((card) => ({ kind, position, card }));
}

/** Whether it is enough always to make the move that brings the goal nearest. */
function isStraightforward(goal: Goal, bound: Bound, moves: number): boolean {
  let { position } = goal;
  for (let left = moves; left > 0; left--) {
    const steps = optionsAt(position);
    if (steps.some((step) => isReached(goal, step.position))) return true;
    const distances = steps.map((step) => bound.at(step.position));
    const nearest = Math.min(...distances);
    const [step] = tempting(steps.filter((_, index) => distances[index] === nearest));
    if (!step || nearest >= left) return false;
    ({ position } = step);
  }
  return false;
}

async function solutionOf(
  goal: Goal & { kind: SkillKind },
  grade: number,
  options: PuzzleOptions,
): Promise<Step[] | undefined> {
  const { position, kind } = goal;
  const [least, moves] = [MOVES[kind].least[grade - 1], MOVES[kind].most[grade - 1]] as [
    number,
    number,
  ];
  const bound = new Bound(goal, position, moves);
  const hidden = moves - bound.at(position);
  if (hidden < 0 || hidden > MOST_HIDDEN[kind]) return undefined;
  const line = await findCombination(goal, position, {
    ...options,
    moves,
    positions: MOST_POSITIONS,
  });
  if (!line || line.length < least) return undefined;
  const end = (line.at(-1) as Step).position;
  const overshoots = goal.kind === "empty" && emptyColumnsIn(end) > emptyColumnsIn(position) + 1;
  const isTooPlain = grade > LAST_PLAIN_GRADE && isStraightforward(goal, bound, line.length);
  return overshoots || isWon(end) || isTooPlain ? undefined : line;
}

export async function makeSkillPuzzle(
  kind: SkillKind,
  grade: number,
  chance: Chance,
  options: PuzzleOptions,
): Promise<Puzzle> {
  const budget = new Budget(options);
  for (;;) {
    await budget.allowsMore();
    const turns = [...plausibleGame(chance)].filter(
      ({ made, liked }) => made >= FIRST_MOVE && liked.length >= LEAST_OPTIONS,
    );
    for (const { position } of shuffled(turns, chance)) {
      for (const goal of shuffled(goalsAt(position, kind), chance)) {
        const line = await solutionOf(goal, grade, options);
        if (line) return { ...goal, moves: line.length, solution: line.map(({ move }) => move) };
      }
    }
  }
}
