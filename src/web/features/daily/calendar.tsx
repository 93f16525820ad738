import { useServices } from "../../app/services.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { useDaily } from "./daily.ts";
import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays, monthOf, weeksOf } from "../../../game/daily/dates.ts";
import { dailyDeal } from "../../../game/daily/notes.ts";
import type { FinishedGame } from "../../../game/record/finished.ts";
import { bestOf } from "../../../game/record/finished.ts";
import type { PlayerRecord } from "../../../game/record/player-record.ts";
import { ARCHIVE_DAYS } from "../../../protocol/limits.ts";
import type { History } from "../../../protocol/player.ts";
import { useAsync } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { scoreInWords } from "../../text/deals.ts";
import { formatCount, longDay, monthName, weekdayName } from "../../text/formats.ts";
import { Figures } from "../../ui/figures.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Stepper } from "./day-picker.tsx";
import { resultInWords } from "./standing.tsx";

interface TrophyProps {
  readonly month: string;
  readonly days: number;
  readonly won: number;
}

/** A ring that closes as the days of a month are won. */
function Trophy({ month, days, won }: TrophyProps): JSX.Element {
  const isEarned = won === days;
  return (
    <div class={isEarned ? "trophy earned" : "trophy"}>
      <span class="trophy-ring" style={{ "--share": won / days }}>
        <Icon path={MORE_ICONS.trophy} />
      </span>
      <p>
        <strong>
          {isEarned
            ? t("trophy.earned", { month: monthName(month) })
            : t("trophy.progress", { won, days })}
        </strong>{" "}
        <span class="note">{t(isEarned ? "trophy.allWon" : "trophy.how")}</span>
      </p>
    </div>
  );
}

/** The best win in the record on each of these days. The server hears of no win on a past day. */
async function recordedWins(
  record: PlayerRecord,
  dates: readonly string[],
): Promise<Map<string, FinishedGame>> {
  // A Daily's wins are filed by its date alone.
  const wins = await Promise.all(
    dates.map((date) => record.winsOn(dailyDeal({ date, board: "" }), 1)),
  );
  return new Map(
    dates.flatMap((date, index) => {
      const best = bestOf(wins[index] ?? []);
      return best ? [[date, best]] : [];
    }),
  );
}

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
  const { record } = useServices();
  const { reports } = useDaily();
  const [month, setMonth] = useState(monthOf(chosen));
  const { days, streak, longestStreak } = history;
  const played = new Map(days.map((day) => [day.date, day]));
  const archive = addDays(today, -ARCHIVE_DAYS);
  const hasEarlier = month > archive || month > (days[0]?.date ?? today);
  const dates = weeksOf(month).flatMap((week) => week.flatMap((date) => date ?? []));
  const recorded =
    useAsync(() => recordedWins(record, dates), [month, record.revision.value]) ??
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
