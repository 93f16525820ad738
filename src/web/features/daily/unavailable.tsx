import type { JSX } from "preact";
import { dateOf } from "../../app/modes.ts";
import type { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { shortDay } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { useServer } from "../../widgets/server-hooks.ts";
import { useDaily } from "./daily.ts";
import { BackButton } from "./day.tsx";
import { Pending } from "./pending.tsx";

/** Why the Daily cannot run, and what can be done without it. */
export function Unavailable({ failure }: { readonly failure: Failure }): JSX.Element {
  const server = useServer();
  const { days, games } = useDaily();
  const saves = new Set([...days.ranked(), ...days.saves().slice(0, 1)]);
  return (
    <>
      <p role="alert">
        <strong>{failure.message}</strong>
      </p>
      <p class="note">{t("daily.needsServer")}</p>
      <Pending />
      <div class="actions">
        <BackButton />
        <Button onClick={() => server.askAgain()}>{t("server.tryAgain")}</Button>
        {[...saves].map((save, index) => {
          const date = dateOf(save) as string;
          return (
            <Button
              key={save.id}
              class={index === 0 ? "primary" : ""}
              onClick={() => games.showDay(save.id, date)}
            >
              {t("daily.resume", { won: save.won, day: shortDay(date) })}
            </Button>
          );
        })}
      </div>
    </>
  );
}
