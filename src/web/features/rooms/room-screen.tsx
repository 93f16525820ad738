import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { ROOM, ROOM_TABS, type RoomParams } from "../../app/routes.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useLayer } from "../../ui/layer.ts";
import { Tabs } from "../../ui/tabs.tsx";
import { Awaited } from "../../widgets/feedback.tsx";
import { LineForm } from "../../widgets/line-form.tsx";
import { answerIn, useAnswer } from "../../widgets/server-hooks.ts";
import { DailyTab } from "./daily-tab.tsx";
import { MembersTab } from "./members-tab.tsx";
import { readCode, spacedCode } from "./membership.ts";
import { RaceTab } from "./race-tab.tsx";
import { Connection } from "./room-parts.tsx";
import { useRoom, useRooms } from "./rooms.ts";

/** Lets a member straight in, and asks anyone else for a name. */
function Door({ written }: { readonly written: string }): JSX.Element {
  const { membership } = useRooms();
  const { isOnTop } = useLayer();
  const code = readCode(written);
  const params = { code: code ?? "" };
  const loaded = useAnswer(!!code && "GET /rooms/:code/admission", { params });
  const id = answerIn(loaded)?.id;
  useEffect(() => void (id && isOnTop && membership.show({ id, ...params })), [id, isOnTop]);
  const failure = loaded instanceof Failure ? loaded : undefined;
  const isNew = id === null;
  return (
    <Dialog title={t("room.joinTitle")} class="friends">
      {!code && <p role="alert">{t("friends.badCode")}</p>}
      {code && !isNew && <Awaited failure={failure} />}
      {code && isNew && (
        <div class="main-form">
          <p class="room-code" dir="ltr" translate={false}>
            {spacedCode(code)}
          </p>
          <LineForm
            label={t("room.yourName")}
            button={t("room.join")}
            initial={membership.lastName.value}
            note={t("room.nameNote")}
            autofocus
            onSubmit={(name, signal) => membership.join(code, name, signal)}
          />
        </div>
      )}
    </Dialog>
  );
}

function Inside(params: RoomParams): JSX.Element {
  const { router } = useApp();
  const { isOnTop } = useLayer();
  const { room, race, failure } = useRoom(params.roomId);
  const { tab = "race" } = params;
  const change = (changes: Partial<RoomParams>): void =>
    router.open(ROOM.at({ ...params, ...changes }));
  // The address is an invitation, so it follows a change of code.
  useEffect(() => {
    if (isOnTop && room && room.code !== params.room) change({ room: room.code });
  }, [isOnTop, room?.code]);
  return (
    <Dialog title={room ? isolated(room.name) : t("command.friends")} class="page room">
      {!room || race === undefined ? (
        <Awaited failure={failure} />
      ) : (
        <Tabs
          names={ROOM_TABS}
          labelOf={(name) => t(`room.tab.${name}`)}
          chosen={tab}
          onChoose={(name) => change({ tab: name })}
        >
          <Connection failure={failure} />
          {tab === "race" && <RaceTab room={room} race={race} />}
          {tab === "daily" && <DailyTab room={room} />}
          {tab === "members" && <MembersTab room={room} />}
        </Tabs>
      )}
    </Dialog>
  );
}

export function RoomScreen(params: RoomParams): JSX.Element {
  return params.roomId === undefined ? <Door written={params.room} /> : <Inside {...params} />;
}
