import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../../../protocol/rooms.ts";
import { useApp } from "../../app/context.ts";
import type { Question } from "../../app/questions.ts";
import type { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { useLayer } from "../../ui/layer.ts";
import { Fault, TaskButton } from "../../widgets/feedback.tsx";
import { LineForm } from "../../widgets/line-form.tsx";
import { useServer, useTask, type Work } from "../../widgets/server-hooks.ts";
import { laneStyle } from "./race-parts.tsx";
import { isHost, type RoomProps } from "./room-parts.tsx";

type Action = "remove" | "handOver" | "newCode" | "leave" | "delete";

const questionOf = (action: Action, name: string): Question => ({
  title: t(`room.${action}Title`, { name: isolated(name) }),
  text: t(`room.${action}Text`),
  yes: t(`room.${action}`),
});

/** Makes the work of a button that asks first. Leaving or deleting closes the room's screen. */
function useAsking(): (action: Action, name: string, work: Work) => Work {
  const { questions } = useApp();
  const { close } = useLayer();
  return (action, name, work) => async (signal) => {
    if (!(await questions.ask(questionOf(action, name)))) return undefined;
    const failure = await work(signal);
    if (!failure && (action === "leave" || action === "delete")) close();
    return failure;
  };
}

function Member({ room, player, name }: RoomProps & Room["members"][number]): JSX.Element {
  const task = useTask();
  const asking = useAsking();
  const server = useServer();
  const params = { code: room.code };
  const named = <span class="unseen"> {isolated(name)}</span>;
  const [isRenaming, setRenaming] = useState(false);
  const rename = async (text: string): Promise<Failure | undefined> => {
    const request = { params: { ...params, player }, body: { name: text } };
    const failure = await server.send("PATCH /rooms/:code/members/:player", request);
    setRenaming(failure !== undefined);
    return failure;
  };
  return (
    <li style={laneStyle({ player })}>
      <span class="member-name">
        <bdi>{name}</bdi> {player === room.you && <small>{t("room.you")}</small>}{" "}
        {player === room.host && <small class="host-mark">{t("room.host")}</small>}
      </span>
      {isHost(room) && player !== room.you && (
        <span class="member-actions">
          <Button class="small" onClick={() => setRenaming(!isRenaming)}>
            {t("room.rename")}
            {named}
          </Button>
          <TaskButton
            class="small"
            task={task}
            work={asking("handOver", name, () =>
              server.send("PATCH /rooms/:code", { params, body: { host: player } }),
            )}
          >
            {t("room.handOver")}
            {named}
          </TaskButton>
          <TaskButton
            class="small"
            task={task}
            work={asking("remove", name, () =>
              server.send("DELETE /rooms/:code/members/:player", { params: { ...params, player } }),
            )}
          >
            {t("room.remove")}
            {named}
          </TaskButton>
        </span>
      )}
      {isRenaming && (
        <LineForm
          label={t("room.member")}
          button={t("room.changeName")}
          initial={name}
          note={t("room.renameNote")}
          autofocus
          onSubmit={rename}
        />
      )}
      {task.fault && <Fault task={task} />}
    </li>
  );
}

function HostControls({ room }: RoomProps): JSX.Element {
  const task = useTask();
  const asking = useAsking();
  const server = useServer();
  const params = { code: room.code };
  const { locked, name } = room;
  return (
    <>
      <LineForm
        label={t("room.name")}
        button={t("room.rename")}
        initial={name}
        note={t("room.roomNameNote")}
        onSubmit={(text) => server.send("PATCH /rooms/:code", { params, body: { name: text } })}
      />
      <div class="actions">
        <TaskButton
          task={task}
          work={() => server.send("PATCH /rooms/:code", { params, body: { locked: !locked } })}
        >
          {t("room.lock", { locked })}
        </TaskButton>
        <TaskButton
          task={task}
          work={asking("newCode", name, () => server.send("POST /rooms/:code/code", { params }))}
        >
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
  const task = useTask();
  const asking = useAsking();
  const server = useServer();
  const params = { code: room.code };
  const { members, you, name } = room;
  const ownName = members.find(({ player }) => player === you)?.name ?? "";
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
          key={ownName}
          label={t("room.yourName")}
          button={t("room.changeName")}
          initial={ownName}
          note={t("room.nameNote")}
          onSubmit={(text) =>
            server.send("POST /rooms/:code/members", { params, body: { name: text } })
          }
        />
        {isHost(room) && <HostControls room={room} />}
        <div class="actions">
          {members.length > 1 && (
            <TaskButton
              task={task}
              work={asking("leave", name, () =>
                server.send("DELETE /rooms/:code/members/:player", {
                  params: { ...params, player: you },
                }),
              )}
            >
              {t("room.leave")}
            </TaskButton>
          )}
          {isHost(room) && (
            <TaskButton
              class="danger"
              task={task}
              work={asking("delete", name, () => server.send("DELETE /rooms/:code", { params }))}
            >
              {t("room.delete")}
            </TaskButton>
          )}
        </div>
        <Fault task={task} />
      </section>
    </div>
  );
}
