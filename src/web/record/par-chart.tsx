import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { FinishedGame } from "../../game/finished.ts";
import { plural } from "../../game/speech.ts";
import { fillInPar } from "../coach/par.ts";
import { Plot, pathThrough, placedAt, type Spot } from "../coach/plot.tsx";
import { formatDay } from "./games.tsx";

const AVERAGED_WINS = 10;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Moves over par in the latest wins, which come newest first. */
export function ParChart({ wins }: { readonly wins: readonly FinishedGame[] }): JSX.Element {
  // A tab that closed before par was found leaves a gap. One is filled at a time, while in view.
  const lacking = wins.find((win) => !win.par);
  useEffect(() => {
    const search = new AbortController();
    if (lacking) fillInPar(lacking, search.signal).catch(() => {});
    return () => search.abort();
  }, [lacking?.id]);

  const charted = wins.filter((win) => win.par).reverse();
  const [first, last] = [charted[0], charted.at(-1)];
  if (!first || !last) {
    return <p class="note">{lacking ? "Working out par…" : "Win a game to start the chart."}</p>;
  }
  const over = charted.map(({ moveCount, par = 0 }) => moveCount - par);
  const averages = over.map((_, at) =>
    mean(over.slice(Math.max(0, at + 1 - AVERAGED_WINS), at + 1)),
  );
  const top = Math.ceil(Math.max(1, ...over) / 10) * 10;
  const bottom = Math.min(0, ...over);
  const spot = (value: number, at: number): Spot => [
    over.length > 1 ? (100 * at) / (over.length - 1) : 50,
    (100 * (top - value)) / (top - bottom),
  ];
  const summary = (at: number): string => {
    const value = averages[at] ?? 0;
    return `${Number(Math.abs(value).toFixed(1))} ${value < 0 ? "under" : "over"} par`;
  };
  const recent = Math.min(AVERAGED_WINS, over.length);
  return (
    <figure class="par-chart">
      <div>
        <Plot
          grid={[top, top / 2, 0].map((value) => [value ? `+${value}` : "par", spot(value, 0)[1]])}
          shapes={<path d={pathThrough(averages.map(spot))} />}
        >
          {charted.map(({ id, hinted }, at) => (
            <span
              key={id}
              class={hinted ? "plot-dot hollow" : "plot-dot"}
              style={placedAt(spot(over[at] ?? 0, at))}
            />
          ))}
        </Plot>
      </div>
      <p class="note par-dates">
        <span>{formatDay(first.endedAt)}</span> <span class="unseen">to</span>{" "}
        <span>{formatDay(last.endedAt)}</span>
      </p>
      <figcaption class="note">
        Your last {recent === 1 ? "win was" : `${plural(recent, "win")} average`}{" "}
        <strong>{summary(over.length - 1)}</strong>
        {over.length >= 2 * AVERAGED_WINS &&
          `; the first ${AVERAGED_WINS} here, ${summary(AVERAGED_WINS - 1)}`}
        .{charted.some((win) => win.hinted) && " Rings are wins with hints."}
      </figcaption>
    </figure>
  );
}
