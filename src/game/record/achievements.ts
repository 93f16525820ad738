import type { FinishedGame } from "./finished.ts";
import { type RecordSummary, totalsOf } from "./summary.ts";

const EARLY_MILESTONES = [1, 10, 25, 50];
/** Among a player's first wins, nearly every one is the best so far. */
const WINS_BEFORE_RECORDS = 5;

export type Milestone =
  { readonly code: "wins"; readonly wins: number } | { readonly code: "fewest_moves" | "fastest" };

/** What one win added to the record. */
export interface Achievements {
  readonly streak: number;
  /** No streak before it was as long, and there has been one. */
  readonly isLongestStreak: boolean;
  readonly milestones: readonly Milestone[];
}

const isRound = (wins: number): boolean =>
  EARLY_MILESTONES.includes(wins) || wins % (wins < 1000 ? 100 : 500) === 0;

/** The summary must hold the win. Games that ended after it are left out. */
export function achievementsOf(win: FinishedGame, summary: RecordSummary): Achievements {
  const { won, streak } = totalsOf(summary, win.endedAt);
  const before = totalsOf(summary, win.endedAt - 1);
  const milestones: Milestone[] = won > 0 && isRound(won) ? [{ code: "wins", wins: won }] : [];
  if (won > WINS_BEFORE_RECORDS) {
    if (summary.fewestMoves?.id === win.id) milestones.push({ code: "fewest_moves" });
    else if (summary.fastest?.id === win.id) milestones.push({ code: "fastest" });
  }
  return { streak, isLongestStreak: streak > before.longestStreak && streak < won, milestones };
}

export type Stars = 1 | 2 | 3;

/** The most moves that earn two and three stars, in hundredths of par. docs/playing.md says why. */
const PERCENT_OF_PAR = { 2: 180, 3: 140 };

export const mostMovesFor = (stars: 2 | 3, par: number): number =>
  Math.ceil((par * PERCENT_OF_PAR[stars]) / 100);

/** Every win has a star. Hints follow a short win, so a win with hints has two at most. */
export function starsFor(moveCount: number, par: number, hinted = false): Stars {
  if (moveCount <= mostMovesFor(3, par) && !hinted) return 3;
  return moveCount <= mostMovesFor(2, par) ? 2 : 1;
}
