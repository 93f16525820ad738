// Which win a hint follows. The shortest often fills every cell, so that one slip loses it.
import type { Move } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import { searchBeam } from "../../solver/beam.ts";
import { Budget } from "../../solver/budget.ts";
import { spaceIn } from "../../solver/puzzles/goal.ts";
import { fixedPlan } from "../../solver/shorten.ts";
import { solve } from "../../solver/solve.ts";
import { spareACell } from "../../solver/spare-cells.ts";
import type { SolveOptions, Verdict } from "../../solver/verdict.ts";

/** A roomier win may be longer by a move for every so many of the short one. */
const MOVES_PER_EXTRA_MOVE = 10;
const BEAM_WIDTH = 200;

/** After how many of its moves a win has no empty cell or column. */
export function countTightMoves(start: Position, win: readonly Move[]): number {
  return replay(start, win).steps.filter(({ position }) => spaceIn(position) === 0).length;
}

/** A short win, and one that keeps a cell empty where that costs only a few moves more. */
export async function hintLine(
  position: Position,
  limits: Omit<SolveOptions, "effort"> = {},
): Promise<Verdict> {
  const budget = new Budget(limits);
  const short = await solve(position, { ...limits, effort: "short" }, budget);
  if (short.status !== "solved" || countTightMoves(position, short.moves) === 0) return short;
  const { start, steps } = replay(position, short.moves);
  // With every cell full, the short win leads until it has emptied one.
  const tables = [start, ...steps.map((step) => step.position)].map(spareACell);
  const led = tables.findIndex(Boolean);
  const table = tables[led];
  if (!table) return short;
  const most = steps.length + Math.ceil(steps.length / MOVES_PER_EXTRA_MOVE);
  const roomy = await searchBeam(table.position, fixedPlan(BEAM_WIDTH), most - led + 1, budget);
  if (!roomy) return short;
  const moves = [...short.moves.slice(0, led), ...table.restore(roomy)];
  const isRoomier = countTightMoves(start, moves) < countTightMoves(start, short.moves);
  return isRoomier ? { status: "solved", moves } : short;
}
