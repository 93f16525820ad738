// What several of a room's screens show.
import { useRooms } from "./rooms.ts";
import "./rooms.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { Race } from "../../../protocol/races.ts";
import type { OwnRoom, Room } from "../../../protocol/rooms.ts";
import { useApp } from "../../app/context.ts";
import { COUNTDOWN, NEW_RACE } from "../../app/routes.ts";
import type { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { Fault, TaskButton } from "../../widgets/feedback.tsx";
import { useServer, useTask } from "../../widgets/server-hooks.ts";
import { spacedCode } from "./membership.ts";
import { laneStyle } from "./race-parts.tsx";
import { hasFinished } from "./standings.ts";

export interface RoomProps {
  readonly room: OwnRoom;
}

export const isHost = ({ host, you }: OwnRoom): boolean => host === you;

export const pageAddress = (): string => `${location.origin}${location.pathname}`;

function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("room.qrCode")}>
      <path d={path} />
    </svg>
  );
}

/** The two ways in that can be read off a screen. */
export function Invitation({ room }: { readonly room: Room }): JSX.Element {
  return (
    <div class="invitation">
      <QrCode text={`${pageAddress()}?room=${room.code}`} />
      <p>
        <span>{t("room.code")}</span>
        <strong class="room-code" dir="ltr" translate={false}>
          {spacedCode(room.code)}
        </strong>
        <span>{room.locked ? t("room.isLocked") : t("room.howToJoin")}</span>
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
  const hasWon = save ? save.won : own !== undefined && hasFinished(own);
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
