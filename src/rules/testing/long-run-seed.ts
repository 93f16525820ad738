import { randomInt } from "node:crypto";

/**
 * Each long run draws a new seed and prints it, so that over time it tries new cases. To repeat a
 * run, give its seed: `LONG_RUN_SEED=1978 npm run test:long`. `.ci/run` gives a fixed one, so that
 * a commit passes there always or never.
 */
export function longRunSeed(): number {
  const seed = process.env.LONG_RUN_SEED || String(randomInt(2 ** 31));
  if (!/^\d+$/.test(seed)) throw new Error(`LONG_RUN_SEED must be a whole number, not "${seed}".`);
  process.stdout.write(`To repeat this run, set LONG_RUN_SEED=${seed}\n`);
  return Number(seed);
}
