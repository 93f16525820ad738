// The solver on standard FreeCell, and with fewer cells.
import { measureInBrowser } from "./browser.ts";
import { type Run, timePeer, timeSolver } from "./processes.ts";
import { beside, median, REPEATS, range, row, verdicts } from "./report.ts";

// On one machine, Freecell Solver took 2.0 s for deals 1 to 8,000 and macroxue/freecell, with
// its default beam, 2.3 s a deal. Timing the first here gives the time of the second.
const PEER_SECONDS = 2.0;
const MACROXUE_SECONDS = 2.3;
/** Others have proved these lost, on a machine with 256 GB. */
const HARDEST_LOSSES = "219837216 1252215044 2255988055";
/** Freecell Solver 6.16, built for speed, took this share of Debian's time on another machine. */
const FASTEST_BUILD = 0.54;
const ONE_JOB = ["--jobs", "1"];
const MOST_MEMORY = ["--memory", "4000"];

const cost = (run: Run): string => `${run.seconds.toFixed(0)} s, peak ${run.peakMb.toFixed(0)} MB`;

function leadOverFastest(peerSeconds: number, seconds: number): void {
  const lead = ((peerSeconds * FASTEST_BUILD) / seconds).toFixed(2);
  row(`the same, with that time scaled by ${FASTEST_BUILD}`, `${lead} times its fastest build`);
}

export async function many(first: number): Promise<void> {
  const deals = range(first, 320_000);
  const peer = await timePeer(first, first + 320_000 - 1);
  const run = await timeSolver(deals, ...ONE_JOB);
  row(`deals ${deals}, one job`, beside([peer], [run]));
  leadOverFastest(peer, run.seconds);
}

export async function quick(first: number): Promise<void> {
  const deals = range(first, 32_000);
  const peer: number[] = [];
  const alone: Run[] = [];
  const paired: Run[] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    peer.push(await timePeer(first, first + 32_000 - 1));
    alone.push(await timeSolver(deals, ...ONE_JOB));
    paired.push(await timeSolver(deals, "--jobs", "2"));
  }
  const one = median(alone.map((run) => run.seconds));
  const two = median(paired.map((run) => run.seconds));
  row(`deals ${deals}, one job`, beside(peer, alone));
  leadOverFastest(median(peer), one);
  row("the same, two jobs", `${(one / two).toFixed(2)} times as fast as one (${two.toFixed(2)} s)`);
}

export async function par(first: number): Promise<void> {
  const scale = [await timePeer(1, 8000), await timePeer(1, 8000), await timePeer(1, 8000)];
  const macroxue = (MACROXUE_SECONDS * median(scale)) / PEER_SECONDS;
  for (const [name, flags] of [
    ["time-limited", ["--time-limit", `${(macroxue / 20) * 0.98}`]],
    ["par", []],
  ] as const) {
    const run = await timeSolver(range(first, 100), ...ONE_JOB, "--best", ...flags);
    const perDeal = run.seconds / 100;
    row(
      `deals ${range(first, 100)}, ${name}`,
      `mean ${run.meanMoves.toFixed(2)} moves in ${perDeal.toFixed(3)} s a deal, 1/${(macroxue / perDeal).toFixed(1)} of macroxue's time`,
    );
  }
}

export async function million(first: number): Promise<void> {
  const run = await timeSolver(range(first, 1_000_000), ...ONE_JOB);
  row(`deals ${range(first, 1_000_000)}, one job`, `${verdicts(run)}; ${cost(run)}`);
}

async function withCells(first: number, cells: number): Promise<void> {
  const deals = range(first, 32_000);
  const run = await timeSolver(deals, ...ONE_JOB, "--cells", `${cells}`, ...MOST_MEMORY);
  row(`deals ${deals}, ${cells} cells, 4000 MB`, `${verdicts(run)}; ${cost(run)}`);
}

export const noCell = (first: number): Promise<void> => withCells(first, 0);
export const twoCells = (first: number): Promise<void> => withCells(first, 2);

export async function hardestLosses(): Promise<void> {
  const run = await timeSolver(HARDEST_LOSSES, ...ONE_JOB, ...MOST_MEMORY);
  row(`deals ${HARDEST_LOSSES}, 4000 MB`, `${verdicts(run)}; ${cost(run)}`);
}

export async function browser(): Promise<void> {
  const { megabytes, cancelMs } = await measureInBrowser();
  row(
    "the largest searches, in Chromium",
    `${megabytes.toFixed(0)} MB; cancelled within ${cancelMs.toFixed(0)} ms`,
  );
}
