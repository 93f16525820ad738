import { expect, test } from "vitest";
import { Allowance } from "./allowance.ts";

test("a blocked key stays blocked however many others come, until its minute is over", () => {
  const allowance = new Allowance(600);
  allowance.use("eager", 600, 0);
  for (let other = 0; other < 250_000; other++) allowance.use(`${other}`, 1, 1000);
  expect(allowance.windows.size).toBeLessThanOrEqual(100_000);
  expect(allowance.wait("eager", 1, 1000)).toBe(59);
  expect(allowance.wait("eager", 1, 60_000)).toBe(0);
  allowance.use("eager", 1, 60_000);
  expect(allowance.wait("eager", 1, 60_001)).toBe(0);
});
