import { gameError } from "../rules/english.ts";
import type { Move } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import { illegalMoveError, replay } from "../rules/replay.ts";
import { searchBeam } from "./beam.ts";
import { Budget } from "./budget.ts";
import { KnownWins } from "./known-wins.ts";
import { findLosingMove } from "./losing-move.ts";
import {
  costlyMoves,
  costOf,
  MAX_REVIEWED_MOVES,
  type Mistake,
  type Review,
  winAfter,
} from "./review-result.ts";
import { fixedPlan } from "./shorten.ts";
import { closeIn, type Shortcut } from "./shortest/close-in.ts";
import { memoryFor, provedPar } from "./shortest/proved-par.ts";
import { lastWithCellToSpare, type RoomyWin } from "./spare-cells.ts";
import type { SolveOptions } from "./verdict.ts";

export type { Mistake, Review };

/** The work on one position: the width of its beam, and how many positions its proof may search. */
interface Effort {
  readonly width: number;
  readonly positions: number;
}

const ROUGH: Effort = { width: 100, positions: 500 };
const FINE: Effort = { width: 3000, positions: 100_000 };
/** A beam costs as much as a proof of about this many positions for each unit of its width. */
const POSITIONS_PER_WIDTH = 10;
/** A game with more different positions than this shares out the same work among them. */
const FINELY_SEARCHED = 200;
const MISTAKES_SHOWN = 5;
/** The progress at which the rough search has passed over every position. */
const ROUGH_SHARE = 0.1;
const UPDATE_MS = 100;

function costliestMoves(positions: readonly Position[], lines: Review["lines"]): Mistake[] {
  const mistakes: Mistake[] = [];
  for (const mistake of costlyMoves(positions, lines)) {
    if (mistakes.push(mistake) === MISTAKES_SHOWN) break;
  }
  return mistakes;
}

/** In a lost game a wasted move hardly matters. How it came to be lost does. */
function movesThatLost(lines: Review["lines"], lostAt: number, roomy?: RoomyWin): Mistake[] {
  const better = winAfter(lines, lostAt - 1) as Move[];
  const loss = { at: lostAt, wasted: null, exact: true, better };
  if (!roomy) return [loss];
  const at = roomy.after + 1;
  return at === lostAt
    ? [{ ...loss, better: roomy.win }]
    : [loss, { at, ...costOf(lines, at), better: roomy.win, tightened: true }];
}

/** Searches once from each winnable position, last first. Yields the share that is done. */
async function* shortenAll(
  positions: readonly Position[],
  wins: KnownWins,
  effort: Effort,
  budget: Budget,
): AsyncGenerator<number> {
  const lines = wins.lines();
  const winnable = lines.findLastIndex((line) => line !== null) + 1;
  const searches = lines.filter((line, index) => line && !wins.isRepeatedLater(index)).length;
  const share = Math.min(1, FINELY_SEARCHED / searches);
  const shared = (part: keyof Effort): number =>
    Math.max(ROUGH[part], Math.round(effort[part] * share));
  const beam = fixedPlan(shared("width"));
  const limits = { positions: shared("positions"), memoryBytes: memoryFor(effort.positions) };
  let updated = performance.now();
  for (let index = winnable - 1; index >= 0; index--) {
    const known = wins.bestAt(index, lines);
    if (known && !known.exact && !wins.isRepeatedLater(index)) {
      const position = positions[index] as Position;
      const shortcut: Shortcut = {
        worth: beam.widest * POSITIONS_PER_WIDTH,
        search: (toBeat) => searchBeam(position, beam, toBeat, budget),
      };
      const plan = { ...limits, toBeat: known.length };
      const { lowerBound, win } = await closeIn(position, plan, [shortcut], budget);
      if (win) wins.offer(index, win);
      wins.offerBound(index, lowerBound);
    }
    lines[index] = wins.bestAt(index, lines);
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
  if (game.status === "illegal") throw illegalMoveError(game);
  if (game.steps.length > MAX_REVIEWED_MOVES) {
    throw gameError({ code: "too_many_moves", most: MAX_REVIEWED_MOVES });
  }
  const budget = new Budget({ signal });
  const positions = [game.start, ...game.steps.map((step) => step.position)];
  const wins = new KnownWins(
    positions,
    game.steps.map((step) => step.move),
  );
  const { lostAt, decided, lastWin } = await findLosingMove(positions, { signal });
  if (lastWin) wins.offer(lastWin.after, lastWin.moves);
  const roomy =
    decided && lostAt
      ? await lastWithCellToSpare(positions.slice(0, lostAt), { signal })
      : undefined;
  const mistakesIn = (lines: Review["lines"]): Mistake[] =>
    decided && lostAt ? movesThatLost(lines, lostAt, roomy) : costliestMoves(positions, lines);

  let par: readonly Move[] | null = null;
  const report = (progress: number): Review => {
    const lines = wins.lines();
    // Until a search has passed over them, the lines are only the player's own moves.
    const mistakes = progress < ROUGH_SHARE ? [] : mistakesIn(lines);
    const parProved = lines[0]?.exact === true && lines[0].length === par?.length;
    return { lostAt, decided, lines, par, parProved, mistakes, progress };
  };
  for await (const done of shortenAll(positions, wins, ROUGH, budget))
    yield report(done * ROUGH_SHARE);
  yield report(ROUGH_SHARE);
  const proof = lastWin && (await provedPar(dealt, { signal }));
  if (proof) {
    par = proof.moves;
    wins.offer(0, par);
    wins.offerBound(0, proof.lowerBound);
  }
  for await (const done of shortenAll(positions, wins, FINE, budget))
    yield report(0.3 + done * 0.7);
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

/** The first review that has mistakes, at a small part of the work. It has no par. */
export async function roughReview(
  dealt: Position,
  moves: readonly Move[],
  options: Pick<SolveOptions, "signal"> = {},
): Promise<Review> {
  let last: Review | undefined;
  for await (last of reviewInSteps(dealt, moves, options)) if (last.progress >= ROUGH_SHARE) break;
  return last as Review;
}
