import { followLink } from "../../app/links.ts";
import "./tables.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addDays } from "../../../game/daily/dates.ts";
import { useApp } from "../../app/context.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { scoreInWords } from "../../text/deals.ts";
import { longDay, shortDay, weekdayLetter } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { Awaited } from "../../widgets/feedback.tsx";
import { answerIn, useAnswer, useLoaded, useServer } from "../../widgets/server-hooks.ts";
import type { RoomProps } from "./room-parts.tsx";

/** The Daily is not on the room's stream. */
const REFRESH_MS = 15_000;

type Props = RoomProps & { readonly date: string };

function Day({ room, date }: Props): JSX.Element {
  const app = useApp();
  const day = useAnswer("GET /rooms/:code/daily/:date", { params: { code: room.code, date } });
  if (!day || day instanceof Failure) return <Awaited failure={day} />;
  const own = day.entries.find(({ player }) => player === room.you)?.status;
  return (
    <>
      <table class="room-table" aria-label={longDay(date)}>
        <thead>
          <tr>
            <th scope="col">{t("room.rank")}</th>
            <th scope="col">{t("room.member")}</th>
            <th scope="col">{t("room.result")}</th>
          </tr>
        </thead>
        <tbody>
          {day.entries.map(({ player, name, status, rank, moves, timeMs }) => (
            <tr key={player} class={player === room.you ? "yours" : ""}>
              <td>{rank ?? "–"}</td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td class={status}>
                {moves !== null && timeMs !== null
                  ? scoreInWords({ moveCount: moves, timeMs })
                  : t("room.dailyStatus", { status })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {(own === "absent" || own === "playing") && (
        <div class="actions">
          <Button class="primary" onClick={() => followLink(app, `daily=${date}`)}>
            {t("room.playDaily")}
          </Button>
        </div>
      )}
    </>
  );
}

function Week({ room, date }: Props): JSX.Element {
  const week = useAnswer("GET /rooms/:code/week/:date", { params: { code: room.code, date } });
  if (!week || week instanceof Failure) return <Awaited failure={week} />;
  return (
    <table class="room-table week" aria-label={t("room.weekTable")}>
      <thead>
        <tr>
          <th scope="col">{t("room.rank")}</th>
          <th scope="col">{t("room.member")}</th>
          {week.dates.map((day) => (
            <th key={day} scope="col" class="day" aria-label={longDay(day)} title={shortDay(day)}>
              {weekdayLetter(day)}
            </th>
          ))}
          <th scope="col">{t("room.points")}</th>
        </tr>
      </thead>
      <tbody>
        {week.entries.map(({ player, name, rank, points, days }) => (
          <tr key={player} class={player === room.you ? "yours" : ""}>
            <td>{rank ?? "–"}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {days.map((win, index) => (
              <td key={week.dates[index]} class="day">
                {win?.points ?? "·"}
              </td>
            ))}
            <td>
              <strong>{points}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DailyTab({ room }: RoomProps): JSX.Element {
  const { platform } = useApp();
  const server = useServer();
  const [isLastWeek, setLastWeek] = useState(false);
  const today = useLoaded("today", () => server.askToday());
  const isHidden = platform.isHidden.value;
  useEffect(() => {
    const timer = isHidden ? undefined : setInterval(() => server.askAgain(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [isHidden]);
  const date = answerIn(today)?.date;
  if (!date) return <Awaited failure={today instanceof Failure ? today : undefined} />;
  return (
    <div class="room-columns">
      <section>
        <h3>{longDay(date)}</h3>
        <Day room={room} date={date} />
      </section>
      <section>
        <h3>
          {t("room.week", { isLastWeek })}
          <button type="button" class="link-button" onClick={() => setLastWeek(!isLastWeek)}>
            {t("room.week", { isLastWeek: !isLastWeek })}
          </button>
        </h3>
        <Week room={room} date={isLastWeek ? addDays(date, -7) : date} />
        <p class="note">{t("room.weekNote")}</p>
      </section>
    </div>
  );
}
