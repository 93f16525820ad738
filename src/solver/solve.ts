import type { Position } from "../rules/position.ts";
import { Budget } from "./budget.ts";
import { findWin } from "./quick.ts";
import { bestWinInTime, shortWin } from "./shorten.ts";
import type { SolveOptions, Verdict } from "./verdict.ts";

/** Solves from any position, after its automatic moves. */
export async function solve(
  position: Position,
  options: SolveOptions = {},
  budget: Budget = new Budget(options),
): Promise<Verdict> {
  const { effort = "quick", timeLimitMs = Infinity } = options;
  const verdict = await findWin(position, budget);
  if (verdict.status !== "solved" || effort === "quick") return verdict;

  const moves = await shortWin(position, verdict.moves, budget);
  if (effort === "short") return { status: "solved", moves };
  if (effort === "par" && timeLimitMs < Infinity) {
    return { status: "solved", moves: await bestWinInTime(position, moves, budget) };
  }
  const { parFrom, shortestWin } = await import("./shortest/shortest-win.ts");
  if (effort === "par") {
    return { status: "solved", moves: (await parFrom(position, moves, budget)).moves };
  }
  const { memoryBytes } = budget;
  return { status: "solved", ...(await shortestWin(position, moves, { memoryBytes }, budget)) };
}
