import { type Position, withCells } from "../rules/position.ts";
import { variantOf } from "../rules/variants.ts";
import { Budget } from "./budget.ts";
import { LEVELS, type Level } from "./levels.ts";
import { findWin } from "./quick.ts";
import type { SolveOptions, Verdict } from "./verdict.ts";

export interface Rating {
  /** The fewest free cells that win. Null where a search ran out, or no number of cells wins. */
  readonly fewestCells: number | null;
  readonly level: Level | "unwinnable" | "unknown";
}

type Limits = Omit<SolveOptions, "effort">;

const mostCellsOf = (level: Level): number => LEVELS.indexOf(level) + 1;

function levelFor(cells: number): Rating["level"] {
  return LEVELS.find((name) => cells <= mostCellsOf(name)) ?? "unwinnable";
}

/** Whether the number of cells can vary in this game, which is what a level rests on. */
export function canBeRated(position: Position): boolean {
  const { least, most } = variantOf(position).cells;
  return least < most;
}

/** Rates a position by the fewest free cells that win it. The time limit is for all its searches. */
export async function rate(position: Position, limits: Limits = {}): Promise<Rating> {
  const budget = new Budget(limits);
  const { most } = variantOf(position).cells;
  // No smaller number wins. A loss with more cells settles a search that ran out with fewer.
  let least = position.cells.filter((card) => card !== null).length;
  let cells = least;
  for (; cells <= most; cells++) {
    const { status } = await findWin(withCells(position, cells), budget);
    if (status === "solved") break;
    if (status === "unwinnable") least = cells + 1;
  }
  return {
    fewestCells: least === cells && cells <= most ? cells : null,
    level: levelFor(least) === levelFor(cells) ? levelFor(cells) : "unknown",
  };
}

const statusAt = async (
  dealt: Position,
  level: Level,
  limits: Limits,
): Promise<Verdict["status"]> =>
  (await findWin(withCells(dealt, mostCellsOf(level)), new Budget(limits))).status;

/**
 * The level of a fresh deal, in fewer searches than `rate`. Gives nothing for a deal that cannot be
 * won or rated, or where a search ran out. The time limit is for each search.
 */
export async function levelOf(dealt: Position, limits: Limits = {}): Promise<Level | undefined> {
  if (!canBeRated(dealt)) return undefined;
  for (const level of LEVELS) {
    const status = await statusAt(dealt, level, limits);
    if (status !== "unwinnable") return status === "solved" ? level : undefined;
  }
  return undefined;
}

/**
 * Whether `levelOf` would give this level. It proves one loss at most, and a search for an expert
 * deal, which passes over some two hundred others, spends one quick win on each of them.
 */
export async function hasLevel(
  dealt: Position,
  level: Level,
  limits: Limits = {},
): Promise<boolean> {
  if (!canBeRated(dealt)) return false;
  const easier = LEVELS[LEVELS.indexOf(level) - 1];
  if (easier && (await statusAt(dealt, easier, limits)) !== "unwinnable") return false;
  return (await statusAt(dealt, level, limits)) === "solved";
}
