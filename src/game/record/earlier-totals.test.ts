import { expect, test } from "vitest";
import { EARLIER_FIELDS, readEarlierTotals } from "./earlier-totals.ts";

test.each([
  [
    ["12,345", "11.000", "0", " ٢٠٧ "],
    { played: 12345, won: 11000, streak: 0, longestStreak: 207 },
  ],
  [["", "", "31", ""], { played: 31, won: 31, streak: 31, longestStreak: 31 }],
  [["10", "11", "", ""], "impossible"],
  [["10", "9", "5", "4"], "impossible"],
  [["1.5", "", "", ""], "not_a_count"],
  [["-1", "", "", ""], "not_a_count"],
  [["10000000", "", "", ""], "not_a_count"],
])("the totals %j give %j", (typed, totals) => {
  expect(readEarlierTotals((field) => typed[EARLIER_FIELDS.indexOf(field)])).toEqual(totals);
});
