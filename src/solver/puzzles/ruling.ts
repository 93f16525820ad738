// Judges a player's way through a puzzle. Any line that does the task is right.
import type { Move, Step } from "../../rules/play.ts";
import { cardsIn, isCell, type Position } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import { solve } from "../solve.ts";
import { type CombinationLimits, findCombination } from "./combination.ts";
import { type DeadEnd, deadEndAt } from "./dead-end.ts";
import { type Goal, isReached } from "./goal.ts";
import { canBeWon, type PuzzleOptions, undecided, winWithin } from "./judge.ts";
import { optionsAt } from "./options.ts";

export type Ruling =
  /** `rest` reaches the goal from here, and is empty once that is done. */
  | { readonly status: "right"; readonly rest: readonly Move[] }
  | { readonly status: "lost"; readonly deadEnd: DeadEnd }
  /** `extra` is by how many moves the goal is missed, unless that is a lot. */
  | { readonly status: "slow"; readonly extra: number | undefined };

const SHORT_WAY_OUT = { moves: 9, positions: 1000 };
const MOST_EXTRA = 2;
const POSITIONS_FOR_EXTRA = 1500;

/** The shortest way to a goal, if one is found within the limits. */
async function wayWithin(
  goal: Goal,
  from: Position,
  limits: CombinationLimits,
): Promise<readonly Move[] | undefined> {
  if (goal.kind === "finish") return (await winWithin(from, limits.moves, limits)) ?? undefined;
  return (await findCombination(goal, from, limits))?.map(({ move }) => move);
}

/** The shortest way out of danger, or where that is far, the start of a short win. */
async function wayOut(
  goal: Goal,
  from: Position,
  options: PuzzleOptions,
): Promise<readonly Move[]> {
  const shortest = await wayWithin(goal, from, { ...options, ...SHORT_WAY_OUT });
  if (shortest) return shortest;
  const verdict = await solve(from, { ...options, effort: "short" });
  if (verdict.status !== "solved") throw undecided();
  const last = replay(from, verdict.moves).steps.findIndex(({ position }) =>
    isReached(goal, position),
  );
  return verdict.moves.slice(0, last + 1);
}

/** Judges the position that a move has led to. To save a game, a player may take any number of moves. */
export async function ruleOn(
  goal: Goal,
  position: Position,
  movesLeft: number,
  options: PuzzleOptions = {},
): Promise<Ruling> {
  if (!(await canBeWon(position, options))) return { status: "lost", deadEnd: deadEndAt(position) };
  if (goal.kind === "save") return { status: "right", rest: await wayOut(goal, position, options) };
  const rest = await wayWithin(goal, position, { ...options, moves: movesLeft });
  if (rest) return { status: "right", rest };
  const longer = await wayWithin(goal, position, {
    ...options,
    moves: movesLeft + MOST_EXTRA,
    positions: POSITIONS_FOR_EXTRA,
  });
  return { status: "slow", extra: longer ? longer.length - movesLeft : undefined };
}

/** How many moves a goal is away, and the first of them. */
export type Way =
  | { readonly status: "open"; readonly moves: number; readonly next: Step | undefined }
  | { readonly status: "lost" | "far" };

/** A lesson's goal is a few moves away, and seldom much further after a detour. */
const NEARBY = { moves: 12, positions: 1500 };

/** Of the shortest ways, the one that a beginner would expect: home, a card, a column, then a cell. */
export async function plainestWay(
  goal: Goal,
  from: Position,
  options: PuzzleOptions = {},
): Promise<Way> {
  if (!(await canBeWon(from, options))) return { status: "lost" };
  let way: readonly Move[] | undefined;
  // A tight limit on moves rules out most positions, so it is raised one move at a time.
  for (let moves = 0; !way && moves <= NEARBY.moves; moves++) {
    if (goal.kind === "finish") way = await wayWithin(goal, from, { ...options, moves });
    else {
      const found = await findCombination(goal, from, { ...options, ...NEARBY, moves });
      if (found === undefined) break;
      way = found?.map(({ move }) => move);
    }
  }
  if (!way) return { status: "far" };
  const moves = way.length;
  const oddness = ({ move: { to } }: Step): number =>
    to === "h" ? 0 : isCell(to) ? 3 : cardsIn(from, to).length > 0 ? 1 : 2;
  for (const next of moves > 0 ? optionsAt(from).sort((a, b) => oddness(a) - oddness(b)) : []) {
    const rest = await wayWithin(goal, next.position, { ...options, moves: moves - 1 });
    if (rest) return { status: "open", moves, next };
  }
  return { status: "open", moves, next: undefined };
}
