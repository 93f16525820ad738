import type { Rules } from "../../rules/variants.ts";
import { tableKey } from "../origin.ts";
import { type FlatGame, flatGame } from "../storage/schemas.ts";
import { type Breakdown, emptyBreakdown, recounted } from "./breakdown.ts";
import { bestOf, type FinishedGame } from "./finished.ts";

const OUTCOMES = 4;
const [LOSS, HINTED_WIN, WIN] = [0, 1, 2];

/** A summary keeps its best wins as the database keeps any game. Their rules are the summary's. */
export type BestWin = FlatGame<FinishedGame>;

/** The totals of the games under one set of rules, kept so that no view must read them all. */
export interface RecordSummary {
  /** The `tableKey` of its rules. */
  readonly table: string;
  readonly rules: Rules;
  /** Each game's end time and outcome in one number, in order. An import may add old games. */
  readonly history: Float64Array;
  readonly fewestMoves?: BestWin | undefined;
  readonly fastest?: BestWin | undefined;
  /** Missing in what the first release stored, until the games have been counted again. */
  readonly breakdown?: Breakdown | undefined;
}

export interface Totals {
  readonly played: number;
  readonly won: number;
  readonly wonWithHints: number;
  readonly streak: number;
  readonly longestStreak: number;
  /** Wins in a row, of which none had a hint. */
  readonly unaidedStreak: number;
  readonly longestUnaidedStreak: number;
}

export const emptySummary = (rules: Rules): RecordSummary => ({
  table: tableKey(rules),
  rules,
  history: new Float64Array(),
  breakdown: emptyBreakdown(),
});

const entryOf = ({ endedAt, won, hinted }: FinishedGame): number =>
  endedAt * OUTCOMES + (won ? (hinted ? HINTED_WIN : WIN) : LOSS);

/** `replaced` are losses that some of `added` have since turned into wins. */
export function withGames(
  summary: RecordSummary,
  added: readonly FinishedGame[],
  replaced: readonly FinishedGame[] = [],
): RecordSummary {
  const entries = new Float64Array(summary.history.length + added.length);
  entries.set(summary.history);
  entries.set(added.map(entryOf), summary.history.length);
  for (const loss of replaced) entries[entries.indexOf(entryOf(loss))] = Infinity;
  // An imported board may be one move from its end, so only whole deals set a best.
  const wins = added.filter(({ won, origin }) => won && origin.kind !== "board").map(flatGame);
  const rivals = (best: BestWin | undefined): BestWin[] => (best ? [best, ...wins] : [...wins]);
  return {
    ...summary,
    history: entries.sort().slice(0, entries.length - replaced.length),
    breakdown: summary.breakdown && recounted(summary.breakdown, added, replaced),
    fewestMoves: bestOf(rivals(summary.fewestMoves)),
    fastest: rivals(summary.fastest).sort(
      (a, b) => Number(a.hinted) - Number(b.hinted) || a.timeMs - b.timeMs,
    )[0],
  };
}

/** Of the games that had ended by a time. */
export function totalsOf({ history }: RecordSummary, until = Infinity): Totals {
  const entries = history.filter((entry) => entry < (until + 1) * OUTCOMES);
  let [won, wonWithHints, streak, longestStreak] = [0, 0, 0, 0];
  let [unaidedStreak, longestUnaidedStreak] = [0, 0];
  for (const entry of entries) {
    const outcome = entry - Math.floor(entry / OUTCOMES) * OUTCOMES;
    streak = outcome === LOSS ? 0 : streak + 1;
    longestStreak = Math.max(longestStreak, streak);
    unaidedStreak = outcome === WIN ? unaidedStreak + 1 : 0;
    longestUnaidedStreak = Math.max(longestUnaidedStreak, unaidedStreak);
    if (outcome !== LOSS) won++;
    if (outcome === HINTED_WIN) wonWithHints++;
  }
  return {
    played: entries.length,
    won,
    wonWithHints,
    streak,
    longestStreak,
    unaidedStreak,
    longestUnaidedStreak,
  };
}

export const lastEndOf = ({ history }: RecordSummary): number =>
  Math.floor((history.at(-1) ?? 0) / OUTCOMES);
