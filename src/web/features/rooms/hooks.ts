import type { Race } from "../../../protocol/races.ts";
import type { OwnRoom } from "../../../protocol/rooms.ts";
import { useApp } from "../../app/context.ts";
import type { Failure } from "../../platform/api.ts";
import { Racing } from "./racing.ts";

export interface LiveRoom {
  readonly room?: OwnRoom | undefined;
  readonly race?: Race | null | undefined;
  readonly failure?: Failure | undefined;
}

export const useRacing = (): Racing => useApp().part(Racing);

/** A room as the feed has it. It is empty while a screen above has another room. */
export function useRoom(roomId: number | undefined): LiveRoom {
  const { feed } = useRacing();
  if (feed.roomId.value !== roomId) return {};
  return { room: feed.room.value, race: feed.race.value, failure: feed.failure.value };
}
