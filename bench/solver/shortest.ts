// Proves deals shortest, beside Freecell Solver (Debian: freecell-solver-bin) in one run.
//   npm run bench:shortest -- [--first 1] [--deals 100] [--seconds 30] [--only NAME]...
// The time limit of a deal only keeps the run short: without it, at least as many are proved.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/replay.ts";
import { provedPar } from "../../src/solver/shortest/proved-par.ts";
import { solve } from "../../src/solver/solve.ts";
import { searchInBrowser } from "./browser.ts";
import { timePeer } from "./processes.ts";

/** Leaves room under 128 MB for the searches that find the win. */
const BROWSER_OPTIONS = { effort: "shortest", memoryMb: 64, timeLimitMs: 3000 } as const;

const { values } = parseArgs({
  options: {
    first: { type: "string", default: "1" },
    deals: { type: "string", default: "100" },
    seconds: { type: "string", default: "30" },
    only: { type: "string", multiple: true, default: ["shortest", "par", "browser"] },
  },
});
const numbers = Array.from(
  { length: Number(values.deals) },
  (_, index) => Number(values.first) + index,
);
const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;
const row = (work: string, result: string): void => console.log(`| ${work} | ${result} |`);

const yardstick = median([
  await timePeer(1, 8000),
  await timePeer(1, 8000),
  await timePeer(1, 8000),
]);
console.log(
  `${cpus()[0]?.model}, Node ${process.version}; a yardstick is ${yardstick.toFixed(2)} s\n`,
);
row(`deals ${numbers[0]}-${numbers.at(-1)}`, "result");
row("---", "---");

type Proof = Awaited<ReturnType<typeof provedPar>>;

async function measure(work: string, prove: (number: number) => Promise<Proof>): Promise<void> {
  const seconds: number[] = [];
  const open: string[] = [];
  for (const number of numbers) {
    const started = performance.now();
    const proof = await prove(number);
    seconds.push((performance.now() - started) / 1000);
    if (proof && replay(deal(number), proof.moves).status !== "won") {
      throw new Error(`The solution of ${number} does not win.`);
    }
    if (!proof?.proved) open.push(`${number} (${proof?.lowerBound} to ${proof?.moves.length})`);
  }
  const middle = `${(median(seconds) / yardstick).toFixed(2)} yardstick (${median(seconds).toFixed(2)} s)`;
  const total = seconds.reduce((sum, time) => sum + time);
  const mean = `mean ${(total / seconds.length / yardstick).toFixed(2)} yardstick`;
  const slowest = `slowest ${Math.max(...seconds).toFixed(1)} s`;
  const left = open.length > 0 && open.length <= 10 ? `; open: ${open.join(", ")}` : "";
  row(work, `${numbers.length - open.length} proved; ${mean}, median ${middle}, ${slowest}${left}`);
}

function shortest(): Promise<void> {
  const options = { memoryMb: 4000, timeLimitMs: Number(values.seconds) * 1000 };
  return measure(`4000 MB, ${values.seconds} s a deal`, async (number) => {
    const verdict = await solve(deal(number), { effort: "shortest", ...options });
    return verdict.status === "solved" ? { proved: false, lowerBound: 0, ...verdict } : null;
  });
}

const par = (): Promise<void> => measure("par's fixed work", (number) => provedPar(deal(number)));

async function browser(): Promise<void> {
  const reports = await searchInBrowser(
    numbers.map((number) => [{ position: deal(number), options: BROWSER_OPTIONS }, 60_000]),
  );
  const megabytes = Math.max(...reports.map((report) => report.megabytes));
  row(
    `a Chromium worker, ${BROWSER_OPTIONS.timeLimitMs / 1000} s a deal`,
    `${reports.filter((report) => report.proved).length} proved, in at most ${megabytes.toFixed(0)} MB`,
  );
}

const PARTS: Record<string, () => Promise<void>> = { shortest, par, browser };
for (const name of values.only) {
  const part = PARTS[name];
  if (!part) throw new Error(`--only takes one of: ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
