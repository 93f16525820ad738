import type { Position } from "../../rules/position.ts";
import { Budget } from "../budget.ts";
import { solve } from "../solve.ts";
import { type ShortestWin, shortestWin } from "./shortest-win.ts";

/** The par win, or a shorter one found on the way to the proof. */
export type ProvedPar = ShortestWin;

export interface ProofOptions {
  /** How many positions the proof may search. The same number gives the same answer everywhere. */
  readonly positions?: number;
  readonly signal?: AbortSignal;
}

/** A second or two of a laptop, in 20 MB. Changing it changes which pars are called proved. */
const DEVICE_PROOF = 1_500_000;
/** About a minute of a server, in 165 MB. */
export const SERVER_PROOF = 50_000_000;

/** The table keeps most of what it needs in far less than an entry for each position. */
export function memoryFor(positions: number): number {
  return 15e6 + positions * 3;
}

/** Par, after a fixed amount of proof. Null where no win is found. */
export async function provedPar(
  position: Position,
  { positions = DEVICE_PROOF, signal }: ProofOptions = {},
): Promise<ProvedPar | null> {
  const short = await solve(position, { effort: "short", signal });
  if (short.status !== "solved") return null;
  const limits = { positions, memoryBytes: memoryFor(positions) };
  return shortestWin(position, short.moves, limits, new Budget({ signal }));
}
