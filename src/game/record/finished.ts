import * as v from "valibot";
import { formatMoves } from "../../rules/notation.ts";
import { LEVELS } from "../../solver/levels.ts";
import { dealOf } from "../origin.ts";
import { type Game, hasWon, longestLineOf, movesMade, type Score, timeOf } from "../play/game.ts";
import type { Instant } from "../play/stopwatch.ts";
import { Format } from "../storage/format.ts";
import {
  areKnownRules,
  Count,
  flatGame,
  GAME_FIELDS,
  hasTimeForEachMove,
  withRulesGathered,
} from "../storage/schemas.ts";

const LAST_DATE = Date.UTC(9998, 11, 31);

const FinishedSchema = v.pipe(
  v.object({
    ...GAME_FIELDS,
    won: v.boolean(),
    moveCount: Count,
    timeMs: Count,
    /** Milliseconds since 1970. */
    endedAt: v.pipe(Count, v.maxValue(LAST_DATE)),
    /** A win's par, once it has been found. */
    par: v.optional(Count),
    /** No win is shorter than `par`. */
    parProved: v.optional(v.boolean()),
    /** The level of its deal, once the solver has looked: `none` if it could not tell. */
    level: v.optional(v.picklist([...LEVELS, "none"])),
  }),
  v.forward(
    v.check((game) => areKnownRules(game)),
    ["cells"],
  ),
  v.transform((game) => withRulesGathered(game)),
  v.forward(
    v.check((game) => hasTimeForEachMove(game) && game.times.length === game.moveCount),
    ["moveCount"],
  ),
);

/** A game in the record: won, or left after a move. */
export type FinishedGame = Readonly<v.InferOutput<typeof FinishedSchema>>;

/**
 * It checks the shape of a game, without replaying it. Version 2 only added `variant` and `columns`,
 * but a release that does not know them must not take such a game for FreeCell.
 */
export const FINISHED_GAME = new Format<FinishedGame>(
  FinishedSchema,
  [(freeCell) => freeCell],
  flatGame,
);

export function finish(game: Game, now: Instant): FinishedGame {
  const won = hasWon(game);
  const { moves, times } = won ? { ...game, moves: movesMade(game) } : longestLineOf(game);
  return {
    id: game.id,
    ...dealOf(game),
    won,
    moves: formatMoves(moves),
    times: [...times],
    moveCount: moves.length,
    timeMs: Math.max(timeOf(game, now), times.at(-1) ?? 0),
    hinted: game.hinted,
    // A device's date can be anything.
    endedAt: Math.min(Math.max(0, now.wall), LAST_DATE),
  };
}

/** One game can end more than once, in different tabs. This tells its endings apart. */
export const endingOf = ({
  won,
  endedAt,
  timeMs,
}: Pick<FinishedGame, "won" | "endedAt" | "timeMs">): string =>
  [Number(won), endedAt.toString(36), timeMs.toString(36)].join("-");

/** Of two copies of a game the higher is kept, since a win replaces a loss. */
export const revisionOf = ({ won }: FinishedGame): number => Number(won);

/** Below zero when `a` is the better score. */
export const compareScores = (a: Score, b: Score): number =>
  a.moveCount - b.moveCount || a.timeMs - b.timeMs;

/** Any unaided win comes before any win with hints. */
export function bestOf<Game extends Score & Pick<FinishedGame, "won" | "hinted">>(
  games: readonly Game[],
): Game | undefined {
  return games
    .filter((game) => game.won)
    .sort((a, b) => Number(a.hinted) - Number(b.hinted) || compareScores(a, b))[0];
}
