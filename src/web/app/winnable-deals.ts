import type { Settings } from "../../game/storage/settings.ts";
import { deal, isDealNumber, MAX_NEW_GAME } from "../../rules/deal.ts";
import { type Rules, STANDARD_RULES } from "../../rules/variants.ts";
import type { Core } from "./core.ts";

type Level = Settings["level"];

/** The 1 is the version of the rules under which it was solved. */
const storageKey = (level: Level): string => `next-deal.1.${level}`;
const TIME_LIMIT_MS = 1000;
/** With no free cell about one deal in 500 can be won, and the rest are refuted at once. */
const MAX_TRIES = 20_000;
/** A cramped table may have no deal that can be won, so the player is not kept waiting. */
const MAX_CRAMPED_TRIES = 1000;
const MAX_UNKNOWN = 8;
/** Windows' first deals have all been won with four cells, but for one. */
const WELL_KNOWN = { last: 32_000, unwinnable: 11_982 };

const randomUpTo = (last: number): number => 1 + Math.floor(Math.random() * last);

/** A game that can be won with four cells, for when the solver cannot run. */
export function wellKnownWinnable(): number {
  const number = randomUpTo(WELL_KNOWN.last);
  return number === WELL_KNOWN.unwinnable ? wellKnownWinnable() : number;
}

/** Fewer piles than FreeCell with no cell has. */
export const isCramped = ({ columns, cells }: Rules): boolean =>
  columns + cells < STANDARD_RULES.columns;

/** A random game number that the solver has won. */
export async function findWinnable(
  { platform }: Core,
  rules: Rules,
  level: Level,
): Promise<number | undefined> {
  const solver = platform.solver.foreground;
  const mostTries = isCramped(rules) ? MAX_CRAMPED_TRIES : MAX_TRIES;
  for (let tries = 0, unknown = 0; tries < mostTries && unknown < MAX_UNKNOWN; tries++) {
    const number = randomUpTo(MAX_NEW_GAME);
    const dealt = deal(number, rules);
    const { status } = await solver.run("solve", [dealt, { timeLimitMs: TIME_LIMIT_MS }]);
    if (status === "unknown") unknown++;
    if (status !== "solved") continue;
    if (level === "any" || (await solver.run("hasLevel", [dealt, level]))) return number;
  }
  return undefined;
}

const prepared = ({ store }: Core, level: Level): number | undefined =>
  [Number(store.get(storageKey(level)))].find(isDealNumber);

export async function prepareNextDeal(app: Core, level: Level): Promise<void> {
  const number = prepared(app, level) ?? (await findWinnable(app, STANDARD_RULES, level));
  if (number) app.store.set(storageKey(level), String(number));
}

/** The deal that was solved ahead, if there is one. The next is then begun. */
export function takePreparedDeal(app: Core, level: Level): number | undefined {
  const number = prepared(app, level);
  app.store.remove(storageKey(level));
  app.errors.inBackground(() => prepareNextDeal(app, level));
  return number;
}
