import type { OutgoingHttpHeaders } from "node:http";
import Type from "typebox";
import { Day } from "../../protocol/daily.ts";
import {
  Joining,
  NewRoom,
  OwnRoom,
  RoomChange,
  RoomDaily,
  RoomList,
  RoomWeek,
} from "../../protocol/rooms.ts";
import { parseDay } from "../daily/calendar.ts";
import type { SqlSession } from "../db/session.ts";
import { addressOf } from "../http/address.ts";
import { setToken, tokenOf } from "../http/cookie.ts";
import { Slots } from "../http/slots.ts";
import { parseName } from "../players/names.ts";
import { findPlayer, identify } from "../players/players.ts";
import { notHost } from "../rooms/access.ts";
import { readRoomDaily, readRoomWeek } from "../rooms/daily-tables.ts";
import { describeRoom, type RoomState, readRoom, roomsOf } from "../rooms/read.ts";
import {
  changeCode,
  changeRoom,
  createRoom,
  deleteRoom,
  joinRoom,
  removeMember,
  renameMember,
} from "../rooms/rooms.ts";
import { RoomStreams } from "../rooms/streams.ts";
import {
  callerOf,
  described,
  Nothing,
  NumberInPath,
  RoomPath as params,
  type Routes,
  visitorOf,
} from "./context.ts";

const withDate = Type.Object({ ...params.properties, date: Day });
const config = { weight: 2 };

const optionalName = (typed: string | undefined): string | undefined =>
  typed === undefined ? undefined : parseName(typed);

const ownRoom = async (session: SqlSession, room: number, you: number): Promise<OwnRoom> => ({
  ...describeRoom((await readRoom(session, room)) as RoomState),
  you,
});

/** What anyone may do, and what a member may. */
export const memberRoutes: Routes = async (api, { database, rooms, clock }) => {
  const slots = new Slots("event streams", "An address", { each: 6000, all: 12_000 });
  const streams = new RoomStreams(database, clock, (error) =>
    api.log.error({ err: (error as Error).cause ?? error }, "rooms' events are held up"),
  );
  api.addHook("preClose", async () => streams.close());

  api.get("/rooms", { schema: described("The caller's rooms", RoomList) }, (request) =>
    database.read(async (session) => {
      const player = await findPlayer(session, tokenOf(request));
      return { rooms: player === undefined ? [] : await roomsOf(session, player) };
    }),
  );

  api.post(
    "/rooms",
    { schema: { ...described("Make a room, and be its host", OwnRoom), body: NewRoom }, config },
    async (request, reply) => {
      const [name, hostName] = [parseName(request.body.name), optionalName(request.body.hostName)];
      const { token, room } = await database.write(async (session) => {
        const now = clock();
        const { token, player } = await identify(session, visitorOf(request, now));
        const id = await createRoom(session, name, { player, name: hostName, now });
        return { token, room: await ownRoom(session, id, player) };
      });
      setToken(reply, token);
      return room;
    },
  );

  api.post(
    "/rooms/:code/members",
    {
      schema: {
        ...described("Join, or change one's name in the room", OwnRoom),
        params,
        body: Joining,
      },
      config,
    },
    async (request, reply) => {
      const name = optionalName(request.body.name);
      const { token, joined } = await database.write(async (session) => {
        const now = clock();
        const { room, player: member } = await rooms.find(session, callerOf(request));
        const { token, player } = await identify(session, visitorOf(request, now));
        if (member === undefined) await joinRoom(session, room, { player, name, now });
        else if (name !== undefined) await renameMember(session, { room, player }, name);
        return { token, joined: await ownRoom(session, room.id, player) };
      });
      setToken(reply, token);
      return joined;
    },
  );

  api.get(
    "/rooms/:code",
    { schema: { ...described("The room, its members and its races", OwnRoom), params }, config },
    (request) =>
      database.read(async (session) => {
        const { room, player } = await rooms.enter(session, callerOf(request), "member");
        return ownRoom(session, room.id, player);
      }),
  );

  api.get(
    "/rooms/:code/events",
    {
      schema: { summary: "The room and its newest race, as server-sent events", params },
      config: { weight: 5 },
      exposeHeadRoute: false,
    },
    async (request, reply) => {
      const { room, player } = await database.read((session) =>
        rooms.enter(session, callerOf(request), "member"),
      );
      slots.hold(addressOf(request), reply);
      // The last header keeps nginx from holding events back.
      reply.headers({ "content-type": "text/event-stream", "x-accel-buffering": "no" }).hijack();
      reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
      streams.open(room.id, { player, out: reply.raw });
    },
  );

  api.get(
    "/rooms/:code/daily/:date",
    { schema: { ...described("The members' Daily", RoomDaily), params: withDate }, config },
    (request) =>
      database.read(async (session) => {
        const { room } = await rooms.enter(session, callerOf(request), "member");
        return readRoomDaily(session, room.id, parseDay(request.params.date, clock()));
      }),
  );

  api.get(
    "/rooms/:code/week/:date",
    {
      schema: { ...described("The members' points in a week", RoomWeek), params: withDate },
      config: { weight: 10 },
    },
    (request) =>
      database.read(async (session) => {
        const { room } = await rooms.enter(session, callerOf(request), "member");
        return readRoomWeek(session, room.id, parseDay(request.params.date, clock()));
      }),
  );

  api.delete(
    "/rooms/:code/members/:player",
    {
      schema: {
        ...described("Leave, or as the host remove a member", Nothing),
        params: Type.Object({ ...params.properties, player: NumberInPath }),
      },
    },
    (request) =>
      database.write(async (session) => {
        const { room, player } = await rooms.enter(session, callerOf(request), "member");
        const leaver = Number(request.params.player);
        if (player !== leaver && player !== room.host) throw notHost();
        await removeMember(session, room, leaver);
        return {};
      }),
  );
};

export const hostRoutes: Routes = async (api, { database, rooms }) => {
  api.patch(
    "/rooms/:code",
    {
      schema: {
        ...described("Rename, lock, unlock or hand over", OwnRoom),
        params,
        body: RoomChange,
      },
      config,
    },
    (request) => {
      const change = { ...request.body, name: optionalName(request.body.name) };
      return database.write(async (session) => {
        const { room, player } = await rooms.enter(session, callerOf(request), "host");
        await changeRoom(session, room, change);
        return ownRoom(session, room.id, player);
      });
    },
  );

  api.post(
    "/rooms/:code/code",
    { schema: { ...described("Give the room a new code", OwnRoom), params }, config },
    (request) =>
      database.write(async (session) => {
        const { room, player } = await rooms.enter(session, callerOf(request), "host");
        await changeCode(session, room);
        return ownRoom(session, room.id, player);
      }),
  );

  api.delete(
    "/rooms/:code",
    { schema: { ...described("Delete the room and its races", Nothing), params } },
    (request) =>
      database.write(async (session) => {
        const { room } = await rooms.enter(session, callerOf(request), "host");
        await deleteRoom(session, room.id);
        return {};
      }),
  );
};
