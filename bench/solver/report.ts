import type { Run } from "./processes.ts";

/** A part of the benchmark. It measures deals from `first` on, and prints its rows. */
export type Measurement = (first: number) => Promise<void>;

export const REPEATS = 3;
const MOST_NAMED = 10;

export const row = (work: string, result: string): void => console.log(`| ${work} | ${result} |`);

export const range = (first: number, deals: number): string => `${first}-${first + deals - 1}`;

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

function counted(deals: readonly number[], verdict: string): string {
  const named = deals.length > 0 && deals.length <= MOST_NAMED ? ` (${deals.join(" ")})` : "";
  return `${deals.length} ${verdict}${named}`;
}

export function verdicts({ solved, meanMoves, unwinnable, unknown }: Run): string {
  const won = solved > 0 ? `${solved} won in ${meanMoves.toFixed(2)} moves on average` : "0 won";
  return `${won}, ${counted(unwinnable, "unwinnable")}, ${counted(unknown, "unknown")}`;
}

export function beside(peerSeconds: readonly number[], runs: readonly Run[]): string {
  const peer = median(peerSeconds);
  const ours = median(runs.map((run) => run.seconds));
  const times = `${ours.toFixed(2)} s, ${peer.toFixed(2)} s`;
  return `${(peer / ours).toFixed(2)} times as fast as Freecell Solver 5.0 (${times}); ${verdicts(runs[0] as Run)}`;
}
