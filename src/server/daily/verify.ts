import type { WinSubmission } from "../../protocol/daily.ts";
import { MAX_MOVES } from "../../protocol/limits.ts";
import { formatMoves, notAMove, parseMove } from "../../rules/notation.ts";
import type { Move } from "../../rules/play.ts";
import { type Position, RULES_VERSION } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import { ApiError } from "../api-error.ts";

export interface VerifiedWin {
  /** The moves up to the win, as we write them. */
  readonly solution: string;
  /** One for each of those moves. */
  readonly times: readonly number[];
}

function faultInTimes({ moves, times }: WinSubmission): string | undefined {
  if (times.length !== moves.length) {
    return `There are ${moves.length} moves but ${times.length} times.`;
  }
  const index = times.findIndex((time, at) => time < (times[at - 1] ?? 0));
  if (index < 0) return undefined;
  const fault = (times[index] ?? 0) < 0 ? "is negative" : "goes backwards";
  return `The time of move ${index + 1} ${fault}.`;
}

/** Replays a submission on the day's deal. Nothing that the client counted is used. */
export function verifyWin(dealt: Position, submission: WinSubmission): VerifiedWin | ApiError {
  if (submission.rules !== RULES_VERSION) {
    const message = `This server plays rules ${RULES_VERSION}, not ${submission.rules}.`;
    return new ApiError("unknown_rules", message);
  }
  if (submission.moves.length > MAX_MOVES) {
    return new ApiError("too_many_moves", `A win may have at most ${MAX_MOVES} moves.`);
  }
  const moves: Move[] = [];
  for (const word of submission.moves) {
    const move = parseMove(word);
    if (!move)
      return new ApiError("unreadable_move", `Move ${moves.length + 1}: ${notAMove(word)}`);
    moves.push(move);
  }
  const game = replay(dealt, moves);
  if (game.status === "illegal") {
    return new ApiError("illegal_move", `Move ${game.at} is illegal: ${game.reason}`);
  }
  if (game.status === "unfinished") {
    return new ApiError("unfinished", `The game is not won after these ${moves.length} moves.`);
  }
  const fault = faultInTimes(submission);
  if (fault) return new ApiError("bad_times", fault);
  return {
    solution: formatMoves(game.steps.map((step) => step.move)),
    times: submission.times.slice(0, game.steps.length),
  };
}
