import { type Move, play, type Refusal, type Step, settle } from "../../rules/play.ts";
import { isWon, type Position } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import { type Deal, dealOf, dealtPosition } from "../origin.ts";
import type { ModeRules } from "./mode.ts";
import { type Instant, readStopwatch, running, type Stopwatch, stoppedAt } from "./stopwatch.ts";

export interface Score {
  readonly moveCount: number;
  readonly timeMs: number;
}

/** A friend's result to beat. */
export interface Challenge extends Score {
  readonly hinted?: boolean | undefined;
}

/** Moves from the deal on, with the stopwatch's reading at each. */
export interface Line {
  readonly moves: readonly Move[];
  readonly times: readonly number[];
}

/** A deal and the moves made on it. Every function here returns a new game. */
export interface Game extends Deal {
  readonly id: string;
  /** The id of its mode. */
  readonly mode: string;
  /** The deal after its automatic moves. */
  readonly start: Position;
  readonly steps: readonly Step[];
  /** The stopwatch's reading at each step, in whole milliseconds that never go back. */
  readonly times: readonly number[];
  /** What Redo would play, next move first. */
  readonly undone: readonly Move[];
  readonly stopwatch: Stopwatch;
  /** A move has been made, even if it was taken back, so leaving is a loss. */
  readonly begun: boolean;
  readonly hinted: boolean;
  /** The player has gone on to another game. A tab that still shows it can revive it by moving. */
  readonly left: boolean;
  /** The longest line that was taken back, so that a loss has something to review. */
  readonly longestLine?: Line | undefined;
  /** What a restart took away, until the next move. */
  readonly beforeRestart?:
    | (Line & { readonly undone: readonly Move[]; readonly elapsedMs: number })
    | undefined;
  readonly challenge?: Challenge | undefined;
  /** The player asked for this deal, as opposed to a random one. */
  readonly chosen?: boolean | undefined;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}

export function newGame(deal: Deal, mode: ModeRules): Game {
  return {
    ...dealOf(deal),
    id: randomId(),
    mode: mode.id,
    start: settle(dealtPosition(deal)).position,
    steps: [],
    times: [],
    undone: [],
    stopwatch: stoppedAt(0),
    begun: false,
    hinted: false,
    left: false,
  };
}

export const positionOf = (game: Game): Position => game.steps.at(-1)?.position ?? game.start;
export const movesMade = (game: Game): Move[] => game.steps.map((step) => step.move);
export const hasWon = (game: Game): boolean => isWon(positionOf(game));
export const isUnderWay = (game: Game): boolean => game.begun && !game.left && !hasWon(game);
export const canUndo = (game: Game): boolean => game.steps.length > 0 && !hasWon(game);

/** The positions after 0, 1, 2 … moves. */
export const positionsOf = (game: Game): Position[] => [
  game.start,
  ...game.steps.map((step) => step.position),
];

export function timeOf(game: Game, now: Instant): number {
  return hasWon(game) ? (game.times.at(-1) ?? 0) : readStopwatch(game.stopwatch, now);
}

/** The line that stands, or a longer one that was taken back. */
export function longestLineOf(game: Game): Line {
  const { longestLine, steps, times } = game;
  const isLonger = longestLine && longestLine.moves.length > steps.length;
  return isLonger ? longestLine : { moves: movesMade(game), times };
}

export const isSameMove = (a: Move, b: Move | undefined): boolean =>
  a.from === b?.from && a.to === b.to && a.count === b.count;

/** Puts legal moves in place of those that stand. Without times, they took none. */
export function withLine(game: Game, moves: readonly Move[], times: readonly number[] = []): Game {
  const { steps } = replay(game.start, moves);
  return { ...game, steps, times: steps.map((_, index) => times[index] ?? 0) };
}

export function withMove(game: Game, move: Move, now: Instant): Game | Refusal {
  const step = play(positionOf(game), move);
  if (!step.ok) return step;
  const stopwatch = running(game.stopwatch, now);
  return {
    ...game,
    steps: [...game.steps, step],
    times: [...game.times, stopwatch.elapsedMs],
    undone: isSameMove(step.move, game.undone[0]) ? game.undone.slice(1) : [],
    stopwatch,
    begun: true,
    beforeRestart: undefined,
  };
}

/** Takes moves back until `count` are left. Redo still has them. */
export function undoneTo(game: Game, count: number): Game {
  if (!canUndo(game) || count >= game.steps.length) return game;
  return {
    ...game,
    steps: game.steps.slice(0, count),
    times: game.times.slice(0, count),
    undone: [...movesMade(game).slice(count), ...game.undone],
    longestLine: longestLineOf(game),
  };
}

/** Before a win this is still the same game. After one it is another game in the record. */
export function restarted(game: Game, mode: ModeRules, now: Instant): Game {
  const isSameAttempt = mode.isRanked === true;
  const stopwatch = isSameAttempt ? game.stopwatch : stoppedAt(0);
  if (hasWon(game)) {
    const hinted = isSameAttempt && game.hinted;
    const { challenge, chosen } = game;
    return { ...newGame(game, mode), stopwatch, hinted, challenge, chosen };
  }
  const { times, undone } = game;
  const taken = { moves: movesMade(game), times, undone, elapsedMs: timeOf(game, now) };
  return {
    ...undoneTo(game, 0),
    undone: [],
    stopwatch,
    // A second press of Restart must not cost the game.
    beforeRestart: times.length + undone.length > 0 ? taken : game.beforeRestart,
  };
}

export function withRestartTakenBack(game: Game): Game {
  if (!game.beforeRestart) return game;
  const { moves, times, undone, elapsedMs } = game.beforeRestart;
  return {
    ...withLine(game, moves, times),
    undone,
    stopwatch: game.stopwatch.since ? game.stopwatch : stoppedAt(elapsedMs),
    beforeRestart: undefined,
  };
}

/** Sets the stopwatch, and lowers any reading that would lie beyond it. */
export function withStopwatch(game: Game, stopwatch: Stopwatch): Game {
  const lowered = (times: readonly number[]): number[] =>
    times.map((time) => Math.min(time, stopwatch.elapsedMs));
  const { beforeRestart } = game;
  return {
    ...game,
    stopwatch,
    times: lowered(game.times),
    beforeRestart: beforeRestart && { ...beforeRestart, times: lowered(beforeRestart.times) },
  };
}
