import { formatMoves } from "../rules/notation.ts";
import { RULES_VERSION } from "../rules/position.ts";
import { type Game, hasWon, movesMade, type Score, scoreOf } from "./game.ts";
import type { Deal } from "./origin.ts";
import { isId, readDeal, readTimes } from "./save.ts";
import { ensure, ensureVersion, type Fields, isCount } from "./stored.ts";

const FINISHED_VERSION = 1;
const LAST_DATE = Date.UTC(9999, 0);

/** A game in the record: won, or left after a move. */
export interface FinishedGame extends Deal, Score {
  readonly version: typeof FINISHED_VERSION;
  readonly rules: typeof RULES_VERSION;
  readonly id: string;
  readonly won: boolean;
  /** In the standard notation. */
  readonly moves: string;
  readonly times: readonly number[];
  readonly hinted: boolean;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** A win's par, once it has been found. */
  readonly par?: number;
}

export function finish(game: Game, now: number): FinishedGame {
  return {
    version: FINISHED_VERSION,
    rules: RULES_VERSION,
    id: game.id,
    origin: game.origin,
    cells: game.cells,
    won: hasWon(game),
    moves: formatMoves(movesMade(game)),
    times: game.times,
    ...scoreOf(game, now),
    hinted: game.hinted,
    endedAt: now,
  };
}

/** Checks the shape of a stored game, without replaying it. */
export function readFinished(fields: Fields): FinishedGame {
  ensureVersion(fields, "version", FINISHED_VERSION);
  ensureVersion(fields, "rules", RULES_VERSION);
  const { id, moves, moveCount, timeMs, endedAt, par } = fields;
  ensure(isId(id), "id");
  ensure(typeof moves === "string" && isCount(moveCount), "moves");
  ensure(isCount(timeMs), "timeMs");
  ensure(isCount(endedAt) && endedAt < LAST_DATE, "endedAt");
  ensure(par === undefined || isCount(par), "par");
  return {
    version: FINISHED_VERSION,
    rules: RULES_VERSION,
    id,
    ...readDeal(fields),
    won: fields.won === true,
    moves,
    times: readTimes(fields.times, moveCount),
    moveCount,
    timeMs,
    hinted: fields.hinted === true,
    endedAt,
    ...(par ? { par } : {}),
  };
}

/** Below zero when `a` is the better score. */
export const compareScores = (a: Score, b: Score): number =>
  a.moveCount - b.moveCount || a.timeMs - b.timeMs;

/** Any unaided win comes before any win with hints. */
export function bestOf(games: readonly FinishedGame[]): FinishedGame | undefined {
  return games
    .filter((game) => game.won)
    .sort((a, b) => Number(a.hinted) - Number(b.hinted) || compareScores(a, b))[0];
}
