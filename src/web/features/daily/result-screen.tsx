import { useServices } from "../../app/services.ts";
import { useDaily } from "./daily.ts";
import "./standing.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { finalAt } from "../../../game/daily/dates.ts";
import type { DaySummary } from "../../../protocol/daily.ts";
import { useApp } from "../../app/context.ts";
import { dateOf, RANKED_DAILY } from "../../app/modes.ts";
import { DAILY } from "../../app/routes.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import {
  Badge,
  FiguresAgainst,
  NextSteps,
  ResultFrame,
  StudyButtons,
  subtitleOf,
  useWin,
  type WinProps,
} from "../../widgets/result.tsx";
import { answerIn, type Loaded, useAnswer, useLoaded } from "../../widgets/server-hooks.ts";
import { Histogram } from "./histogram.tsx";
import { Pending } from "./pending.tsx";
import { ShareDay } from "./share-day.tsx";
import { Standing } from "./standing.tsx";

interface DailyWinProps extends WinProps {
  readonly date: string;
}

function Ranking(props: DailyWinProps & { readonly loaded: Loaded<DaySummary> }): JSX.Element {
  const { win, date, loaded } = props;
  const app = useApp();
  const { reports, days } = useDaily();
  const isWaiting = reports.hasWinWaiting(date);
  // If the board has become final, this makes Play again an unranked game.
  useLoaded(isWaiting ? undefined : "today", () => days.askToday());
  const streak = answerIn(useAnswer(!isWaiting && "GET /player/history"))?.streak;
  const day = answerIn(loaded);
  const refusal = reports.refusals.value[win.id];
  const isRanked = app.mode.value === RANKED_DAILY;
  const wasRanked = day?.final && day.you?.best && win.endedAt < finalAt(date);
  return (
    <div class={isRanked ? "daily-result ranked" : "daily-result"}>
      <div role="status">
        {isWaiting && <Pending />}
        {refusal && <p class="fault">{refusal}</p>}
        {loaded instanceof Failure && <p class="note">{loaded.message}</p>}
        {day && !isRanked && !wasRanked && !refusal && <p class="note">{t("daily.unrankedWin")}</p>}
        {day && <Standing day={day} shown={win.hinted ? undefined : win} />}
      </div>
      {day && <Histogram day={day} />}
      {day && (
        <p class="daily-result-foot">
          {isRanked && !!streak && (
            <Badge icon={MORE_ICONS.flame}>{t("daily.streakDays", { days: streak })}</Badge>
          )}
          <button
            type="button"
            class="link-button"
            onClick={() =>
              app.router.open(DAILY.at({ date, tab: isRanked ? "leaderboard" : "calendar" }))
            }
          >
            {t(isRanked ? "daily.tab.leaderboard" : "daily.tab.calendar")}
          </button>
        </p>
      )}
    </div>
  );
}

function DailyResult({ win, date }: DailyWinProps): JSX.Element {
  const app = useApp();
  const { reports } = useDaily();
  const { pars } = useServices();
  const isWaiting = reports.hasWinWaiting(date);
  const loaded = useAnswer(!isWaiting && "GET /daily/:date", { params: { date } });
  const day = answerIn(loaded);
  // The server searches for longer than a device can, so its par is the one that counts.
  useEffect(() => {
    if (!day?.par) return;
    const par = { moveCount: day.par, proved: day.parProved };
    app.errors.inBackground(() => pars.adopt(win, par));
  }, [day?.par, day?.parProved]);
  const isAsking = isWaiting ? !reports.lastFailure.value : loaded === undefined;
  const ownPar = pars.of(win);
  const par = day?.par ? { moveCount: day.par, proved: day.parProved } : ownPar;
  return (
    <ResultFrame
      subtitle={subtitleOf(win)}
      score={<FiguresAgainst win={win} par={isAsking ? undefined : par} />}
    >
      <Ranking win={win} date={date} loaded={loaded} />
      <NextSteps game={win}>
        <ShareDay date={date} day={day} score={win} />
        <StudyButtons win={win} />
      </NextSteps>
    </ResultFrame>
  );
}

export function DailyResultScreen({ id }: { readonly id: string }): JSX.Element | null {
  const win = useWin(id);
  const date = win && dateOf(win);
  return win && date ? <DailyResult win={win} date={date} /> : null;
}
