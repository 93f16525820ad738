import type { WinSubmission } from "../protocol/daily.ts";
import { MAX_MOVES } from "../protocol/limits.ts";
import { formatMoves, notAMove, parseMove } from "../rules/notation.ts";
import type { Move } from "../rules/play.ts";
import { type Position, RULES_VERSION } from "../rules/position.ts";
import { type Replay, replay } from "../rules/replay.ts";
import { ApiError } from "./api-error.ts";
import { hashOf } from "./players/secrets.ts";

export interface VerifiedWin {
  /** The moves up to the win, as we write them. */
  readonly solution: string;
  /** One for each of those moves. */
  readonly times: readonly number[];
}

/** Legal moves that need not win. `times` is empty where none were sent. */
export interface VerifiedLine extends VerifiedWin {
  readonly moves: number;
  readonly home: number;
}

export interface CheckedSubmission {
  readonly idHash: string;
  readonly bodyHash: string;
  /** A refusal is held back: an unknown player or a reused id is the cause to name first. */
  readonly verdict: VerifiedWin | ApiError;
}

interface SentLine {
  readonly moves: readonly string[];
  readonly times?: readonly number[];
}

function faultInTimes({ moves, times }: SentLine): string | undefined {
  if (!times) return undefined;
  if (times.length !== moves.length) {
    return `There are ${moves.length} moves but ${times.length} times.`;
  }
  const index = times.findIndex((time, at) => time < (times[at - 1] ?? 0));
  if (index < 0) return undefined;
  const fault = (times[index] ?? 0) < 0 ? "is negative" : "goes backwards";
  return `The time of move ${index + 1} ${fault}.`;
}

function replayWords(dealt: Position, words: readonly string[]): Replay | ApiError {
  if (words.length > MAX_MOVES) {
    return new ApiError("too_many_moves", `A game may have at most ${MAX_MOVES} moves.`);
  }
  const moves: Move[] = [];
  for (const word of words) {
    const move = parseMove(word);
    if (!move)
      return new ApiError("unreadable_move", `Move ${moves.length + 1}: ${notAMove(word)}`);
    moves.push(move);
  }
  const game = replay(dealt, moves);
  if (game.status !== "illegal") return game;
  return new ApiError("illegal_move", `Move ${game.at} is illegal: ${game.reason}`);
}

function lineOf({ steps, position }: Replay, sent: SentLine): VerifiedLine | ApiError {
  const fault = faultInTimes(sent);
  if (fault) return new ApiError("bad_times", fault);
  return {
    solution: formatMoves(steps.map(({ move }) => move)),
    times: sent.times?.slice(0, steps.length) ?? [],
    moves: steps.length,
    home: position.home.reduce((sum, cards) => sum + cards),
  };
}

/** Replays moves on the server's own copy of the deal. Nothing that the client counted is used. */
export function verifyLine(dealt: Position, sent: SentLine): VerifiedLine | ApiError {
  const game = replayWords(dealt, sent.moves);
  return game instanceof ApiError ? game : lineOf(game, sent);
}

function verifyWin(dealt: Position, submission: WinSubmission): VerifiedWin | ApiError {
  if (submission.rules !== RULES_VERSION) {
    const message = `This server plays rules ${RULES_VERSION}, not ${submission.rules}.`;
    return new ApiError("unknown_rules", message);
  }
  const game = replayWords(dealt, submission.moves);
  if (game instanceof ApiError) return game;
  if (game.status === "won") return lineOf(game, submission);
  return new ApiError("unfinished", `The game is not won after these ${game.steps.length} moves.`);
}

export function checkSubmission(dealt: Position, submission: WinSubmission): CheckedSubmission {
  const { id, rules, moves, times } = submission;
  return {
    idHash: hashOf(JSON.stringify(id)),
    bodyHash: hashOf(JSON.stringify([rules, moves, times])),
    verdict: verifyWin(dealt, submission),
  };
}

/** As JSON, with none beyond the server's own measure of the game. */
export const storedTimes = (times: readonly number[], timeMs: number): string =>
  JSON.stringify(times.map((time) => Math.min(time, timeMs)));
