import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays, monthOf, weeksOf } from "../../../game/daily/dates.ts";
import type { FinishedGame } from "../../../game/record/finished.ts";
import { ARCHIVE_DAYS } from "../../../protocol/limits.ts";
import type { History } from "../../../protocol/player.ts";
import { useApp } from "../../app/context.ts";
import { useAsync } from "../../app/use-async.ts";
import { t } from "../../text/catalogue.ts";
import { scoreInWords } from "../../text/deals.ts";
import { formatCount, longDay, monthName, weekdayName } from "../../text/formats.ts";
import { Figures } from "../../ui/figures.tsx";
import { Stepper } from "./day-picker.tsx";
import { recordedWins } from "./recorded-wins.ts";
import { Reports } from "./reports.ts";
import { resultInWords } from "./standing.tsx";
import { Trophy } from "./trophy.tsx";

const A_MONDAY = "2024-01-01";
const WEEK = Array.from({ length: 7 }, (_, index) => addDays(A_MONDAY, index));

interface CalendarProps {
  readonly history: History;
  readonly today: string;
  readonly date: string;
  readonly onChoose: (date: string) => void;
}

function markOf(
  played: History["days"][number] | undefined,
  isPending: boolean,
  recorded: FinishedGame | undefined,
): [mark: string, words: string] {
  if (played?.best) return ["won", t("calendar.won", { score: resultInWords(played.best) })];
  if (played?.won) return ["helped", t("calendar.helped")];
  if (isPending) return ["started", t("calendar.pending")];
  if (recorded) return ["unranked", t("calendar.unranked", { score: scoreInWords(recorded) })];
  return played ? ["started", t("calendar.started")] : ["unplayed", t("calendar.unplayed")];
}

/** The streak, and a month of days that each lead to their deal. */
export function Calendar({ history, today, date: chosen, onChoose }: CalendarProps): JSX.Element {
  const app = useApp();
  const reports = app.part(Reports);
  const [month, setMonth] = useState(monthOf(chosen));
  const { days, streak, longestStreak } = history;
  const played = new Map(days.map((day) => [day.date, day]));
  const archive = addDays(today, -ARCHIVE_DAYS);
  const hasEarlier = month > archive || month > (days[0]?.date ?? today);
  const dates = weeksOf(month).flatMap((week) => week.flatMap((date) => date ?? []));
  const recorded =
    useAsync(() => recordedWins(app.record, dates), [month, app.record.revision.value]) ??
    new Map<string, FinishedGame>();
  const wonDates = dates.filter((date) => played.get(date)?.won || recorded.has(date));

  function cell(date: string): JSX.Element {
    const number = Number(date.slice(8));
    const day = played.get(date);
    const isGone = date < archive && !day && !recorded.has(date);
    if (date > today || isGone) return <span class="closed">{number}</span>;
    const [mark, words] = markOf(day, reports.hasWinWaiting(date), recorded.get(date));
    return (
      <button
        type="button"
        data-mark={mark}
        aria-label={t("calendar.day", { day: longDay(date), state: words })}
        aria-current={date === today ? "date" : undefined}
        title={words}
        onClick={() => onChoose(date)}
      >
        {number}
      </button>
    );
  }

  return (
    <div class="daily-calendar">
      <Figures
        figures={[
          [t("statistics.streak"), formatCount(streak)],
          [t("calendar.longest"), formatCount(longestStreak)],
          [t("calendar.onTheDay"), formatCount(days.filter(({ won }) => won).length)],
        ]}
      />
      <div class="month-sheet">
        <Stepper
          unit="month"
          earlier={hasEarlier ? monthOf(month, -1) : undefined}
          later={month < monthOf(today) ? monthOf(month, 1) : undefined}
          onChoose={setMonth}
        >
          <h3 id="month-name" aria-live="polite">
            {monthName(month)}
          </h3>
        </Stepper>
        <table class="month" aria-labelledby="month-name">
          <thead>
            <tr>
              {WEEK.map(weekdayName).map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeksOf(month).map((week) => (
              <tr key={week.join()}>
                {week.map((date, weekday) => (
                  <td key={weekday}>{date && cell(date)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="month-key note" aria-hidden="true">
        {(["won", "helped", "unranked", "started"] as const).map((mark) => (
          <span key={mark}>
            <i data-mark={mark} /> {t(`calendar.key.${mark}`)}
          </span>
        ))}
      </p>
      <Trophy month={month} days={dates.length} won={wonDates.length} />
    </div>
  );
}
