import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Save } from "../../../game/storage/save-format.ts";
import type { DaySummary } from "../../../protocol/daily.ts";
import type { History } from "../../../protocol/player.ts";
import { useApp } from "../../app/context.ts";
import { SUIT_PATHS } from "../../table/faces.ts";
import { type PlainKey, t } from "../../text/catalogue.ts";
import { formatCount } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { Figures } from "../../ui/figures.tsx";
import { Fault, TaskButton } from "../../widgets/feedback.tsx";
import { useTask, type Work } from "../../widgets/server-hooks.ts";
import { useDaily } from "./daily.ts";
import { Histogram } from "./histogram.tsx";
import { Pending } from "./pending.tsx";
import { ShareDay } from "./share-day.tsx";
import { Standing } from "./standing.tsx";

interface DayProps {
  readonly day: DaySummary;
  readonly today: string;
  readonly history: History | undefined;
}

/** Face-down cards, for a deal that has not been seen. */
function SecretDeal(): JSX.Element {
  return (
    <div class="secret-deal" aria-hidden="true">
      {[-2, -1, 0, 1, 2].map((turn) => (
        <svg key={turn} viewBox="-130 -130 260 260" style={{ "--turn": turn }} aria-hidden="true">
          {turn === 2 && <path d={SUIT_PATHS[3]} />}
        </svg>
      ))}
    </div>
  );
}

export function BackButton(): JSX.Element | null {
  const { mode, games, dealer } = useApp();
  if (mode.value === games.ownMode) return null;
  return <Button onClick={() => dealer.backToOwnGame()}>{t("command.back")}</Button>;
}

function invitation(
  { date, final, you }: DaySummary,
  today: string,
  saved: Save | undefined,
): [text: PlainKey | undefined, label: PlainKey] {
  const isUnfinished = saved?.won === false;
  if (you && !final) {
    const hasWon = you.best || you.assisted || saved?.won;
    const label = isUnfinished || !hasWon ? "daily.continue" : "result.again";
    return [you.assisted ? undefined : you.best ? "daily.improve" : "daily.running", label];
  }
  if (date !== today) return ["daily.over", isUnfinished ? "daily.continue" : "choose.play"];
  return ["daily.invitation", "daily.start"];
}

/** One day: how it stands, and the way to its table. */
export function Day({ day, today, history }: DayProps): JSX.Element {
  const { days, games, reminder } = useDaily();
  const { date, par, players, you } = day;
  const task = useTask();
  const isUnstarted = date === today && !you;
  const [text, label] = invitation(day, today, days.saveOf(date));
  const play: Work = (signal) =>
    isUnstarted ? games.startToday(signal) : games.playDay(day, signal);
  const best = you?.best;
  useEffect(() => void (you && reminder.noteStarted(date)), [you]);
  return (
    <div class="daily-day">
      <div class={isUnstarted ? "daily-chart sealed" : "daily-chart"}>
        <Standing day={day} />
        {isUnstarted || players === 0 ? <SecretDeal /> : <Histogram day={day} />}
      </div>
      <div class="daily-facts">
        <Figures
          figures={[
            [t("par.label"), par],
            [t("daily.winners"), formatCount(players)],
            [t("statistics.streak"), history && formatCount(history.streak)],
          ]}
        />
        <div role="status">
          <Pending />
        </div>
        {text && <p class="note">{t(text)}</p>}
        <div class="actions">
          <BackButton />
          <TaskButton class="primary" task={task} work={play}>
            {t(label)}
          </TaskButton>
        </div>
        <Fault task={task} />
        {best && <ShareDay date={date} day={day} score={{ ...best, moveCount: best.moves }} />}
      </div>
    </div>
  );
}
