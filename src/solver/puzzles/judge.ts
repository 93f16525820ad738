import type { Move } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { Budget } from "../budget.ts";
import { deepen } from "../shortest/deepen.ts";
import { solve } from "../solve.ts";
import type { SolveOptions } from "../verdict.ts";

export type PuzzleOptions = Pick<SolveOptions, "signal">;

const MEMORY_BYTES = 100e6;

/** A puzzle rests on proved facts alone. To skip a position that is not proved would change it. */
export const undecided = (): Error => new Error("The solver ran out of memory on a puzzle.");

export async function canBeWon(position: Position, { signal }: PuzzleOptions): Promise<boolean> {
  const { status } = await solve(position, { signal });
  if (status === "unknown") throw undecided();
  return status === "solved";
}

/** A shortest win, or null where every win takes more than `mostMoves`. */
export async function winWithin(
  position: Position,
  mostMoves: number,
  options: PuzzleOptions,
): Promise<readonly Move[] | null> {
  const plan = { toBeat: mostMoves + 1, memoryBytes: MEMORY_BYTES };
  const { lowerBound, win } = await deepen(position, plan, new Budget(options));
  if (!win && lowerBound <= mostMoves) throw undecided();
  return win ?? null;
}
