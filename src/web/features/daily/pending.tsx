import type { JSX } from "preact";
import { t } from "../../text/catalogue.ts";
import { formatList, shortDay } from "../../text/formats.ts";
import { useDaily } from "./daily.ts";

/** The wins that have yet to reach the server, if there are any. */
export function Pending(): JSX.Element | null {
  const { reports } = useDaily();
  const wins = reports.waiting.value.filter(({ win }) => win);
  const failure = reports.lastFailure.value;
  if (wins.length === 0) return null;
  if (!failure) return <p class="note late">{t("daily.sending")}</p>;
  const days = formatList([...new Set(wins.map(({ date }) => shortDay(date)))]);
  return (
    <div class="daily-pending">
      <p>
        <strong>{t("daily.pending", { count: wins.length, days })}</strong> {failure}{" "}
        {t("daily.pendingNote")}
      </p>
      <button type="button" class="link-button" onClick={() => reports.send()}>
        {t("daily.sendNow")}
      </button>
    </div>
  );
}
