import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { FinishedGame } from "../../../game/record/finished.ts";
import { useApp } from "../../app/context.ts";
import { useServices } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { localDate } from "../../text/formats.ts";
import { Plot, type PlotPoint, pathThrough, placedAt } from "../../ui/plot.tsx";

const AVERAGED_WINS = 10;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Moves over par in the latest wins, which come newest first. */
export function ParChart({ wins }: { readonly wins: readonly FinishedGame[] }): JSX.Element {
  const { errors } = useApp();
  const { pars } = useServices();
  // A tab that closed before par was found leaves a gap. One is filled at a time, while in view.
  const lacking = wins.find((win) => !win.par);
  useEffect(() => {
    const search = new AbortController();
    if (lacking) errors.inBackground(() => pars.settle(lacking, search.signal));
    return () => search.abort();
  }, [lacking?.id]);

  const charted = wins.filter((win) => win.par).reverse();
  const [first, last] = [charted[0], charted.at(-1)];
  if (!first || !last) {
    return <p class="note">{t(lacking ? "par.searching" : "statistics.noWins")}</p>;
  }
  const over = charted.map(({ moveCount, par = 0 }) => moveCount - par);
  const averages = over.map((_, at) =>
    mean(over.slice(Math.max(0, at + 1 - AVERAGED_WINS), at + 1)),
  );
  const top = Math.ceil(Math.max(1, ...over) / 10) * 10;
  const bottom = Math.min(0, ...over);
  const point = (value: number, at: number): PlotPoint => [
    over.length > 1 ? (100 * at) / (over.length - 1) : 50,
    (100 * (top - value)) / (top - bottom),
  ];
  const summary = (at: number): string => {
    const value = averages[at] ?? 0;
    return t("statistics.fromPar", {
      moves: Number(Math.abs(value).toFixed(1)),
      isUnder: value < 0,
    });
  };
  const recent = Math.min(AVERAGED_WINS, over.length);
  return (
    <figure class="par-chart">
      <div>
        <Plot
          grid={[top, top / 2, 0].map((value) => [
            value ? `+${value}` : t("par.label"),
            point(value, 0)[1],
          ])}
          shapes={<path d={pathThrough(averages.map(point))} />}
        >
          {charted.map(({ id, hinted }, at) => (
            <span
              key={id}
              class={hinted ? "plot-dot hollow" : "plot-dot"}
              style={placedAt(point(over[at] ?? 0, at))}
            />
          ))}
        </Plot>
      </div>
      <p class="note par-dates">
        <span>{localDate(first.endedAt)}</span> <span class="unseen">–</span>{" "}
        <span>{localDate(last.endedAt)}</span>
      </p>
      <figcaption class="note">
        {t("statistics.lately", { wins: recent, gap: summary(over.length - 1) })}{" "}
        {over.length >= 2 * AVERAGED_WINS &&
          t("statistics.atFirst", { wins: AVERAGED_WINS, gap: summary(AVERAGED_WINS - 1) })}{" "}
        {charted.some((win) => win.hinted) && t("statistics.rings")}
      </figcaption>
    </figure>
  );
}
