// A `finish` puzzle is the end of a shortest win, from a deal whose low cards are already home.
import { rankOf, SUITS, suitOf } from "../../rules/cards.ts";
import { deal, MAX_NEW_GAME } from "../../rules/deal.ts";
import { type Move, type Step, settle } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { type Chance, shuffled } from "./chance.ts";
import { type PuzzleOptions, winWithin } from "./judge.ts";
import { tempting } from "./naive.ts";
import { optionsAt } from "./options.ts";
import type { Puzzle } from "./puzzle.ts";

/** For each grade: the moves to finish in, and about how many of each suit start at home. */
const GRADES: readonly (readonly [moves: number, home: number])[] = [
  [3, 7],
  [4, 7],
  [5, 6],
  [6, 6],
  [7, 5],
  [8, 5],
  [9, 4],
  [10, 4],
  [11, 4],
  [12, 3],
];
/** How many moves are played before the puzzle starts, so that the table has runs and full cells. */
const LEAD_IN = { least: 2, most: 6 };

function lateDeal(home: number, chance: Chance): Position {
  const dealt = deal(1 + chance(MAX_NEW_GAME));
  const counts = SUITS.map(() => home + chance(2));
  const columns = dealt.columns.map((cards) =>
    cards.filter((card) => rankOf(card) > (counts[suitOf(card)] as number)),
  );
  return settle({ ...dealt, columns, home: counts }).position;
}

/** The first of some steps that begins a win in `moves`. One of them must. */
async function firstRight(steps: Step[], moves: number, options: PuzzleOptions): Promise<Step> {
  for (const step of steps) if (await winWithin(step.position, moves - 1, options)) return step;
  throw new Error(`No move begins the win in ${moves}.`);
}

async function isTemptingMoveRight(
  position: Position,
  moves: number,
  options: PuzzleOptions,
): Promise<boolean> {
  for (const step of tempting(optionsAt(position))) {
    if (await winWithin(step.position, moves - 1, options)) return true;
  }
  return false;
}

/** The shortest win that comes first in the order of notation. */
async function solutionOf(start: Position, moves: number, options: PuzzleOptions): Promise<Move[]> {
  const solution: Move[] = [];
  for (let position = start; solution.length < moves; ) {
    const step = await firstRight(optionsAt(position), moves - solution.length, options);
    solution.push(step.move);
    position = step.position;
  }
  return solution;
}

export async function makeFinishPuzzle(
  grade: number,
  chance: Chance,
  options: PuzzleOptions,
): Promise<Puzzle> {
  const [moves, home] = GRADES[grade - 1] as (typeof GRADES)[number];
  for (;;) {
    let position = lateDeal(home, chance);
    let left = (await winWithin(position, moves + LEAD_IN.most, options))?.length ?? 0;
    if (left < moves + LEAD_IN.least) continue;
    for (; left > moves; left--) {
      ({ position } = await firstRight(shuffled(optionsAt(position), chance), left, options));
    }
    if (await isTemptingMoveRight(position, moves, options)) continue;
    const solution = await solutionOf(position, moves, options);
    return { kind: "finish", position, moves, solution };
  }
}
