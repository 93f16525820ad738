import type { JSX } from "preact";
import type { Room } from "../../../protocol/rooms.ts";
import { useApp } from "../../app/context.ts";
import type { Question } from "../../app/questions.ts";
import type { Method } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { useLayer } from "../../ui/layer.ts";
import { Fault, TaskButton } from "../../widgets/feedback.tsx";
import { LineForm } from "../../widgets/forms.tsx";
import { useTask, type Work } from "../../widgets/server-hooks.ts";
import { changeRoom } from "./membership.ts";
import { laneStyle } from "./race-parts.tsx";
import { isHost, type RoomProps } from "./room-parts.tsx";

type Action = "remove" | "handOver" | "newCode" | "leave" | "delete";
type Request = readonly [method: Method, path: string, body?: object];

const questionOf = (action: Action, name: string): Question => ({
  title: t(`room.${action}Title`, { name: isolated(name) }),
  text: t(`room.${action}Text`),
  yes: t(`room.${action}`),
  no: t("button.cancel"),
});

/** Makes the work of a button that asks first. Leaving or deleting closes the room's screen. */
function useAsking(room: Room): (action: Action, name: string, request: Request) => Work {
  const app = useApp();
  const { close } = useLayer();
  return (action, name, request) => async () => {
    if (!(await app.questions.ask(questionOf(action, name)))) return undefined;
    const failure = await changeRoom(app, room, ...request);
    if (!failure && (action === "leave" || action === "delete")) close();
    return failure;
  };
}

function Member({ room, player, name }: RoomProps & Room["members"][number]): JSX.Element {
  const task = useTask();
  const asking = useAsking(room);
  const named = <span class="unseen"> {isolated(name)}</span>;
  return (
    <li style={laneStyle({ player })}>
      <span class="member-name">
        <bdi>{name}</bdi> {player === room.you && <small>{t("room.you")}</small>}{" "}
        {player === room.host && <small class="host-mark">{t("room.host")}</small>}
      </span>
      {isHost(room) && player !== room.you && (
        <span class="member-actions">
          <TaskButton
            class="small"
            task={task}
            work={asking("handOver", name, ["PATCH", "", { host: player }])}
          >
            {t("room.handOver")}
            {named}
          </TaskButton>
          <TaskButton
            class="small"
            task={task}
            work={asking("remove", name, ["DELETE", `/members/${player}`])}
          >
            {t("room.remove")}
            {named}
          </TaskButton>
        </span>
      )}
      {task.fault && <Fault task={task} />}
    </li>
  );
}

function HostControls({ room }: RoomProps): JSX.Element {
  const app = useApp();
  const task = useTask();
  const asking = useAsking(room);
  const { locked, name } = room;
  return (
    <>
      <LineForm
        label={t("room.name")}
        button={t("room.rename")}
        initial={name}
        note={t("room.roomNameNote")}
        onSubmit={(text) => changeRoom(app, room, "PATCH", "", { name: text })}
      />
      <div class="actions">
        <TaskButton
          task={task}
          work={() => changeRoom(app, room, "PATCH", "", { locked: !locked })}
        >
          {t("room.lock", { locked })}
        </TaskButton>
        <TaskButton task={task} work={asking("newCode", name, ["POST", "/code"])}>
          {t("room.newCode")}
        </TaskButton>
      </div>
      <p class="note" role="status">
        {t(locked ? "room.isLocked" : "room.isOpen")}
      </p>
      <Fault task={task} />
    </>
  );
}

export function MembersTab({ room }: RoomProps): JSX.Element {
  const app = useApp();
  const task = useTask();
  const asking = useAsking(room);
  const { members, you, name } = room;
  return (
    <div class="room-columns">
      <section>
        <h3>{t("room.memberCount", { count: members.length })}</h3>
        <ul class="member-list">
          {members.map((member) => (
            <Member key={member.player} room={room} {...member} />
          ))}
        </ul>
      </section>
      <section class="room-card">
        <LineForm
          label={t("room.yourName")}
          button={t("room.changeName")}
          initial={members.find(({ player }) => player === you)?.name ?? ""}
          note={t("room.nameNote")}
          onSubmit={(text) => changeRoom(app, room, "POST", "/members", { name: text })}
        />
        {isHost(room) && <HostControls room={room} />}
        <div class="actions">
          {members.length > 1 && (
            <TaskButton task={task} work={asking("leave", name, ["DELETE", `/members/${you}`])}>
              {t("room.leave")}
            </TaskButton>
          )}
          {isHost(room) && (
            <TaskButton class="danger" task={task} work={asking("delete", name, ["DELETE", ""])}>
              {t("room.delete")}
            </TaskButton>
          )}
        </div>
        <Fault task={task} />
      </section>
    </div>
  );
}
