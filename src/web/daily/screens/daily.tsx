import "../../screens/screens.css";
import "../standing.css";
import "../daily.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DaySummary, Today } from "../../../protocol/daily.ts";
import type { History } from "../../../protocol/player.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Failure } from "../api.ts";
import { Calendar } from "../calendar.tsx";
import { Day } from "../day.tsx";
import { DayPicker } from "../day-picker.tsx";
import { Awaited } from "../feedback.tsx";
import { answerIn, askAgain, useAnswer } from "../hooks.ts";
import { Leaderboard } from "../leaderboard.tsx";
import { PlayerPanel } from "../player.tsx";
import { Tabs } from "../tabs.tsx";
import { askToday, serverNow } from "../today.ts";
import { Unavailable } from "../unavailable.tsx";

const TABS = ["Play", "Leaderboard", "Calendar", "You"] as const;
export type Tab = (typeof TABS)[number];

interface DailyProps {
  /** Left out, it is today. */
  readonly date?: string;
  readonly tab?: Tab;
}

/** Asks the server again when the day ends, and when the player or the network comes back. */
function useFreshness(today: Today | undefined): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("online", askAgain, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || askAgain(), { signal });
    const timer = today && setTimeout(askAgain, Date.parse(today.endsAt) - serverNow() + 250);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [today]);
}

function Panels({ today, ...opening }: DailyProps & { readonly today: string }): JSX.Element {
  const [tab, setTab] = useState<Tab>(opening.tab ?? "Play");
  const [chosen, setChosen] = useState(opening.date);
  const date = chosen && chosen < today ? chosen : today;
  const day = useAnswer<DaySummary>(`daily/${date}`);
  const history = useAnswer<History>("player/history");
  const choose = (picked: string): void => setChosen(picked < today ? picked : undefined);
  const openDay = (picked: string): void => {
    choose(picked);
    setTab("Play");
  };

  function panel(): JSX.Element {
    if (tab === "You") return <PlayerPanel />;
    if (tab === "Calendar") {
      if (!history || history instanceof Failure) return <Awaited failure={history} />;
      return <Calendar history={history} today={today} chosen={date} onChoose={openDay} />;
    }
    if (!day || day instanceof Failure) return <Awaited failure={day} />;
    if (tab === "Leaderboard") return <Leaderboard key={date} day={day} />;
    return <Day key={date} day={day} today={today} history={answerIn(history)} />;
  }

  return (
    <Tabs names={TABS} chosen={tab} onChoose={setTab}>
      {(tab === "Play" || tab === "Leaderboard") && (
        <DayPicker date={date} today={today} onChoose={choose} />
      )}
      {panel()}
    </Tabs>
  );
}

export function DailyDialog(props: DailyProps): JSX.Element {
  const today = useAnswer("daily", askToday);
  useFreshness(answerIn(today));
  return (
    <Dialog title="Daily Challenge" class={today instanceof Failure ? "" : "daily"}>
      {today === undefined && <Awaited failure={undefined} />}
      {today instanceof Failure && <Unavailable failure={today} />}
      {today && !(today instanceof Failure) && <Panels {...props} today={today.date} />}
    </Dialog>
  );
}

export default function Daily(): JSX.Element {
  return <DailyDialog />;
}
