import * as v from "valibot";
import { Format } from "../storage/format.ts";
import type { Store } from "../storage/store.ts";

const KEY = "board-lines";
/** Beyond these, the oldest go. */
export const KEPT = { deals: 20, lines: 50 } as const;

export const TRIED_LINES = new Format(
  v.object({
    /** The last tried comes last. `deal` is its `dealKey`, and `formatLine` writes the lines. */
    deals: v.array(v.object({ deal: v.string(), lines: v.array(v.string()) })),
  }),
);

const load = (store: Store): { deal: string; lines: string[] }[] =>
  TRIED_LINES.load(store, KEY)?.deals ?? [];

export const triedLinesOf = (store: Store, deal: string): string[] =>
  load(store).find((one) => one.deal === deal)?.lines ?? [];

/** Stores a change and not the whole, so that lines which another tab has added stay. */
export function storeTriedLines(
  store: Store,
  deal: string,
  before: readonly string[],
  after: readonly string[],
): void {
  const kept = triedLinesOf(store, deal).filter((line) => !before.includes(line));
  const lines = [...new Set([...kept, ...after])].slice(-KEPT.lines);
  const deals = [...load(store).filter((one) => one.deal !== deal), { deal, lines }];
  TRIED_LINES.save(store, KEY, { deals: deals.slice(-KEPT.deals) });
}
