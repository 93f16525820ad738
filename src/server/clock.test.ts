import { expect, test } from "vitest";
import { steadyClock } from "./clock.ts";

test("a step back takes nothing from a game's time, and a step forward is followed", () => {
  let [system, stopwatch] = [1_000_000, 0];
  const clock = steadyClock(
    () => system,
    () => stopwatch,
  );
  const after = (elapsed, step = 0) => {
    stopwatch += elapsed;
    system += elapsed + step;
    return clock();
  };
  expect(after(1000)).toBe(1_001_000);
  expect(after(300_000, -299_000)).toBe(1_298_000);
  expect(after(30_000_000)).toBe(system);
  expect(after(0, 5000)).toBe(system);
});
