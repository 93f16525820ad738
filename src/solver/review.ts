import { InputError } from "../rules/input.ts";
import { formatMove } from "../rules/notation.ts";
import { type Move, play } from "../rules/play.ts";
import { type Position, positionKey } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import { searchBeam } from "./beam.ts";
import { Budget } from "./budget.ts";
import { findLosingMove, type LosingMove } from "./losing-move.ts";
import { fixedPlan } from "./shorten.ts";
import { solve } from "./solve.ts";
import type { SolveOptions } from "./verdict.ts";

export interface Mistake {
  /** The number of the player's move, from 1. */
  readonly at: number;
  /** About how many moves it cost, or null for the move that lost the game. */
  readonly wasted: number | null;
  /** A win from the position before it, which starts with a better move. */
  readonly better: readonly Move[];
}

export interface Review extends LosingMove {
  /**
   * The shortest win found after 0, 1, 2 … of the player's moves. Its length estimates the moves
   * still needed. It is null where none is known yet, and from `lostAt` on.
   */
  readonly lines: readonly (readonly Move[] | null)[];
  /** The par win of the deal, once it is known. */
  readonly par: readonly Move[] | null;
  /** The losing move first, then the moves that wasted most. */
  readonly mistakes: readonly Mistake[];
  /** From 0 up to 1, which only the last review has. */
  readonly progress: number;
}

export const MAX_REVIEWED_MOVES = 5000;
const ROUGH_WIDTH = 100;
const FINE_WIDTH = 3000;
const MISTAKES_SHOWN = 5;
const UPDATE_MS = 100;

/** The best known win from each position of a game. One found anywhere helps its neighbours. */
class Lines {
  readonly best: (readonly Move[] | null)[];
  readonly positions: readonly Position[];
  private readonly played: readonly Move[];

  constructor(positions: readonly Position[], played: readonly Move[]) {
    this.positions = positions;
    this.played = played;
    this.best = positions.map(() => null);
  }

  private take(index: number, line: readonly Move[]): boolean {
    const isShorter = line.length < (this.best[index]?.length ?? Infinity);
    if (isShorter) this.best[index] = line;
    return isShorter;
  }

  offer(index: number, line: readonly Move[]): void {
    if (!this.take(index, line)) return;
    for (let before = index - 1; before >= 0; before--) {
      if (!this.take(before, [this.played[before] as Move, ...(this.best[before + 1] ?? [])]))
        break;
    }
    for (let after = index; after < this.played.length; after++) {
      const [first, ...rest] = this.best[after] ?? [];
      const followed = first && formatMove(first) === formatMove(this.played[after] as Move);
      if (!followed || !this.take(after + 1, rest)) break;
    }
  }

  /** True where the best line starts as the player did, but for the choice of an empty pile. */
  private agrees(index: number, first: Move): boolean {
    const step = play(this.positions[index] as Position, first);
    return (
      step.ok && positionKey(step.position) === positionKey(this.positions[index + 1] as Position)
    );
  }

  mistakes(lostAt: number | null): Mistake[] {
    const found = this.played.flatMap((_, index): Mistake[] => {
      const better = this.best[index];
      const after = this.best[index + 1];
      if (!better?.[0]) return [];
      if (index + 1 === lostAt) return [{ at: lostAt, wasted: null, better }];
      const wasted = after ? after.length + 1 - better.length : 0;
      return wasted > 0 && !this.agrees(index, better[0])
        ? [{ at: index + 1, wasted, better }]
        : [];
    });
    const cost = (mistake: Mistake): number => mistake.wasted ?? MAX_REVIEWED_MOVES;
    return found.sort((a, b) => cost(b) - cost(a) || a.at - b.at).slice(0, MISTAKES_SHOWN);
  }
}

/** Searches from every winnable position, last first. Yields the share of them that is done. */
async function* shortenAll(lines: Lines, width: number, budget: Budget): AsyncGenerator<number> {
  const winnable = lines.best.findLastIndex((line) => line !== null) + 1;
  const searched = new Map<string, number>();
  let updated = performance.now();
  for (let index = winnable - 1; index >= 0; index--) {
    const position = lines.positions[index] as Position;
    const key = JSON.stringify(position);
    const twin = searched.get(key);
    const toBeat = lines.best[index]?.length ?? 0;
    const line =
      twin === undefined
        ? await searchBeam(position, fixedPlan(width), toBeat, budget)
        : lines.best[twin];
    searched.set(key, index);
    if (line) lines.offer(index, line);
    if (performance.now() - updated > UPDATE_MS) {
      yield (winnable - index) / (winnable + 1);
      updated = performance.now();
    }
  }
}

/** Reviews a game's legal moves. Yields ever better reviews; the last is the same everywhere. */
export async function* reviewInSteps(
  dealt: Position,
  moves: readonly Move[],
  { signal }: Pick<SolveOptions, "signal"> = {},
): AsyncGenerator<Review> {
  const game = replay(dealt, moves);
  if (game.status === "illegal") throw new InputError(`Move ${game.at}: ${game.reason}`);
  if (game.steps.length > MAX_REVIEWED_MOVES) {
    throw new InputError(
      `A review takes up to ${MAX_REVIEWED_MOVES} moves, not ${game.steps.length}.`,
    );
  }
  const budget = new Budget({ signal });
  const lines = new Lines(
    [game.start, ...game.steps.map((step) => step.position)],
    game.steps.map((step) => step.move),
  );
  const { lostAt, decided, lastWin } = await findLosingMove(lines.positions, { signal });
  if (lastWin) lines.offer(lastWin.after, lastWin.moves);

  let par: readonly Move[] | null = null;
  const report = (progress: number): Review => {
    // Until a search has passed over them, the lines are only the player's own moves.
    const mistakes = progress < 0.1 ? [] : lines.mistakes(decided ? lostAt : null);
    return { lostAt, decided, lines: lines.best.slice(), par, mistakes, progress };
  };
  for await (const done of shortenAll(lines, ROUGH_WIDTH, budget)) yield report(done * 0.1);
  yield report(0.1);
  const verdict = lastWin && (await solve(dealt, { effort: "par", signal }));
  if (verdict?.status === "solved") {
    par = verdict.moves;
    lines.offer(0, par);
  }
  for await (const done of shortenAll(lines, FINE_WIDTH, budget)) yield report(0.3 + done * 0.7);
  yield report(1);
}

export async function review(
  dealt: Position,
  moves: readonly Move[],
  options: Pick<SolveOptions, "signal"> = {},
): Promise<Review> {
  let last: Review | undefined;
  for await (last of reviewInSteps(dealt, moves, options));
  return last as Review;
}
