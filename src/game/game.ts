import { type Move, play, type Refusal, type Step, settle } from "../rules/play.ts";
import { isWon, type Position } from "../rules/position.ts";
import { type Clock, readClock, runClock, stopClock, ZERO_CLOCK } from "./clock.ts";
import { type Deal, dealtPosition } from "./origin.ts";

export interface Score {
  readonly moveCount: number;
  readonly timeMs: number;
}

/** A deal and the moves made on it. Every function here returns a new game. */
export interface Game extends Deal {
  readonly id: string;
  /** The deal after its automatic moves. */
  readonly start: Position;
  readonly steps: readonly Step[];
  /** The clock's reading at each step, in whole milliseconds that never go back. */
  readonly times: readonly number[];
  /** What Redo would play, next move first. */
  readonly undone: readonly Move[];
  readonly clock: Clock;
  /** A ranked clock runs from Start and nothing stops or resets it. */
  readonly ranked: boolean;
  /** A move has been made, even if it was taken back, so leaving is a loss. */
  readonly begun: boolean;
  readonly hinted: boolean;
  /** A friend's result to beat. */
  readonly challenge?: Score | undefined;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}

export function newGame(deal: Deal): Game {
  return {
    id: randomId(),
    origin: deal.origin,
    cells: deal.cells,
    start: settle(dealtPosition(deal)).position,
    steps: [],
    times: [],
    undone: [],
    clock: ZERO_CLOCK,
    ranked: false,
    begun: false,
    hinted: false,
  };
}

export const positionOf = (game: Game): Position => game.steps.at(-1)?.position ?? game.start;
export const movesMade = (game: Game): Move[] => game.steps.map((step) => step.move);
export const hasWon = (game: Game): boolean => isWon(positionOf(game));
export const isUnderWay = (game: Game): boolean => game.begun && !hasWon(game);
export const canUndo = (game: Game): boolean => game.steps.length > 0 && !hasWon(game);

export function timeOf(game: Game, now: number): number {
  return hasWon(game) ? (game.times.at(-1) ?? 0) : readClock(game.clock, now);
}

export function scoreOf(game: Game, now: number): Score {
  return { moveCount: game.steps.length, timeMs: timeOf(game, now) };
}

const isSameMove = (a: Move, b: Move | undefined): boolean =>
  a.from === b?.from && a.to === b.to && a.count === b.count;

export function withMove(game: Game, move: Move, now: number): Game | Refusal {
  const step = play(positionOf(game), move);
  if (!step.ok) return step;
  const clock = (isWon(step.position) && !game.ranked ? stopClock : runClock)(game.clock, now);
  return {
    ...game,
    steps: [...game.steps, step],
    times: [...game.times, clock.elapsedMs],
    undone: isSameMove(step.move, game.undone[0]) ? game.undone.slice(1) : [],
    clock,
    begun: true,
  };
}

export function withUndo(game: Game, now: number): Game {
  const last = game.steps.at(-1);
  if (!last || hasWon(game)) return game;
  return {
    ...game,
    steps: game.steps.slice(0, -1),
    times: game.times.slice(0, -1),
    undone: [last.move, ...game.undone],
    clock: runClock(game.clock, now),
  };
}

/** Before a win this is still the same game. After one it is another game in the record. */
export function restarted(game: Game): Game {
  const again = {
    ...game,
    steps: [],
    times: [],
    undone: [],
    clock: game.ranked ? game.clock : ZERO_CLOCK,
  };
  if (!hasWon(game)) return again;
  return { ...again, id: randomId(), begun: false, hinted: game.ranked && game.hinted };
}

/** A Daily that can no longer be ranked goes on with an ordinary clock, from its last move. */
export function unranked(game: Game): Game {
  if (!game.ranked) return game;
  return { ...game, ranked: false, clock: { elapsedMs: game.times.at(-1) ?? 0, since: null } };
}

export function paused(game: Game, now: number): Game {
  return game.ranked ? game : { ...game, clock: stopClock(game.clock, now) };
}

export function resumed(game: Game, now: number): Game {
  const hasStarted = game.steps.length + game.undone.length > 0;
  return hasStarted && !hasWon(game) ? { ...game, clock: runClock(game.clock, now) } : game;
}
