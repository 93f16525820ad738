// What a review finds. It is plain data in proportion to the game, so a worker can send it often,
// and reading it loads no solver.
import { parseMoves } from "../rules/notation.ts";
import { type Move, play } from "../rules/play.ts";
import { type Position, positionKey } from "../rules/position.ts";
import type { LosingMove } from "./losing-move.ts";

export const MAX_REVIEWED_MOVES = 5000;

export interface Mistake {
  /** The number of the player's move, from 1. */
  readonly at: number;
  /** How many moves it cost, or null for the move that lost the game. */
  readonly wasted: number | null;
  /** Whether that cost is proved. Otherwise it is an estimate. */
  readonly exact: boolean;
  /** A win from the position before it, which starts with a better move. */
  readonly better: readonly Move[];
  /** In a lost game: from this move on every win needed all the cells. `better` spares one. */
  readonly tightened?: true;
}

/** A win. Lines share their tails, so this holds only its start. */
export interface Line {
  /** The moves of the whole win. */
  readonly length: number;
  /** Whether it is proved that no win from there is shorter. */
  readonly exact: boolean;
  /** Its first moves, in notation. */
  readonly start: string;
  /** The index of the line that it goes on with, unless `start` is all of it. */
  readonly next?: number;
}

export interface Review extends LosingMove {
  /**
   * The shortest win found after 0, 1, 2 … of the player's moves. Its length is the moves still
   * needed, or an estimate. It is null where none is known yet, and from `lostAt` on.
   */
  readonly lines: readonly (Line | null)[];
  /** The par win of the deal, once it is known. */
  readonly par: readonly Move[] | null;
  /** Whether no win of the deal is shorter than `par`. */
  readonly parProved: boolean;
  /** The losing move and the one that made the game tight, or else those that wasted most. */
  readonly mistakes: readonly Mistake[];
  /** From 0 up to 1, which only the last review has. */
  readonly progress: number;
}

/** The moves of the shortest win found after `at` of the player's moves. */
export function winAfter(lines: Review["lines"], at: number): Move[] | undefined {
  const parts: string[] = [];
  for (let line = lines[at]; line; line = lines[line.next ?? -1]) parts.push(line.start);
  return parts.length > 0 ? parseMoves(parts.join(" ")) : undefined;
}

/** What the move with this number cost, where wins are known on both sides of it. */
export function costOf(lines: Review["lines"], at: number): Pick<Mistake, "wasted" | "exact"> {
  const [before, after] = [lines[at - 1], lines[at]] as [Line, Line];
  return { wasted: after.length + 1 - before.length, exact: before.exact && after.exact };
}

/** Every move that wasted some, the costliest first. `positions` are those after 0, 1, 2 … moves. */
export function* costlyMoves(
  positions: readonly Position[],
  lines: Review["lines"],
): Generator<Mistake> {
  const costs = lines
    .flatMap((line, at) => (line && lines[at - 1] ? [{ at, ...costOf(lines, at) }] : []))
    .filter(({ wasted }) => Number(wasted) > 0)
    .sort((a, b) => Number(b.wasted) - Number(a.wasted) || a.at - b.at);
  for (const cost of costs) {
    const better = winAfter(lines, cost.at - 1) as Move[];
    const step = play(positions[cost.at - 1] as Position, better[0] as Move);
    // The same move to another empty pile is no better.
    if (step.ok && positionKey(step.position) !== positionKey(positions[cost.at] as Position)) {
      yield { ...cost, better };
    }
  }
}
