import { useRooms } from "./rooms.ts";
import "./rooms.css";
import type { JSX } from "preact";
import type { RoomList } from "../../../protocol/rooms.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { Awaited } from "../../widgets/feedback.tsx";
import { LineForm } from "../../widgets/line-form.tsx";
import { useAnswer } from "../../widgets/server-hooks.ts";
import { spacedCode } from "./membership.ts";

function Choices({ rooms }: RoomList): JSX.Element {
  const { membership } = useRooms();
  return (
    <>
      {rooms.length === 0 ? (
        <p>{t("friends.intro")}</p>
      ) : (
        <ul class="room-list" aria-label={t("friends.yourRooms")}>
          {rooms.map((room) => (
            <li key={room.id}>
              <button type="button" onClick={() => membership.show(room)}>
                <bdi>{room.name}</bdi> <small dir="ltr">{spacedCode(room.code)}</small>
                <Icon path={MORE_ICONS.next} mirrored />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class={rooms.length === 0 ? "room-card main-form" : "room-card"}>
        <LineForm
          label={t("room.yourName")}
          button={t("friends.make")}
          initial={membership.lastName.value}
          note={t("friends.makeNote")}
          onSubmit={(name, signal) => membership.make(name, signal)}
        />
      </div>
      <div class="room-card">
        <LineForm
          label={t("room.code")}
          button={t("room.join")}
          note={t("friends.joinNote")}
          onSubmit={(code, signal) => membership.find(code, signal)}
        />
      </div>
    </>
  );
}

export function FriendsScreen(): JSX.Element {
  // It asks again on coming back from a room, which may have been left or renamed.
  const list = useAnswer(useLayer().isOnTop && "GET /rooms");
  return (
    <Dialog title={t("command.friends")} class="friends">
      {!list || list instanceof Failure ? <Awaited failure={list} /> : <Choices {...list} />}
    </Dialog>
  );
}
