import type { Settings } from "../../game/storage/settings.ts";
import { NUMBER, type SharedStore, type Stored } from "../../game/storage/shared-store.ts";
import { deal, isDealNumber, MAX_NEW_GAME } from "../../rules/deal.ts";
import type { Position } from "../../rules/position.ts";
import { isStandard, type Rules, STANDARD_RULES } from "../../rules/variants.ts";
import type { Solver } from "../platform/platform.ts";

export type Level = Settings["level"];

const VERDICT_TIME_LIMIT_MS = 30_000;
const TIME_LIMIT_MS = 1000;
/** With no free cell about one deal in 500 can be won, and the rest are refuted at once. */
const MAX_TRIES = 20_000;
/** A cramped table may have no deal that can be won, so the player is not kept waiting. */
const MAX_CRAMPED_TRIES = 1000;
const MAX_UNKNOWN = 8;
/** Windows' first deals have all been won with four cells, but for one. */
const WELL_KNOWN = { last: 32_000, unwinnable: 11_982 };

const randomUpTo = (last: number): number => 1 + Math.floor(Math.random() * last);

/** A game that can be won with four cells, for when the solver is not there to ask. */
export function wellKnownWinnable(): number {
  const number = randomUpTo(WELL_KNOWN.last);
  return number === WELL_KNOWN.unwinnable ? wellKnownWinnable() : number;
}

/** Fewer piles than FreeCell with no cell has. */
export const isCramped = ({ columns, cells }: Rules): boolean =>
  columns + cells < STANDARD_RULES.columns;

/** Picks random game numbers that the solver has won. */
export class WinnableDeals {
  readonly #store: SharedStore;
  readonly #solver: Solver;

  constructor(store: SharedStore, solver: Solver) {
    this.#store = store;
    this.#solver = solver;
  }

  /** The number that was solved ahead for standard FreeCell. The 1 is the version of the rules. */
  prepared(level: Level): Stored<number> {
    return this.#store.stored(`next-deal.1.${level}`, NUMBER);
  }

  /** Undefined if none is ready, so that one must be searched for. */
  takePrepared(rules: Rules, level: Level): number | undefined {
    const prepared = isStandard(rules) ? this.prepared(level) : { value: undefined };
    const number = prepared.value;
    prepared.value = undefined;
    return number && isDealNumber(number) ? number : undefined;
  }

  /** A level is a matter of how many cells a deal of standard FreeCell needs, so others have none. */
  async search(rules: Rules, level: Level): Promise<number | undefined> {
    const solver = this.#solver.foreground;
    const mostTries = isCramped(rules) ? MAX_CRAMPED_TRIES : MAX_TRIES;
    for (let tries = 0, unknown = 0; tries < mostTries && unknown < MAX_UNKNOWN; tries++) {
      const number = randomUpTo(MAX_NEW_GAME);
      const dealt = deal(number, rules);
      const { status } = await solver.run("solve", [dealt, { timeLimitMs: TIME_LIMIT_MS }]);
      if (status === "unknown") unknown++;
      if (status !== "solved") continue;
      if (level === "any" || !isStandard(rules)) return number;
      if (await solver.run("hasLevel", [dealt, level])) return number;
    }
    return undefined;
  }

  async isUnwinnable(dealt: Position, signal: AbortSignal): Promise<boolean> {
    const options = { timeLimitMs: VERDICT_TIME_LIMIT_MS };
    const { status } = await this.#solver.foreground.run("solve", [dealt, options], signal);
    return status === "unwinnable";
  }
}
