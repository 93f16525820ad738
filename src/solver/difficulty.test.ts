import { expect, test } from "vitest";
import { deal } from "../rules/deal.ts";
import { hasLevel, levelOf, rate } from "./difficulty.ts";

test.each([
  [164, "easy"],
  [3, "medium"],
  [1, "hard"],
  [617, "expert"],
  [11982, undefined],
])("game %i is %s, however it is asked", async (number, level) => {
  expect(await levelOf(deal(number))).toBe(level);
  expect((await rate(deal(number))).level).toBe(level ?? "unwinnable");
  for (const name of ["easy", "medium", "hard", "expert"]) {
    expect(await hasLevel(deal(number), name)).toBe(name === level);
  }
});
