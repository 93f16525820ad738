// What several of a room's screens show.
import { useRooms } from "./rooms.ts";
import "./rooms.css";
import type { JSX } from "preact";
import type { Race } from "../../../protocol/races.ts";
import type { OwnRoom, Room } from "../../../protocol/rooms.ts";
import { useApp } from "../../app/context.ts";
import { RACE } from "../../app/modes.ts";
import { COUNTDOWN, NEW_RACE } from "../../app/routes.ts";
import type { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { Fault, TaskButton } from "../../widgets/feedback.tsx";
import { useServer, useTask } from "../../widgets/server-hooks.ts";
import { spacedCode } from "./membership.ts";
import { laneStyle } from "./race-parts.tsx";
import { hasFinished } from "./standings.ts";

export interface RoomProps {
  readonly room: OwnRoom;
}

const OPEN_TO_NETWORK = "npm start -- --host 0.0.0.0";

export const isHost = ({ host, you }: OwnRoom): boolean => host === you;

function RoomCode({ code }: Pick<Room, "code">): JSX.Element {
  return (
    <strong class="room-code" dir="ltr" translate={false}>
      {spacedCode(code)}
    </strong>
  );
}

interface InvitationProps {
  readonly room: Room;
  /** From `usePageAddress`. */
  readonly address: string | null | undefined;
}

/** The two ways in that can be read off a screen. */
export function Invitation({ room, address }: InvitationProps): JSX.Element {
  const way = address === null ? t("room.ownMachine") : t("room.howToJoin");
  return (
    <div class="invitation">
      {address && <QrCode text={`${address}?room=${room.code}`} label={t("room.qrCode")} />}
      <p>
        <span class="code-label">{t("room.code")}</span>
        <RoomCode code={room.code} />
        <span>{room.locked ? t("room.isLocked") : way}</span>
        {address === null && <code dir="ltr">{OPEN_TO_NETWORK}</code>}
      </p>
    </div>
  );
}

export function MemberChips({ room }: { readonly room: Room }): JSX.Element {
  return (
    <ul class="member-chips" aria-label={t("room.tab.members")}>
      {room.members.map((member) => (
        <li key={member.player} style={laneStyle(member)}>
          <bdi>{member.name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** Says that what is on screen may be behind. */
export function Connection({ failure }: { readonly failure: Failure | undefined }): JSX.Element {
  const server = useServer();
  return (
    <div role="status">
      {failure && (
        <p class="connection">
          {failure.message}{" "}
          <button type="button" class="link-button" onClick={() => server.askAgain()}>
            {t("server.tryAgain")}
          </button>
        </p>
      )}
    </div>
  );
}

/** The way into a race that is not over, if the player has anything to gain there. */
export function JoinButton({ room, race }: RoomProps & { readonly race: Race }): JSX.Element {
  const { router } = useApp();
  const { games } = useRooms();
  const task = useTask();
  const save = games.saveOf(race);
  const own = race.standings.find(({ player }) => player === room.you);
  // Leaving the room deletes a win, and ends the attempt that made it.
  const hasWon = save?.mode === RACE.id ? save.won : own !== undefined && hasFinished(own);
  if (race.phase === "countdown") {
    return (
      <Button class="primary" onClick={() => router.open(COUNTDOWN.at({ roomId: room.id }))}>
        {t("race.join", { state: "new" })}
      </Button>
    );
  }
  return (
    <>
      {(!hasWon || race.order === "moves") && (
        <TaskButton class="primary" task={task} work={(signal) => games.join(race, signal)}>
          {t("race.join", { state: hasWon ? "won" : save || own?.moves ? "begun" : "new" })}
        </TaskButton>
      )}
      {task.fault && <Fault task={task} />}
    </>
  );
}

export function WaitForHost({ room }: RoomProps): JSX.Element | null {
  const host = isolated(room.members.find(({ player }) => player === room.host)?.name ?? "");
  return isHost(room) ? null : <p class="note waiting">{t("room.waitForHost", { host })}</p>;
}

/** What the host can do about the room's newest race. */
export function HostButtons({ room, race }: RoomProps & { race: Race | null }): JSX.Element | null {
  const { router, questions } = useApp();
  const server = useServer();
  const task = useTask();
  if (!isHost(room)) return null;
  const end = async (running: Race): Promise<Failure | undefined> => {
    const question = {
      title: t("race.endTitle"),
      text: t("race.endText"),
      yes: t("race.end"),
    };
    return (await questions.ask(question))
      ? server.send("POST /races/:id/end", { params: { id: running.id } })
      : undefined;
  };
  return (
    <>
      {race?.phase === "running" && (
        <TaskButton task={task} work={() => end(race)}>
          {t("race.end")}
        </TaskButton>
      )}
      {(!race || race.phase === "over") && (
        <Button
          class={race ? "" : "primary"}
          onClick={() => router.open(NEW_RACE.at({ roomId: room.id }))}
        >
          {t("race.new")}
        </Button>
      )}
      {race?.phase === "over" && (
        <TaskButton
          class="primary"
          task={task}
          work={() => server.send("POST /races/:id/rematch", { params: { id: race.id } })}
        >
          {t("race.rematch")}
        </TaskButton>
      )}
      {task.fault && <Fault task={task} />}
    </>
  );
}
