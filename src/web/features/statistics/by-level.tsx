import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { NO_SUMS } from "../../../game/record/breakdown.ts";
import type { RecordSummary } from "../../../game/record/summary.ts";
import { LEVELS } from "../../../solver/levels.ts";
import { useApp } from "../../app/context.ts";
import { useServices } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { formatCount } from "../../text/formats.ts";
import { rateEarlierGames } from "./record-care.ts";
import { averageTime, winRate } from "./totals.tsx";

/** Games, wins and time at each level. It rates the games that lack one while it is in view. */
export function ByLevel({ summary }: { readonly summary: RecordSummary }): JSX.Element {
  const { platform, errors } = useApp();
  const { record } = useServices();
  const { table, breakdown } = summary;
  const unrated = platform.solver.isSupported ? (breakdown?.groups.unrated?.played ?? 0) : 0;
  useEffect(() => {
    const search = new AbortController();
    if (unrated > 0)
      errors.inBackground(() => rateEarlierGames({ platform, record }, table, search.signal));
    return () => search.abort();
  }, [table, unrated > 0, summary.history.length]);
  return (
    <section>
      <h3 id="by-level">{t("statistics.byLevel")}</h3>
      <table class="by-level" aria-labelledby="by-level">
        <thead>
          <tr>
            {(["level", "played", "winRate", "averageTime"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`statistics.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => {
            const sums = breakdown?.groups[level] ?? NO_SUMS;
            return (
              <tr key={level}>
                <th scope="row">{t("level.name", { level })}</th>
                <td>{formatCount(sums.played)}</td>
                <td class="rate" style={{ "--share": sums.won / (sums.played || 1) }}>
                  {winRate(sums)}
                </td>
                <td>{averageTime([sums])}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {unrated > 0 && <p class="note">{t("statistics.rating", { count: unrated })}</p>}
    </section>
  );
}
