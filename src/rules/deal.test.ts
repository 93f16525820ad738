import { execFileSync, spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkPosition, formatBoard } from "./board-format.ts";
import { deal, MAX_DEAL, parseDealNumber } from "./deal.ts";
import { InputError } from "./input.ts";
import { anyDeal } from "./testing/games.ts";

const REFERENCE = "make-microsoft-freecell-board";

test("game 1 is Windows' game 1", () => {
  expect(formatBoard(deal(1)).split("\n")[0]).toBe("JD KD 2S 4C 3S 6D 6S");
});

test.skipIf(spawnSync(REFERENCE).error)("deals match Freecell Solver's in every range", () => {
  const edges = [1, 32000, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, 2 ** 32, 2 ** 32 + 1, MAX_DEAL];
  for (const number of [...edges, ...fc.sample(fc.noBias(anyDeal), 60)]) {
    expect(formatBoard(deal(number))).toBe(`${execFileSync(REFERENCE, ["-t", `${number}`])}`);
  }
});

test("every deal holds each card once, and its number reads back", () => {
  fc.assert(
    fc.property(anyDeal, (number) => {
      expect(() => checkPosition(deal(number))).not.toThrow();
      expect(parseDealNumber(` #${number.toLocaleString("en")} `)).toBe(number);
    }),
  );
});

test.each([
  ["11.982", 11_982],
  ["8\u00a0589\u00a0934\u00a0591", 8_589_934_591],
  ["٦١٧", 617],
  ["۱۱٬۹۸۲", 11_982],
])("%j, as some languages write it, is game %i", (text, number) => {
  expect(parseDealNumber(text)).toBe(number);
});

test.each(["", "0", "-1", "1.5", "1e3", "0x10", "8589934592", "6,17", "six"])(
  "%j is no game number",
  (text) => {
    expect(() => parseDealNumber(text)).toThrow(InputError);
  },
);
