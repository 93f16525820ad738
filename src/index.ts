// The library. What is exported here is a promise to every later release, so add with care.
import { checkOptions } from "./library/options.ts";
import { checkPosition } from "./rules/board-format.ts";
import * as choices from "./rules/choices.ts";
import { type Reading, readSolution } from "./rules/dialects.ts";
import { gameError } from "./rules/english.ts";
import { InputError } from "./rules/input.ts";
import { parseMove, unreadableMove } from "./rules/notation.ts";
import * as moves from "./rules/play.ts";
import { type Position, rulesOf } from "./rules/position.ts";
import { readGames } from "./rules/text/read.ts";
import * as solver from "./solver/solve.ts";
import type { SolveOptions, Verdict } from "./solver/verdict.ts";

export {
  type Difficulty,
  difficulty,
  type Habit,
  type Hint,
  hint,
  type Purpose,
  type Reason,
  type Review,
  review,
} from "./library/advice.ts";
export { type Analysis, analyse, identify } from "./library/analysis.ts";
export { type Idea, type Puzzle, type PuzzleKind, puzzle } from "./library/puzzle.ts";
export { readPicture } from "./library/read-picture.ts";
export type { Picture } from "./pictures/pixels.ts";
export type { PictureReading } from "./pictures/read.ts";
export { formatBoard } from "./rules/board-format.ts";
export { type Card, formatCard } from "./rules/cards.ts";
export { deal } from "./rules/deal.ts";
export { formatMoves } from "./rules/notation.ts";
export type { Move, Refusal, Step } from "./rules/play.ts";
export { isWon, withCells } from "./rules/position.ts";
export type { Problem } from "./rules/problems.ts";
export { parseBoard } from "./rules/text/played.ts";
export { formatGame } from "./rules/text/write.ts";
export type { Rules, VariantName } from "./rules/variants.ts";
export type { Position, Reading, SolveOptions, Verdict };
export { InputError, rulesOf };

/** A caller's position may be made by hand, or be a deal whose automatic moves are still due. */
function ready(position: Position): moves.Settled {
  checkPosition(position);
  return moves.settle(position);
}

/** Makes a move, given as an object or in notation, or says why it cannot be made. */
export function play(position: Position, move: moves.Move | string): moves.Step | moves.Refusal {
  const parsed = typeof move === "string" ? parseMove(move.trim()) : move;
  if (!parsed) throw gameError(unreadableMove(String(move)));
  const start = ready(position);
  const step = moves.play(start.position, parsed);
  return step.ok ? { ...step, automatic: [...start.automatic, ...step.automatic] } : step;
}

export function legalMoves(position: Position): moves.Move[] {
  return choices.legalMoves(ready(position).position);
}

/** Finds a win, proves that there is none, or says that it could do neither. */
export async function solve(position: Position, options: SolveOptions = {}): Promise<Verdict> {
  checkPosition(position);
  checkOptions(options);
  return solver.solve(position, options);
}

/** Replays one solution, written in any of the three dialects. */
export function verify(position: Position, solution: string): Reading {
  checkPosition(position);
  const games = solution.trim() ? [...readGames(solution, rulesOf(position))] : [];
  if (games.length > 1) throw new InputError(`The text holds ${games.length} solutions, not one.`);
  return readSolution(position, games[0]?.words ?? []);
}
