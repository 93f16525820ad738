import { deal, isDealNumber, MAX_NEW_GAME } from "../../rules/deal.ts";
import { MAX_CELLS } from "../../rules/position.ts";
import { sharedStore } from "../storage/stores.ts";
import { solveInWorker } from "./client.ts";

/** The 1 is the version of the rules under which it was solved. */
const NEXT_KEY = "next-deal.1";
const TIME_LIMIT_MS = 1000;
/** With no free cell about one deal in 500 can be won, and the rest are refuted at once. */
const MAX_TRIES = 20_000;
const MAX_UNKNOWN = 8;

/** A random game number that the solver has won, or undefined if it cannot run. */
export async function findWinnable(cells: number): Promise<number | undefined> {
  for (let tries = 0, unknown = 0; tries < MAX_TRIES && unknown < MAX_UNKNOWN; tries++) {
    const number = 1 + Math.floor(Math.random() * MAX_NEW_GAME);
    const { status } = await solveInWorker(deal(number, cells), { timeLimitMs: TIME_LIMIT_MS });
    if (status === "solved") return number;
    if (status === "unknown") unknown++;
  }
  return undefined;
}

const prepared = (): number | undefined => [Number(sharedStore.get(NEXT_KEY))].find(isDealNumber);

export async function prepareNextDeal(): Promise<void> {
  const number = prepared() ?? (await findWinnable(MAX_CELLS));
  if (number) sharedStore.set(NEXT_KEY, String(number));
}

/** The deal that was solved ahead, if there is one. The next is then begun. */
export function takePreparedDeal(): number | undefined {
  const number = prepared();
  sharedStore.remove(NEXT_KEY);
  void prepareNextDeal();
  return number;
}
