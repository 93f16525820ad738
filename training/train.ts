// Trains one of the solver's networks from nothing, by self-play on seeded random shuffles.
//   npm run train -- par [--out FILE] [--set '{"rounds":100}']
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
  studyDeal(width: number): number;
  lessonsMade(): number;
  learn(batch: number, rate: number, sharpness: number, anchor: number): number;
  publish(): void;
}

interface Recipe {
  readonly rounds: number;
  /** The self-play beam at the end. A narrow one teaches caution, a wide one short wins. */
  readonly width: number;
  /** How much the log odds of leading to the win fall with each move of the estimate. */
  readonly sharpness: number;
  /** The weight of getting the moves left right, beside that of ranking rightly. */
  readonly anchor: number;
  readonly rate: number;
}

const RECIPES: Record<NetworkName, Recipe> = {
  quick: { rounds: 2000, width: 6, sharpness: 2, anchor: 0.05, rate: 0.004 },
  par: { rounds: 3000, width: 160, sharpness: 3, anchor: 0.05, rate: 0.004 },
};
const LESSONS_PER_ROUND = 4096;
const BATCHES_PER_ROUND = 12;
const BATCH = 384;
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

let wins = 0;
let moves = 0;
for (let round = 1; round <= recipe.rounds; round++) {
  const progress = round / recipe.rounds;
  while (trainer.lessonsMade() < round * LESSONS_PER_ROUND) {
    const cells = CELL_COUNTS[trainer.randomBelow(CELL_COUNTS.length)] ?? 4;
    loadPosition(trainer, withCells(shuffle(trainer.randomBelow), cells));
    const length = trainer.studyDeal(Math.ceil(recipe.width * (0.5 + progress / 2)));
    wins += Math.sign(length);
    moves += length;
  }
  const rate = recipe.rate * Math.min(round / 10, 1.01 - progress);
  let loss = 0;
  for (let batch = 0; batch < BATCHES_PER_ROUND; batch++) {
    loss += trainer.learn(BATCH, rate, recipe.sharpness, recipe.anchor) / BATCHES_PER_ROUND;
  }
  trainer.publish();
  if (round % Math.ceil(recipe.rounds / 10) === 0) {
    console.log(
      `round ${round}: loss ${loss.toFixed(3)}, ${(moves / wins).toFixed(2)} moves a win`,
    );
    [wins, moves] = [0, 0];
  }
}
await writeFile(
  values.out ?? `src/solver/weights/${name}.bin`,
  new Uint8Array(trainer.memory.buffer, trainer.WEIGHTS.value, trainer.WEIGHTS_SIZE.value),
);
