import { type Move, play, type Step, settle } from "./play.ts";
import { isWon, type Position } from "./position.ts";

interface Played {
  /** The deal after its automatic moves. */
  readonly start: Position;
  /** One for each legal move, up to the win. */
  readonly steps: readonly Step[];
  readonly position: Position;
}

export type Replay =
  | (Played & { readonly status: "won" | "unfinished" })
  | (Played & { readonly status: "illegal"; readonly at: number; readonly reason: string });

/** Plays a list of moves from a deal. Moves after the win are left out; `at` counts from 1. */
export function replay(dealt: Position, moves: readonly Move[]): Replay {
  const start = settle(dealt).position;
  const steps: Step[] = [];
  let position = start;
  for (const move of moves) {
    if (isWon(position)) break;
    const step = play(position, move);
    if (!step.ok) {
      return {
        status: "illegal",
        at: steps.length + 1,
        reason: step.reason,
        start,
        steps,
        position,
      };
    }
    steps.push(step);
    position = step.position;
  }
  return { status: isWon(position) ? "won" : "unfinished", start, steps, position };
}
