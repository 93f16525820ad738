import type { Settings } from "../../game/settings.ts";
import { deal, isDealNumber, MAX_NEW_GAME } from "../../rules/deal.ts";
import { MAX_CELLS } from "../../rules/position.ts";
import { sharedStore } from "../storage/stores.ts";
import { rateInWorker, solveInWorker } from "./client.ts";

type Level = Settings["level"];

/** The 1 is the version of the rules under which it was solved. */
const keyOf = (level: Level): string => `next-deal.1.${level}`;
const TIME_LIMIT_MS = 1000;
/** With no free cell about one deal in 500 can be won, and the rest are refuted at once. */
const MAX_TRIES = 20_000;
const MAX_UNKNOWN = 8;

/** A random game number that the solver has won, or undefined if it cannot run. */
export async function findWinnable(cells: number, level: Level): Promise<number | undefined> {
  for (let tries = 0, unknown = 0; tries < MAX_TRIES && unknown < MAX_UNKNOWN; tries++) {
    const number = 1 + Math.floor(Math.random() * MAX_NEW_GAME);
    const dealt = deal(number, cells);
    const { status } = await solveInWorker(dealt, { timeLimitMs: TIME_LIMIT_MS });
    if (status === "unknown") unknown++;
    if (status === "solved" && (level === "any" || level === (await rateInWorker(dealt)))) {
      return number;
    }
  }
  return undefined;
}

const prepared = (level: Level): number | undefined =>
  [Number(sharedStore.get(keyOf(level)))].find(isDealNumber);

export async function prepareNextDeal(level: Level): Promise<void> {
  const number = prepared(level) ?? (await findWinnable(MAX_CELLS, level));
  if (number) sharedStore.set(keyOf(level), String(number));
}

/** The deal that was solved ahead, if there is one. The next is then begun. */
export function takePreparedDeal(level: Level): number | undefined {
  const number = prepared(level);
  sharedStore.remove(keyOf(level));
  void prepareNextDeal(level);
  return number;
}
