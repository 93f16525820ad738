// The totals that a player brings from another FreeCell. They are the player's word, and kept apart.
import * as v from "valibot";
import { readWholeNumber } from "../../rules/deal.ts";
import { Format } from "../storage/format.ts";
import { Count } from "../storage/schemas.ts";
import type { Progress } from "./progress.ts";

export const MAX_EARLIER_GAMES = 9_999_999;
export const EARLIER_FIELDS = ["played", "won", "streak", "longestStreak"] as const;
type Field = (typeof EARLIER_FIELDS)[number];
export type EarlierTotals = Readonly<Record<Field, number>>;

const TOTALS = new Format<EarlierTotals>(
  v.object({ played: Count, won: Count, streak: Count, longestStreak: Count }),
);
const ID = "own";

export function earlierTotalsIn(progress: Progress): {
  get(): EarlierTotals | undefined;
  set(totals: EarlierTotals | null): void;
} {
  const items = progress.ofKind("earlier-totals", TOTALS);
  return { get: () => items.get(ID), set: (totals) => items.set(ID, totals) };
}

/** What is left empty is the least that the other figures allow. */
export function readEarlierTotals(
  typed: (field: Field) => string,
): EarlierTotals | "not_a_count" | "impossible" {
  const totals = { played: 0, won: 0, streak: 0, longestStreak: 0 };
  let least = 0;
  for (const field of ["streak", "longestStreak", "won", "played"] as const) {
    const text = typed(field).trim();
    const count = text === "" ? least : readWholeNumber(text);
    if (!(count <= MAX_EARLIER_GAMES)) return "not_a_count";
    if (count < least) return "impossible";
    totals[field] = least = count;
  }
  return totals;
}
