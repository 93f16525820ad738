import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays, monthOf, weeksOf } from "../../game/daily-dates.ts";
import { ARCHIVE_DAYS } from "../../protocol/limits.ts";
import type { History } from "../../protocol/player.ts";
import { Stepper } from "./day-picker.tsx";
import { Figures } from "./figures.tsx";
import { waiting } from "./reports.ts";
import { longDay, monthName, resultInWords, weekdayName } from "./words.ts";

const A_MONDAY = "2024-01-01";
const WEEKDAYS = Array.from({ length: 7 }, (_, index) => weekdayName(addDays(A_MONDAY, index)));

interface CalendarProps {
  readonly history: History;
  readonly today: string;
  readonly chosen: string;
  readonly onChoose: (date: string) => void;
}

function markOf(
  date: string,
  played: History["days"][number] | undefined,
): [mark: string, words: string] {
  if (played?.best) return ["won", `won, ${resultInWords(played.best)}`];
  if (played?.won) return ["helped", "won with help"];
  if (waiting.value.some((report) => report.win && report.date === date))
    return ["started", "win pending"];
  return played ? ["started", "started"] : ["unplayed", "not played"];
}

/** The streak, and a month of days that each lead to their deal. */
export function Calendar({ history, today, chosen, onChoose }: CalendarProps): JSX.Element {
  const [month, setMonth] = useState(monthOf(chosen));
  const { days, streak, longestStreak } = history;
  const played = new Map(days.map((day) => [day.date, day]));
  const archive = addDays(today, -ARCHIVE_DAYS);
  const hasEarlier = month > archive || month > (days[0]?.date ?? today);

  function cell(date: string): JSX.Element {
    const number = Number(date.slice(8));
    const day = played.get(date);
    if (date > today || (date < archive && !day)) return <span class="closed">{number}</span>;
    const [mark, words] = markOf(date, day);
    return (
      <button
        type="button"
        data-mark={mark}
        aria-label={`${longDay(date)}: ${words}`}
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
        counts={{
          Streak: streak,
          Longest: longestStreak,
          Won: days.filter(({ won }) => won).length,
        }}
      />
      <div>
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
              {WEEKDAYS.map((name) => (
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
        <span>
          <i data-mark="won" /> Won
        </span>
        <span>
          <i data-mark="helped" /> With help
        </span>
        <span>
          <i data-mark="started" /> Started
        </span>
      </p>
      <p class="month-note note">
        Win each day’s own challenge to keep your streak. Past days can be played, unranked.
      </p>
    </div>
  );
}
