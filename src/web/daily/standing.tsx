import type { JSX } from "preact";
import type { DaySummary } from "../../protocol/daily.ts";
import { formatCount, resultInWords } from "./words.ts";

/** Below this many players, a percentage says less than the rank. */
const CROWD = 20;

/** The player's rank on a day, and the win that it rests on. */
export function Standing({ day }: { readonly day: DaySummary }): JSX.Element | null {
  const { you, players, final } = day;
  if (!you) return null;
  const helped = you.assisted && !final && (
    <p class="note">
      You took help, so {you.best ? "later" : "your"} wins on this deal are unranked.
    </p>
  );
  if (!you.best) return helped || null;
  const percent = Math.ceil((100 * you.best.rank) / players);
  return (
    <>
      <p class="standing">
        <span class="standing-rank">
          <span class="unseen">Rank </span>
          <span aria-hidden="true">#</span>
          {formatCount(you.best.rank)}
        </span>{" "}
        <span>
          <strong>
            of {formatCount(players)}
            {players >= CROWD && percent <= 50 && ` · top ${percent}%`}
          </strong>{" "}
          <span class="note">Your best: {resultInWords(you.best)}</span>
        </span>
      </p>
      {helped}
    </>
  );
}
