import { useDaily } from "./daily.ts";
import "./daily.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Today } from "../../../protocol/daily.ts";
import { useApp } from "../../app/context.ts";
import { DAILY, DAILY_TABS, type DailyParams } from "../../app/routes.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { Awaited } from "../../widgets/feedback.tsx";
import { answerIn, useAnswer, useLoaded, useServer } from "../../widgets/server-hooks.ts";
import { Calendar } from "./calendar.tsx";
import { Day } from "./day.tsx";
import { DayPicker } from "./day-picker.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import { Unavailable } from "./unavailable.tsx";

/** Asks the server again when the day ends, and when the player or the network comes back. */
function useFreshness(today: Today | undefined): void {
  const server = useServer();
  const isAwake = useApp().isAwake.value;
  const wasAwake = useRef(isAwake);
  useEffect(() => {
    if (isAwake && !wasAwake.current) server.askAgain();
    wasAwake.current = isAwake;
  }, [isAwake]);
  useEffect(() => {
    const wait = today && Date.parse(today.endsAt) - server.now() + 250;
    const timer = wait && setTimeout(() => server.askAgain(), wait);
    return () => clearTimeout(timer);
  }, [today]);
}

interface PanelProps {
  readonly date: string;
  readonly today: string;
}

// Each panel asks for itself when it is shown, so no tab holds an older state than another.

function PlayPanel({ date, today }: PanelProps): JSX.Element {
  const day = useAnswer("GET /daily/:date", { params: { date } });
  const history = answerIn(useAnswer("GET /player/history"));
  if (!day || day instanceof Failure) return <Awaited failure={day} />;
  return <Day key={date} day={day} today={today} history={history} />;
}

function CalendarPanel(props: PanelProps & { onChoose: (date: string) => void }): JSX.Element {
  const history = useAnswer("GET /player/history");
  if (!history || history instanceof Failure) return <Awaited failure={history} />;
  return <Calendar history={history} {...props} />;
}

function Panels({ today, ...params }: DailyParams & { readonly today: string }): JSX.Element {
  const { router } = useApp();
  const { tab = "play" } = params;
  const date = params.date && params.date < today ? params.date : today;
  // Today has no date of its own, so that the open dialog moves on when the day ends.
  const show = (picked: string, shown: typeof tab): void =>
    router.open(DAILY.at({ date: picked < today ? picked : undefined, tab: shown }));
  return (
    <Tabs
      names={DAILY_TABS}
      labelOf={(name) => t(`daily.tab.${name}`)}
      chosen={tab}
      onChoose={(name) => show(date, name)}
    >
      {(tab === "play" || tab === "leaderboard") && (
        <DayPicker date={date} today={today} onChoose={(picked) => show(picked, tab)} />
      )}
      {tab === "play" && <PlayPanel date={date} today={today} />}
      {tab === "leaderboard" && <Leaderboard key={date} date={date} />}
      {tab === "calendar" && (
        <CalendarPanel date={date} today={today} onChoose={(picked) => show(picked, "play")} />
      )}
    </Tabs>
  );
}

export function DailyScreen(params: DailyParams): JSX.Element {
  const { days } = useDaily();
  const today = useLoaded("today", () => days.askToday());
  useFreshness(answerIn(today));
  return (
    <Dialog title={t("daily.title")} class={today instanceof Failure ? "" : "page daily"}>
      {today === undefined && <Awaited failure={undefined} />}
      {today instanceof Failure && <Unavailable failure={today} />}
      {today && !(today instanceof Failure) && <Panels {...params} today={today.date} />}
    </Dialog>
  );
}
