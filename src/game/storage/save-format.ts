import * as v from "valibot";
import { formatMoves, parseMoves } from "../../rules/notation.ts";
import { replay } from "../../rules/replay.ts";
import { dealOf, dealtPosition } from "../origin.ts";
import { type Game, hasWon, movesMade } from "../play/game.ts";
import { caughtUp, type Instant, readStopwatch, stoppedAt } from "../play/stopwatch.ts";
import { type Fields, Format, faulty, type Read } from "./format.ts";
import {
  areKnownRules,
  Count,
  canBeDealt,
  FlatDealSchema,
  flatGame,
  GAME_FIELDS,
  hasTimeForEachMove,
  MovesText,
  Times,
  withRulesGathered,
} from "./schemas.ts";

const LINE_FIELDS = { moves: MovesText, times: Times };

const SaveSchema = v.pipe(
  v.object({
    ...GAME_FIELDS,
    mode: v.string(),
    /** Larger for a game that was played later, whatever the device's date says. */
    playOrder: v.number(),
    undone: MovesText,
    /** `since` is the date at which a clock that always runs read `elapsedMs`. */
    clock: v.object({ elapsedMs: Count, since: v.nullable(v.number()) }),
    begun: v.boolean(),
    /** It repeats what the moves show, so that a list of saves need not replay them. */
    won: v.boolean(),
    left: v.boolean(),
    longestLine: v.optional(v.object(LINE_FIELDS)),
    beforeRestart: v.optional(v.object({ ...LINE_FIELDS, undone: MovesText, elapsedMs: Count })),
    challenge: v.optional(
      v.object({ moveCount: Count, timeMs: Count, hinted: v.optional(v.boolean()) }),
    ),
    chosen: v.optional(v.boolean()),
  }),
  v.forward(
    v.check((save) => areKnownRules(save)),
    ["cells"],
  ),
  v.transform((save) => withRulesGathered(save)),
  v.forward(
    v.check((save) => canBeDealt(save)),
    ["origin"],
  ),
  v.forward(
    v.check((save) =>
      [save, save.longestLine, save.beforeRestart].every(
        (line) => !line || hasTimeForEachMove(line),
      ),
    ),
    ["times"],
  ),
  v.forward(
    v.check(({ clock, times }) => clock.elapsedMs >= (times.at(-1) ?? 0)),
    ["clock"],
  ),
);

/** A game as it is stored. Its moves have not been played through. */
export type Save = v.InferOutput<typeof SaveSchema>;

const Version1 = v.object({ moves: MovesText });

/** Version 1 had no modes: it knew a Daily by its origin, and a flag said whether it was ranked. */
function toVersion2({ ranked, savedAt, ...save }: Fields): Fields {
  const { success, output: deal } = v.safeParse(FlatDealSchema, save);
  if (!success || !v.is(Version1, save)) return save;
  const dailyMode = ranked ? "ranked-daily" : "unranked-daily";
  return {
    ...save,
    mode: deal.origin.kind === "daily" ? dailyMode : "ordinary",
    playOrder: savedAt,
    won: replay(dealtPosition(deal), parseMoves(save.moves)).status === "won",
    left: false,
  };
}

export const SAVE = new Format<Save>(SaveSchema, [toVersion2], flatGame);

export function toSave(game: Game, playOrder: number, now: Instant): Save {
  const { longestLine, beforeRestart, stopwatch } = game;
  return {
    id: game.id,
    mode: game.mode,
    playOrder,
    ...dealOf(game),
    moves: formatMoves(movesMade(game)),
    times: [...game.times],
    undone: formatMoves(game.undone),
    clock: { elapsedMs: readStopwatch(stopwatch, now), since: stopwatch.since && now.wall },
    begun: game.begun,
    hinted: game.hinted,
    won: hasWon(game),
    left: game.left,
    longestLine: longestLine && {
      moves: formatMoves(longestLine.moves),
      times: [...longestLine.times],
    },
    beforeRestart: beforeRestart && {
      moves: formatMoves(beforeRestart.moves),
      times: [...beforeRestart.times],
      undone: formatMoves(beforeRestart.undone),
      elapsedMs: beforeRestart.elapsedMs,
    },
    challenge: game.challenge,
    chosen: game.chosen,
  };
}

/** Checks a save whole, by replaying it. */
export function fromSave(save: Save, now: Instant): Read<Game> {
  const { id, mode, times, begun, hinted, left, challenge, longestLine, beforeRestart } = save;
  const [moves, undone] = [parseMoves(save.moves), parseMoves(save.undone)];
  const { start, steps } = replay(dealtPosition(save), [...moves, ...undone]);
  if (steps.length < moves.length + undone.length) {
    return faulty({ code: "bad_move", move: steps.length + 1 });
  }
  const { elapsedMs, since } = save.clock;
  const value: Game = {
    ...dealOf(save),
    ...{ id, mode, times, begun, hinted, left, challenge, start, undone, chosen: save.chosen },
    steps: steps.slice(0, moves.length),
    stopwatch:
      since === null
        ? stoppedAt(elapsedMs)
        : caughtUp({ elapsedMs, since: { steady: now.steady, wall: since } }, now),
    longestLine: longestLine && { ...longestLine, moves: parseMoves(longestLine.moves) },
    beforeRestart: beforeRestart && {
      ...beforeRestart,
      moves: parseMoves(beforeRestart.moves),
      undone: parseMoves(beforeRestart.undone),
    },
  };
  return { ok: true, value };
}
