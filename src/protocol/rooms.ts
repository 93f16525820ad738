// The page imports these with `import type`, which keeps the schema library out of it.
import Type, { type Static } from "typebox";
import { Day, Instant, orNull, result } from "./daily.ts";

export const member = {
  player: Type.Integer({ description: "The player's public number" }),
  name: Type.String({ description: "Their name in this room" }),
};
const heading = {
  id: Type.Integer({ description: "Stays the same when the code changes" }),
  code: Type.String({ description: "Nine letters and digits, best shown in threes" }),
  name: Type.String(),
  host: Type.Integer({
    minimum: 1,
    maximum: Number.MAX_SAFE_INTEGER,
    description: "The host's player number",
  }),
  locked: Type.Boolean({ description: "Nobody new can join" }),
};
const OwnName = Type.Optional(
  Type.String({ description: "The caller's name in this room; by default, the player's" }),
);

export const NewRoom = Type.Object({ name: Type.String(), hostName: OwnName });
export type NewRoom = Static<typeof NewRoom>;

export const Joining = Type.Object({ name: OwnName });
export type Joining = Static<typeof Joining>;

export const MemberChange = Type.Object({ name: member.name });

/** `id` is the room's for a member, and null for someone who may join. */
export const Admission = Type.Object({ id: orNull(Type.Integer()) });

export const RoomChange = Type.Partial(
  Type.Object({ name: heading.name, locked: heading.locked, host: heading.host }),
);
export type RoomChange = Static<typeof RoomChange>;

export const Room = Type.Object({
  ...heading,
  members: Type.Array(Type.Object(member), { description: "In the order of joining" }),
  races: Type.Array(Type.Object({ id: Type.Integer(), startsAt: Instant, endsAt: Instant }), {
    description: "Newest first",
  }),
});
export type Room = Static<typeof Room>;

/** A room, and which of its members the caller is. */
export const OwnRoom = Type.Object({ ...Room.properties, you: Type.Integer() });
export type OwnRoom = Static<typeof OwnRoom>;

export const RoomList = Type.Object({ rooms: Type.Array(Type.Object(heading)) });
export type RoomList = Static<typeof RoomList>;

export const RoomDaily = Type.Object({
  date: Day,
  entries: Type.Array(
    Type.Object({
      ...member,
      status: Type.Enum(["ranked", "helped", "playing", "absent"], {
        description: "`helped` is a win after help, and `playing` a start with no win",
      }),
      /** Among the members. These three are null unless the status is `ranked`. */
      rank: orNull(Type.Integer()),
      moves: orNull(result.moves),
      timeMs: orNull(result.timeMs),
    }),
  ),
});
export type RoomDaily = Static<typeof RoomDaily>;

export const RoomWeek = Type.Object({
  dates: Type.Array(Day, { description: "Monday to Sunday" }),
  entries: Type.Array(
    Type.Object({
      ...member,
      /** Null without a point. */
      rank: orNull(Type.Integer()),
      points: Type.Integer(),
      /** One for each date: the ranked win, if there is one. */
      days: Type.Array(orNull(Type.Object({ points: Type.Integer(), ...result }))),
    }),
  ),
});
export type RoomWeek = Static<typeof RoomWeek>;
