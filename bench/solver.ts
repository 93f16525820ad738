// Measures the solver beside Freecell Solver (Debian: freecell-solver-bin) in one run.
//   npm run bench -- [--first 1] [--skip-million]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { measureInBrowser } from "./solver/browser.ts";
import { type Run, timePeer, timeSolver } from "./solver/processes.ts";

// On one machine, Freecell Solver took 2.0 s for deals 1 to 8,000 and macroxue/freecell, with
// its default beam, 2.3 s a deal. Timing the first here gives the time of the second.
const PEER_SECONDS = 2.0;
const MACROXUE_SECONDS = 2.3;
const REPEATS = 5;

const { values } = parseArgs({
  options: { first: { type: "string", default: "1" }, "skip-million": { type: "boolean" } },
});
const first = Number(values.first);
const last = (deals: number): number => first + deals - 1;
const range = (deals: number): string => `deals ${first}-${last(deals)}`;
const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1] ?? 0;
const row = (work: string, result: string): void => console.log(`| ${work} | ${result} |`);
const verdicts = (run: Run): string =>
  `mean ${run.meanMoves.toFixed(2)} moves, ${run.unknown} unknown, unwinnable: ${run.unwinnable.join(" ") || "none"}`;

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
row("work", "result");
row("---", "---");

const peerTimes: number[] = [];
const scaleTimes: number[] = [];
const alone: Run[] = [];
const paired: Run[] = [];
for (let repeat = 0; repeat < REPEATS; repeat++) {
  scaleTimes.push(await timePeer(1, 8000));
  peerTimes.push(await timePeer(first, last(32_000)));
  alone.push(await timeSolver(first, last(32_000), "--jobs", "1"));
  paired.push(await timeSolver(first, last(32_000), "--jobs", "2"));
}
const peer = median(peerTimes);
const one = median(alone.map((run) => run.seconds));
const two = median(paired.map((run) => run.seconds));
row(
  `${range(32_000)}, one job`,
  `${(peer / one).toFixed(2)} times as fast as Freecell Solver (${one.toFixed(2)} s, ${peer.toFixed(2)} s); ${verdicts(alone[0] as Run)}`,
);
row("the same, two jobs", `${(one / two).toFixed(2)} times as fast as one (${two.toFixed(2)} s)`);

const macroxue = (MACROXUE_SECONDS * median(scaleTimes)) / PEER_SECONDS;
for (const [name, flags] of [
  ["time-limited", ["--time-limit", `${(macroxue / 20) * 0.98}`]],
  ["par", []],
] as const) {
  const run = await timeSolver(first, last(100), "--jobs", "1", "--best", ...flags);
  const perDeal = run.seconds / 100;
  row(
    `${range(100)}, ${name}`,
    `mean ${run.meanMoves.toFixed(2)} moves in ${perDeal.toFixed(3)} s a deal, 1/${(macroxue / perDeal).toFixed(1)} of macroxue's time`,
  );
}

if (!values["skip-million"]) {
  const run = await timeSolver(first, last(1_000_000), "--jobs", "1");
  const memory = `peak ${run.peakMb.toFixed(0)} MB, against ${alone[0]?.peakMb.toFixed(0)} MB for 32,000`;
  row(`${range(1_000_000)}, one job`, `${run.seconds.toFixed(0)} s; ${verdicts(run)}; ${memory}`);
}

const { megabytes, cancelMs } = await measureInBrowser();
row(
  "the largest searches, in Chromium",
  `${megabytes.toFixed(0)} MB; cancelled within ${cancelMs.toFixed(0)} ms`,
);
