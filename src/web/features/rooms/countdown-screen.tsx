import type { JSX } from "preact";
import { useApp } from "../../app/context.ts";
import { RANKED_DAILY } from "../../app/modes.ts";
import type { InRoom } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Awaited } from "../../widgets/feedback.tsx";
import { Countdown, termsOf } from "./race-parts.tsx";
import { Connection } from "./room-parts.tsx";
import { useRoom } from "./rooms.ts";

/** Whoever has this open when the race starts is dealt in. */
export function CountdownScreen({ roomId }: InRoom): JSX.Element {
  const { race, failure } = useRoom(roomId);
  const { mode, isWon } = useApp();
  const isInDaily = mode.value === RANKED_DAILY && !isWon.value;
  return (
    <Dialog title={t("race.getReady")} class="get-ready">
      {race ? (
        <>
          <Countdown race={race} />
          <p>
            <strong>{termsOf(race)}</strong>
          </p>
          <p class="note">{t("race.countdownNote")}</p>
          {isInDaily && <p>{t("attempt.leaveText", { leaving: "daily" })}</p>}
          <Connection failure={failure} />
        </>
      ) : (
        <Awaited failure={failure} />
      )}
    </Dialog>
  );
}
