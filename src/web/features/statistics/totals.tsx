import type { ComponentChildren, JSX } from "preact";
import type { Sums } from "../../../game/record/breakdown.ts";
import { type BestWin, type RecordSummary, totalsOf } from "../../../game/record/summary.ts";
import type { Rules } from "../../../rules/variants.ts";
import { type PlainKey, t } from "../../text/catalogue.ts";
import { dealName } from "../../text/deals.ts";
import { formatCount, formatTime } from "../../text/formats.ts";
import { HintMark } from "../../ui/icon.tsx";

function total(label: PlainKey, value: ComponentChildren, note?: string): JSX.Element {
  return (
    <div>
      <dt>{t(label)}</dt>
      <dd data-total={t(label)}>{value}</dd>
      {note && <dd class="note">{note}</dd>}
    </div>
  );
}

function best(label: PlainKey, game: BestWin | undefined, rules: Rules, text: string): JSX.Element {
  const value = game ? [text, game.hinted && <HintMark key="mark" />] : "—";
  return total(label, value, game && dealName({ ...game, rules }));
}

export const winRate = ({ played, won }: Pick<Sums, "played" | "won">): string =>
  played ? t("statistics.percent", { percent: Math.floor((100 * won) / played) }) : "—";

/** Of the wins in these groups. */
export function averageTime(groups: readonly Omit<Sums, "played">[]): string {
  const sumOf = (field: "won" | "winTimeMs"): number =>
    groups.reduce((sum, sums) => sum + sums[field], 0);
  return sumOf("won") ? formatTime(sumOf("winTimeMs") / sumOf("won")) : "—";
}

function streakTotal(label: PlainKey, now: number, longest: number): JSX.Element {
  return total(label, formatCount(now), t("statistics.longest", { count: longest }));
}

export function Totals({ summary }: { readonly summary: RecordSummary }): JSX.Element {
  const totals = totalsOf(summary);
  const { played, won, wonWithHints } = totals;
  const { fewestMoves, fastest, rules } = summary;
  const { board: _, ...wholeDeals } = summary.breakdown?.groups ?? {};
  // The best time is that of an unaided win where there is one, so the average is of the same wins.
  const unaided = summary.breakdown?.unaided;
  const averaged = unaided?.won ? [unaided] : Object.values(wholeDeals);
  const leftOut = unaided?.won && wonWithHints ? t("statistics.withoutHints") : undefined;
  const hinted = wonWithHints ? t("statistics.withHints", { count: wonWithHints }) : undefined;
  return (
    <div class="totals">
      <dl class="headline" style={{ "--share": won / (played || 1) }}>
        {total("statistics.played", formatCount(played))}
        {total("statistics.won", formatCount(won), hinted)}
        {total("statistics.winRate", winRate(totals))}
      </dl>
      <dl class="lesser">
        {streakTotal("statistics.streak", totals.streak, totals.longestStreak)}
        {streakTotal("statistics.unaidedStreak", totals.unaidedStreak, totals.longestUnaidedStreak)}
        {best("statistics.bestMoves", fewestMoves, rules, `${fewestMoves?.moveCount}`)}
        {best("statistics.bestTime", fastest, rules, formatTime(fastest?.timeMs ?? 0))}
        {total("statistics.averageTime", averageTime(averaged), leftOut)}
      </dl>
    </div>
  );
}
