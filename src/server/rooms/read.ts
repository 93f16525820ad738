import sql from "sql-template-tag";
import type { Room, RoomList } from "../../protocol/rooms.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { standInName, standInRoomName } from "../players/names.ts";
import { scheduleOf } from "../races/schedule.ts";

export interface Member {
  readonly player: number;
  /** As others see it. */
  readonly name: string;
  readonly joinedAt: number;
}

/** A room with its members in the order of joining, and its races newest first. */
export interface RoomState {
  readonly room: Row<"rooms">;
  readonly members: readonly Member[];
  readonly races: readonly Row<"races">[];
}

export async function readMembers(session: SqlSession, room: number): Promise<Member[]> {
  const rows = await session.all<Row<"members"> & { hidden: number }>(sql`
    select player, name, joined_at, (select name_hidden from players where id = player) as hidden
    from members where room = ${room} order by joined_at, player
  `);
  return rows.map(({ player, name, joined_at, hidden }) => ({
    player,
    name: hidden ? standInName(player) : name,
    joinedAt: joined_at,
  }));
}

export const readRaces = (session: SqlSession, room: number): Promise<Row<"races">[]> =>
  session.all(sql`select * from races where room = ${room} order by id desc`);

export async function readRoom(session: SqlSession, id: number): Promise<RoomState | undefined> {
  const [room, members, races] = await Promise.all([
    session.first<Row<"rooms">>(sql`select * from rooms where id = ${id}`),
    readMembers(session, id),
    readRaces(session, id),
  ]);
  return room && { room, members, races };
}

const headingOf = (room: Row<"rooms">): RoomList["rooms"][number] => ({
  id: room.id,
  code: room.code,
  name: room.name_hidden ? standInRoomName(room.id) : room.name,
  host: room.host,
  locked: room.locked === 1,
});

export const describeRoom = ({ room, members, races }: RoomState): Room => ({
  ...headingOf(room),
  members: members.map(({ player, name }) => ({ player, name })),
  races: races.map(scheduleOf),
});

export async function roomsOf(session: SqlSession, player: number): Promise<RoomList["rooms"]> {
  const rows = await session.all<Row<"rooms">>(sql`
    select * from rooms where id in (select room from members where player = ${player}) order by id
  `);
  return rows.map(headingOf);
}
