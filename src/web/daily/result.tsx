import "./standing.css";
import type { JSX } from "preact";
import type { Game } from "../../game/game.ts";
import type { DaySummary } from "../../protocol/daily.ts";
import type { History } from "../../protocol/player.ts";
import { Failure } from "./api.ts";
import { Pending } from "./feedback.tsx";
import { Histogram } from "./histogram.tsx";
import { answerIn, useAnswer } from "./hooks.ts";
import { refusals, waiting } from "./reports.ts";
import { showDailyAt } from "./show.ts";
import { Standing } from "./standing.tsx";

function Ranking({ game, date }: { readonly game: Game; readonly date: string }): JSX.Element {
  const isWaiting = waiting.value.some((report) => report.win && report.date === date);
  const loaded = useAnswer<DaySummary>(isWaiting ? undefined : `daily/${date}`);
  const streak = answerIn(useAnswer<History>(isWaiting ? undefined : "player/history"))?.streak;
  const day = answerIn(loaded);
  const refusal = refusals.value[game.id];
  return (
    <div class={game.ranked ? "daily-result ranked" : "daily-result"}>
      <div role="status">
        {isWaiting && <Pending />}
        {refusal && <p class="fault">{refusal}</p>}
        {loaded instanceof Failure && <p class="note">{loaded.message}</p>}
        {day && !game.ranked && !refusal && <p class="note">This win is unranked.</p>}
        {day && <Standing day={day} />}
      </div>
      {day && <Histogram day={day} />}
      {day && (
        <p class="daily-result-foot">
          {game.ranked && !!streak && <span>{streak}-day streak</span>}
          <button type="button" class="daily-link" onClick={() => showDailyAt(date, "Leaderboard")}>
            Leaderboard
          </button>
        </p>
      )}
    </div>
  );
}

/** The Daily's part of the result screen. */
export function DailyResult({ game }: { readonly game: Game }): JSX.Element | null {
  return game.origin.kind === "daily" ? <Ranking game={game} date={game.origin.date} /> : null;
}
