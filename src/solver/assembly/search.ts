// What the two searches share: their outcomes and the win they hand back.

export const RUNNING = 0;
export const WON = 1;
/** No position is left to try. From a best-first search of every move, that proves there is no win. */
export const EXHAUSTED = 2;
export const OUT_OF_ROOM = 3;

export const MAX_MOVES = 1 << 15;
/** The win's moves, last first. */
export const SOLUTION = memory.data(MAX_MOVES * 2);
let length = 0;

export function solutionLength(): i32 {
  return length;
}

export function beginSolution(lastMove: i32): void {
  length = 0;
  prependMove(lastMove);
}

export function prependMove(move: i32): void {
  store<u16>(length++ << 1, move, SOLUTION);
}
