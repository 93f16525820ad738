// Trains one of the solver's networks from nothing, by self-play on seeded random shuffles.
//   npm run train -- par [--rounds 100] [--out FILE]
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { compileAssembly } from "../scripts/compile-assembly.ts";
import { shuffle } from "../src/rules/deal.ts";
import { withCells } from "../src/rules/position.ts";
import { type EngineExports, loadPosition } from "../src/solver/engine.ts";
import { NETWORKS, type NetworkName } from "../src/solver/networks.ts";

interface Trainer extends EngineExports {
  readonly WEIGHTS_SIZE: { readonly value: number };
  seed(value: number): void;
  randomBelow(limit: number): number;
  initialise(): void;
  studyDeal(playWidth: number, width: number, depth: number, deadEndCost: number): void;
  examplesMade(): number;
  learn(batch: number, rate: number, errorLimit: number): number;
  publish(): void;
}

interface Recipe {
  readonly rounds: number;
  /** The beam that finds the positions to learn from. */
  readonly playWidth: number;
  /** The beam that labels them. A narrow one teaches caution, a wide one short wins. */
  readonly width: number;
  readonly depth: number;
  readonly deadEndCost: number;
  readonly errorLimit: number;
  readonly rate: number;
}

const RECIPES: Record<NetworkName, Recipe> = {
  quick: {
    rounds: 1000,
    playWidth: 3,
    width: 1,
    depth: 8,
    deadEndCost: 10,
    errorLimit: 8,
    rate: 0.002,
  },
  par: {
    rounds: 1000,
    playWidth: 12,
    width: 3,
    depth: 4,
    deadEndCost: 2,
    errorLimit: 1,
    rate: 0.002,
  },
};
const EXAMPLES_PER_ROUND = 8192;
const BATCHES_PER_ROUND = 16;
const BATCH = 1024;
/** Most games have four cells, but hints must work in all. */
const CELL_COUNTS = [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 2];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string" }, set: { type: "string", default: "{}" } },
});
const name = positionals[0];
if (name !== "quick" && name !== "par") throw new Error("Name the network: quick or par.");
const recipe = { ...NETWORKS[name], ...RECIPES[name], ...JSON.parse(values.set) };

const code = await compileAssembly("training/assembly/trainer-module.ts", recipe);
const trainer = (await WebAssembly.instantiate(code)).instance.exports as unknown as Trainer;
trainer.seed(1978);
trainer.initialise();

for (let round = 1; round <= recipe.rounds; round++) {
  while (trainer.examplesMade() < round * EXAMPLES_PER_ROUND) {
    const cells = CELL_COUNTS[trainer.randomBelow(CELL_COUNTS.length)] ?? 4;
    loadPosition(trainer, withCells(shuffle(trainer.randomBelow), cells));
    trainer.studyDeal(recipe.playWidth, recipe.width, recipe.depth, recipe.deadEndCost);
  }
  const rate = recipe.rate * Math.min(round / 10, 1.01 - round / recipe.rounds);
  let error = 0;
  for (let batch = 0; batch < BATCHES_PER_ROUND; batch++) {
    error += trainer.learn(BATCH, rate, recipe.errorLimit) / BATCHES_PER_ROUND;
  }
  trainer.publish();
  if (round % Math.ceil(recipe.rounds / 10) === 0) {
    console.log(`round ${round} of ${recipe.rounds}: off by ${error.toFixed(3)} moves`);
  }
}
await writeFile(
  values.out ?? `src/solver/weights/${name}.bin`,
  new Uint8Array(trainer.memory.buffer, trainer.WEIGHTS.value, trainer.WEIGHTS_SIZE.value),
);
