import fc from "fast-check";
import { expect, test } from "vitest";
import { deal } from "./deal.ts";
import { dealsStartingWith, findDealNumber, identify } from "./identify.ts";
import { play, settle } from "./play.ts";
import { anyRules, cards } from "./testing/games.ts";

const anyNumber = fc.integer({ min: 1, max: 2 ** 31 - 1 });
const firstRow = (number: number, columns = 8): number[] =>
  deal(number, { columns }).columns.map((column) => column[0] as number);

test("a first row gives its number", () => {
  expect(identify(cards("7D AD 5C 3S 5S 8C 2D AH"))).toEqual([617]);
  fc.assert(
    fc.property(anyNumber, (number) => {
      expect(dealsStartingWith(firstRow(number))).toContain(number);
    }),
    { numRuns: 12, examples: [[1], [2 ** 31 - 1]] },
  );
});

test("a short row gives every number that deals it, and no other", () => {
  const row = firstRow(617, 4);
  const numbers = dealsStartingWith(row);
  // 2^31 numbers over 52 × 51 × 50 × 49 rows.
  expect(numbers.length).toBeGreaterThan(250);
  for (const number of numbers) expect(firstRow(number, 4)).toEqual(row);
});

test("a whole deal gives its number in every game, before or after its automatic moves", () => {
  fc.assert(
    fc.property(anyNumber, anyRules, (number, rules) => {
      expect(findDealNumber(deal(number, rules))).toBe(number);
    }),
    { numRuns: 8 },
  );
  expect(identify(settle(deal(2)).position)).toEqual([2]);
});

test("other cards have no number", () => {
  expect(identify(cards("AC 2C 3C 4C 5C 6C 7C 8C"))).toEqual([]);
  expect(identify(cards("7D 7D 5C 3S 5S 8C 2D AH"))).toEqual([]);
  const step = play(deal(617), { from: "1", to: "a" });
  expect(step.ok && identify(step.position)).toEqual([]);
});
