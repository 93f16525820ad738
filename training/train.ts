// Trains one of the solver's networks from nothing, by self-play on seeded random shuffles.
//   npm run train -- par [--out FILE] [--set '{"rounds":100}']
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { compileAssembly } from "../scripts/compile-assembly.ts";
import { shuffle } from "../src/rules/deal.ts";
import type { Rules } from "../src/rules/variants.ts";
import { loadPosition, type QuickEngine } from "../src/solver/network-engines.ts";
import { NETWORKS, type NetworkName } from "../src/solver/networks.ts";
import { startRun } from "../src/solver/quick.ts";
import { DETOUR_SEARCH, RECIPES, type Recipe } from "./recipes.ts";

interface Trainer extends QuickEngine {
  readonly WEIGHTS_SIZE: { readonly value: number };
  seed(value: number): void;
  randomBelow(limit: number): number;
  initialise(): void;
  studyBeam(width: number): number;
  studyDetours(started: number, tollPerMove: number): void;
  lessonsMade(): number;
  learn(batch: number, rate: number, sharpness: number, anchor: number): number;
  publish(): void;
}

const LESSONS_PER_ROUND = 4096;
const BATCHES_PER_ROUND = 12;
const BATCH = 384;
/** Until then the network is too poor for a best-first search to win. */
const FIRST_ROUND_OF_DETOURS = 20;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string" }, set: { type: "string", default: "{}" } },
});
const name = positionals[0] as NetworkName;
if (!(name in RECIPES)) throw new Error(`Name a network: ${Object.keys(RECIPES).join(", ")}.`);
const recipe: Recipe = { ...RECIPES[name], ...JSON.parse(values.set) };

const code = await compileAssembly("training/assembly/trainer-module.ts", NETWORKS[name]);
const trainer = (await WebAssembly.instantiate(code)).instance.exports as unknown as Trainer;
trainer.seed(1978);
trainer.initialise();

function dealAtRandom(): void {
  const rules = recipe.games[trainer.randomBelow(recipe.games.length)] as Rules;
  loadPosition(trainer, shuffle(trainer.randomBelow, rules));
}

let wins = 0;
let moves = 0;
for (let round = 1; round <= recipe.rounds; round++) {
  const progress = round / recipe.rounds;
  const lessons = round * LESSONS_PER_ROUND;
  const detours = round < FIRST_ROUND_OF_DETOURS ? 0 : recipe.detours * LESSONS_PER_ROUND;
  trainer.beChoosy(recipe.isChoosy);
  while (trainer.lessonsMade() < lessons - detours) {
    dealAtRandom();
    const length = trainer.studyBeam(Math.ceil(recipe.width * (0.5 + progress / 2)));
    wins += Math.sign(length);
    moves += length;
  }
  while (trainer.lessonsMade() < lessons) {
    dealAtRandom();
    trainer.studyDetours(startRun(trainer, DETOUR_SEARCH), DETOUR_SEARCH.perMove);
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
