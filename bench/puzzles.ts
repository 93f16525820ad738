// How long puzzles take to make, and how far simple rules get with them.
//   npm run bench:puzzles -- [--first 1] [--count 300] [--kind save]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type * as library from "../src/index.ts";
import type { Step } from "../src/rules/play.ts";
import { isCell } from "../src/rules/position.ts";
import { seededChance } from "../src/solver/puzzles/chance.ts";
import { type Goal, isReached } from "../src/solver/puzzles/goal.ts";
import { canBeWon } from "../src/solver/puzzles/judge.ts";
import { tempting, uncovering } from "../src/solver/puzzles/naive.ts";
import { optionsAt } from "../src/solver/puzzles/options.ts";
import { PUZZLE_KINDS } from "../src/solver/puzzles/puzzle.ts";

// The built code is timed: tsx names every closure as it is made, which slows these searches.
const { puzzle }: typeof library = await import(`${process.cwd()}/dist/node/index.js`);

const { values } = parseArgs({
  options: {
    first: { type: "string", default: "1" },
    count: { type: "string", default: "300" },
    kind: { type: "string", multiple: true, default: [...PUZZLE_KINDS] },
  },
});
const first = Number(values.first);
const count = Number(values.count);

type Rule = (options: readonly Step[]) => Step[];
const RULES: Record<string, Rule> = {
  naive: tempting,
  uncover: (options) => tempting(uncovering(options).length > 0 ? uncovering(options) : options),
};
/** `save` has no limit on moves, so a rule gets this many. */
const MOVES_TO_SAVE = 20;
const BANDS = [
  [1, 1],
  [2, 3],
  [4, 6],
  [7, 10],
  [4, 10],
] as const;
const chance = seededChance(617);

async function solves(rule: Rule, made: library.Puzzle): Promise<boolean> {
  let { position } = made;
  for (let left = made.kind === "save" ? MOVES_TO_SAVE : made.moves; left > 0; left--) {
    const options = optionsAt(position);
    // Anyone would see a move that ends the puzzle.
    const ending = options.filter((step) => isReached(made as Goal, step.position));
    const picks = ending.length > 0 ? tempting(ending) : rule(options);
    if (picks.length === 0) return false;
    ({ position } = picks[chance(picks.length)] as Step);
    if (ending.length > 0) return canBeWon(position, {});
  }
  return false;
}

const percent = (flags: readonly boolean[]): string =>
  `${((100 * flags.filter(Boolean).length) / flags.length).toFixed(1)}%`;
const processorMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

console.log(`${cpus()[0]?.model}, Node ${process.version}: ${count} puzzles from ${first}\n`);
console.log("| kind | ready within a second | in processor time | median | 95% within | slowest |");
console.log("| --- | --- | --- | --- | --- | --- |");
const puzzles: library.Puzzle[] = [];
for (const kind of values.kind as library.PuzzleKind[]) {
  const [times, work]: [number[], number[]] = [[], []];
  for (let number = first; number < first + count; number++) {
    const [started, worked] = [performance.now(), processorMs()];
    puzzles.push(await puzzle(number, kind));
    times.push(performance.now() - started);
    work.push(processorMs() - worked);
  }
  times.sort((a, b) => a - b);
  const ready = [times, work].map((all) => percent(all.map((ms) => ms <= 1000)));
  const marks = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * count) - 1]?.toFixed(0));
  console.log(`| ${kind} | ${ready.join(" | ")} | ${marks.join(" ms | ")} ms |`);
}

console.log(`\n| kind, rule | ${BANDS.map((band) => `grades ${band.join("-")}`).join(" | ")} |`);
console.log(`| --- |${" --- |".repeat(BANDS.length)}`);
for (const kind of values.kind) {
  for (const [name, rule] of Object.entries(RULES)) {
    const tries: [grade: number, isSolved: boolean][] = [];
    for (const made of puzzles)
      if (made.kind === kind) tries.push([made.grade, await solves(rule, made)]);
    const shares = BANDS.map(([least, most]) =>
      percent(tries.filter(([grade]) => grade >= least && grade <= most).map(([, is]) => is)),
    );
    console.log(`| ${kind}, ${name} | ${shares.join(" | ")} |`);
  }
}
const toCell = puzzles.flatMap(({ answers }) =>
  answers ? [answers.some(({ to }) => isCell(to))] : [],
);
if (toCell.length > 0)
  console.log(`\nA move to a cell is among the answers of ${percent(toCell)} of save.`);
