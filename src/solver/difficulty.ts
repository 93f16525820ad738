import { type Position, withCells } from "../rules/position.ts";
import { solve } from "./solve.ts";
import type { SolveOptions } from "./verdict.ts";

export type Difficulty = "easy" | "medium" | "hard";

const LEVELS: readonly [cells: number, level: Difficulty][] = [
  [1, "easy"],
  [2, "medium"],
  [4, "hard"],
];

/**
 * Rates a fresh deal by the fewest free cells that win it: at most one is easy, two is medium,
 * and more is hard. Gives nothing for a deal that cannot be won, or where a search ran out.
 */
export async function difficultyOf(
  dealt: Position,
  options: Pick<SolveOptions, "signal" | "timeLimitMs"> = {},
): Promise<Difficulty | undefined> {
  for (const [cells, level] of LEVELS) {
    const { status } = await solve(withCells(dealt, cells), options);
    if (status !== "unwinnable") return status === "solved" ? level : undefined;
  }
  return undefined;
}
