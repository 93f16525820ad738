import { rankOf, suitOf } from "./cards.ts";
import { inEnglish } from "./english.ts";
import { parseMove, unreadableMove } from "./notation.ts";
import { type Move, play, playWithoutSettling, type Step, settle } from "./play.ts";
import { cardsIn, isColumn, isWon, type Position, runIn } from "./position.ts";
import type { IllegalMove } from "./replay.ts";
import { withRunLengths } from "./run-lengths.ts";

const DIALECTS = ["standard", "classic", "explicit"] as const;
export type Dialect = (typeof DIALECTS)[number];

interface Restated {
  readonly dialect: Dialect;
  /** The legal moves, restated in the standard dialect. */
  readonly moves: readonly Move[];
}

export type Reading =
  (Restated & { readonly status: "won" | "unfinished" }) | (Restated & IllegalMove);

/** The catalogs move as much of a run into an empty column as the free cells alone allow. */
function withClassicCount(position: Position, move: Move): Move {
  if (move.count || !isColumn(move.to) || cardsIn(position, move.to).length > 0) return move;
  const room = position.cells.filter((card) => card === null).length + 1;
  return { ...move, count: Math.min(room, runIn(position, move.from)) };
}

/** The written move in our game, where some of its cards may have gone home already. */
function restate(ours: Position, { move, cards }: Step): Step | undefined {
  const count = cards.filter((card) => rankOf(card) > (ours.home[suitOf(card)] ?? 0)).length;
  if (count === 0) return undefined;
  const step = play(ours, { from: move.from, to: move.to, count });
  if (!step.ok) throw new Error(`A legal move could not be restated: ${step.reason}`);
  return step;
}

export function readAs(dialect: Dialect, dealt: Position, words: readonly string[]): Reading {
  let ours = settle(dealt).position;
  let written = dialect === "standard" ? ours : dealt;
  const moves: Move[] = [];
  const makeMove = dialect === "explicit" ? playWithoutSettling : play;
  for (const [index, word] of words.entries()) {
    if (isWon(ours)) break;
    const move = parseMove(word);
    const step =
      move && makeMove(written, dialect === "classic" ? withClassicCount(written, move) : move);
    if (!step?.ok) {
      const problem = step ? step.problem : unreadableMove(word);
      return {
        status: "illegal",
        dialect,
        moves,
        at: index + 1,
        problem,
        reason: inEnglish(problem),
      };
    }
    written = step.position;
    const restated = dialect === "standard" ? step : restate(ours, step);
    if (!restated) continue;
    ours = restated.position;
    moves.push(restated.move);
  }
  return { status: isWon(ours) ? "won" : "unfinished", dialect, moves };
}

function* readings(dealt: Position, words: readonly string[]): Generator<Reading> {
  for (const dialect of DIALECTS) yield readAs(dialect, dealt, words);
  yield readAs("explicit", dealt, withRunLengths(dealt, words));
}

/** Reads moves in the first dialect that wins, else the first that is legal, else the furthest. */
export function readSolution(dealt: Position, words: readonly string[]): Reading {
  const reach = (reading: Reading): number =>
    reading.status === "illegal" ? reading.at : Infinity;
  let best: Reading | undefined;
  for (const reading of readings(dealt, words)) {
    if (reading.status === "won" || words.length === 0) return reading;
    if (!best || reach(reading) > reach(best)) best = reading;
  }
  return best as Reading;
}
