import "./projector.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Race } from "../../../protocol/races.ts";
import { useApp } from "../../app/context.ts";
import type { InRoom } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Awaited } from "../../widgets/feedback.tsx";
import { usePageAddress } from "../../widgets/server-hooks.ts";
import { Podium } from "./podium.tsx";
import { Countdown, Lanes, Mishaps, RaceClock, termsOf } from "./race-parts.tsx";
import { Connection, HostButtons, Invitation, MemberChips, type RoomProps } from "./room-parts.tsx";
import { useRoom } from "./rooms.ts";
import { inOrder, podiumOf } from "./standings.ts";

/** The shape of a grid that shows this many at once. A lane is much wider than it is tall. */
function gridFor(count: number): string {
  const columns = Math.max(1, Math.round(Math.sqrt(count / 3.5)));
  return `--columns: ${columns}; --rows: ${Math.max(1, Math.ceil(count / columns))}`;
}

function Stage({ room, race }: RoomProps & { readonly race: Race | null }): JSX.Element {
  if (race?.phase === "countdown") return <Countdown race={race} />;
  if (!race) {
    return (
      <div class="projector-field" style={gridFor(room.members.length)}>
        <MemberChips room={room} />
      </div>
    );
  }
  const isOver = race.phase === "over";
  const racers = inOrder(race);
  const rows = isOver ? podiumOf(racers).others : racers;
  // Whoever works the projector is not in the race, unless they play on another device.
  const named = new Set([room.you, ...racers.map(({ player }) => player)]);
  const onlookers = room.members.filter(({ player }) => !named.has(player));
  return (
    <>
      {isOver && <Podium rows={racers} />}
      {rows.length > 0 && <p class="projector-key">{t("race.key", { order: race.order })}</p>}
      <div class="projector-field" style={gridFor(rows.length + onlookers.length)}>
        <Lanes race={race} rows={rows} onlookers={onlookers} isBrief />
      </div>
      <Mishaps race={race} />
    </>
  );
}

/** Only a secure page may ask, and the browser takes the lock away whenever the tab is hidden. */
function useScreenAwake(): void {
  const isHidden = useApp().platform.isHidden.value;
  useEffect(() => {
    const lock = isHidden ? undefined : navigator.wakeLock?.request().catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [isHidden]);
}

function FullScreenButton(): JSX.Element | null {
  const leave = (): unknown => document.fullscreenElement && document.exitFullscreen();
  useEffect(() => () => void leave(), []);
  if (!document.fullscreenEnabled) return null;
  return (
    <Button onClick={() => leave() || document.documentElement.requestFullscreen()}>
      {t("room.fullScreen")}
    </Button>
  );
}

/** The whole room on one screen, large enough for the back of a class. It does not race. */
export function ProjectorScreen({ roomId }: InRoom): JSX.Element {
  const { room, race, failure } = useRoom(roomId);
  const address = usePageAddress();
  useScreenAwake();
  return (
    <Dialog title={room ? isolated(room.name) : t("room.projector")} class="projector">
      {!room || race === undefined ? (
        <Awaited failure={failure} />
      ) : (
        <>
          <div class="projector-stage">
            <p class="race-terms">
              {race ? termsOf(race) : t("room.memberCount", { count: room.members.length })}
              {race?.phase === "running" && (
                <span class="projector-clock">
                  <span aria-hidden="true">{t("race.timeLeft")}</span> <RaceClock race={race} />
                </span>
              )}
            </p>
            <Stage room={room} race={race} />
          </div>
          <div class="projector-side">
            <Invitation room={room} address={address} />
            <p class="projector-address" dir="ltr" translate={false}>
              {address?.replace(/^https:\/\/|\/$/g, "")}
            </p>
            <Connection failure={failure} />
            <div class="actions">
              <HostButtons room={room} race={race} />
              <FullScreenButton />
            </div>
          </div>
        </>
      )}
    </Dialog>
  );
}
