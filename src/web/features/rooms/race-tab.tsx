import type { JSX } from "preact";
import type { Race } from "../../../protocol/races.ts";
import { useApp } from "../../app/context.ts";
import { PROJECTOR, STANDINGS } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { isolated, localDate, localTime } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { ShareButtons } from "../../ui/share-buttons.tsx";
import { usePageAddress } from "../../widgets/server-hooks.ts";
import { Podium } from "./podium.tsx";
import { RaceClock, termsOf } from "./race-parts.tsx";
import {
  HostButtons,
  Invitation,
  JoinButton,
  MemberChips,
  type RoomProps,
  WaitForHost,
} from "./room-parts.tsx";
import { inOrder } from "./standings.ts";

type Props = RoomProps & { readonly race: Race | null };

function NewestRace({ room, race }: Props): JSX.Element {
  const { router } = useApp();
  const isOn = race !== null && race.phase !== "over";
  return (
    <section class="room-card">
      <h3>
        {t("room.raceTitle", { phase: race?.phase ?? "none" })}
        <RaceClock race={race} />
      </h3>
      <p class="note">{race ? termsOf(race) : t("room.raceIntro")}</p>
      {race?.phase === "over" && <Podium rows={inOrder(race)} />}
      {!isOn && <WaitForHost room={room} />}
      <div class="actions">
        {isOn && <JoinButton room={room} race={race} />}
        <HostButtons room={room} race={race} />
      </div>
      {race && race.phase !== "countdown" && (
        <div class="actions">
          <Button onClick={() => router.open(STANDINGS.at({ roomId: room.id, raceId: race.id }))}>
            {t(isOn ? "race.standings" : "race.results")}
          </Button>
        </div>
      )}
    </section>
  );
}

function EarlierRaces({ room }: RoomProps): JSX.Element {
  const { router } = useApp();
  return (
    <section>
      <h3>{t("room.earlierRaces")}</h3>
      <ul class="room-list">
        {room.races.slice(1).map(({ id, startsAt }) => (
          <li key={id}>
            <button
              type="button"
              onClick={() => router.open(STANDINGS.at({ roomId: room.id, raceId: id }))}
            >
              <span>{localDate(Date.parse(startsAt))}</span>{" "}
              <small>{localTime(Date.parse(startsAt))}</small>
              <Icon path={MORE_ICONS.next} mirrored />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The invitation comes first while there is nobody to race. */
export function RaceTab({ room, race }: Props): JSX.Element {
  const { router } = useApp();
  const address = usePageAddress();
  const newest = <NewestRace key="race" room={room} race={race} />;
  const invitation = (
    <section key="invitation" class="room-card">
      <h3>{t("room.invite")}</h3>
      <Invitation room={room} address={address} />
      <ShareButtons
        address={address ?? undefined}
        query={`room=${room.code}`}
        text={t("room.invitation", { room: isolated(room.name) })}
      />
      <div class="actions">
        <Button onClick={() => router.open(PROJECTOR.at({ roomId: room.id }))}>
          {t("room.projector")}
        </Button>
      </div>
    </section>
  );
  return (
    <>
      <div class="room-columns">
        {room.members.length > 1 || race ? [newest, invitation] : [invitation, newest]}
      </div>
      <h3 aria-live="polite">{t("room.memberCount", { count: room.members.length })}</h3>
      <MemberChips room={room} />
      {room.races.length > 1 && <EarlierRaces room={room} />}
    </>
  );
}
