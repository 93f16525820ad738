import { deal } from "../rules/deal.ts";
import { solve } from "../solver/solve.ts";
import type { SolveOptions, Verdict } from "../solver/verdict.ts";
import { verdictAsJson, verdictInBrief } from "./solve-report.ts";

export interface RangeSettings extends Omit<SolveOptions, "signal"> {
  readonly cells: number;
  readonly json: boolean;
}

/** Consecutive deals that one thread solves in one go. */
export interface Batch {
  readonly from: number;
  readonly to: number;
  readonly settings: RangeSettings;
}

/** Deals by verdict, and the moves of all the wins. */
export type Tally = Record<Verdict["status"] | "moves", number>;

export interface SolvedBatch {
  readonly text: string;
  readonly tally: Tally;
}

export const emptyTally = (): Tally => ({ solved: 0, unwinnable: 0, unknown: 0, moves: 0 });

export async function solveBatch(
  { from, to, settings }: Batch,
  signal?: AbortSignal,
): Promise<SolvedBatch> {
  const options = { ...settings, signal };
  const format = settings.json ? verdictAsJson : verdictInBrief;
  const tally = emptyTally();
  let text = "";
  for (let number = from; number <= to; number++) {
    const verdict = await solve(deal(number, settings.cells), options);
    tally[verdict.status]++;
    if (verdict.status === "solved") tally.moves += verdict.moves.length;
    text += format(number, verdict);
  }
  return { text, tally };
}
