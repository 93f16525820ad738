import { expect, test } from "vitest";
import { deal } from "../rules/deal.ts";
import { hasLevel, levelOf, rate } from "./difficulty.ts";

test.each([
  [164, "easy", "easy"],
  [3, "medium", "medium"],
  [1, "hard", "hard"],
  [617, "expert", "hard"],
  [11982, undefined, "unwinnable"],
])("game %i is %s on the page, and %s elsewhere", async (number, level, difficulty) => {
  expect(await levelOf(deal(number))).toBe(level);
  expect((await rate(deal(number))).level).toBe(difficulty);
  for (const name of ["easy", "medium", "hard", "expert"]) {
    expect(await hasLevel(deal(number), name)).toBe(name === level);
  }
});
