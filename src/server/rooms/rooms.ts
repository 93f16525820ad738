import sql, { type Sql } from "sql-template-tag";
import { randomLetters } from "../../protocol/codes.ts";
import { MAX_MEMBERS, MAX_ROOMS_OF_A_PLAYER } from "../../protocol/limits.ts";
import type { RoomChange } from "../../protocol/rooms.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { distinctName } from "../players/names.ts";
import { isMember, type Membership, notHost } from "./access.ts";
import { noteChanges } from "./changes.ts";
import { readMembers } from "./read.ts";

const CODE_LENGTH = 9;

export interface Newcomer {
  readonly player: number;
  /** Left out, it is the player's own. */
  readonly name: string | undefined;
  readonly now: number;
}

export const unknownMember = (): ApiError =>
  new ApiError("unknown_member", "That player is not in the room.");

async function countMembers(session: SqlSession, which: Sql): Promise<number> {
  const members = sql`select count(*) as count from members where ${which}`;
  return (await session.first<{ count: number }>(members))?.count ?? 0;
}

function update(session: SqlSession, room: number, assignments: Sql): void {
  session.send(sql`update rooms set ${assignments} where id = ${room}`);
  noteChanges(session, [room]);
}

/** `rooms` is how many the newcomer is in already, counted under their lock. */
function addMember(session: SqlSession, room: number, newcomer: Newcomer, rooms: number): void {
  const { player, name = null, now } = newcomer;
  if (rooms >= MAX_ROOMS_OF_A_PLAYER) {
    const message = `A player can be in ${MAX_ROOMS_OF_A_PLAYER} rooms. Leave one first.`;
    throw new ApiError("too_many_rooms", message);
  }
  session.send(sql`
    insert into members (room, player, name, joined_at)
    values (${room}, ${player}, coalesce(${name}, (select name from players where id = ${player})), ${now})
  `);
}

export async function createRoom(
  session: SqlSession,
  name: string,
  host: Newcomer,
): Promise<number> {
  const [room, rooms] = await Promise.all([
    session.first<{ id: number }>(sql`
      insert into rooms (code, name, host) values (${randomLetters(CODE_LENGTH)}, ${name}, ${host.player})
      on conflict (code) do nothing returning id
    `),
    countMembers(session, sql`player = ${host.player}`),
  ]);
  if (!room) return createRoom(session, name, host);
  addMember(session, room.id, host, rooms);
  return room.id;
}

/** Throws the reason why someone who is not a member cannot join, if there is one. */
export async function checkAdmission(
  session: SqlSession,
  room: Row<"rooms">,
  player: number | undefined,
): Promise<void> {
  if (room.locked) throw new ApiError("room_locked", "The host has locked this room.");
  const [members, removal] = await Promise.all([
    countMembers(session, sql`room = ${room.id}`),
    session.first(
      sql`select room from removals where room = ${room.id} and player = ${player ?? 0}`,
    ),
  ]);
  if (removal) throw new ApiError("removed", "The host has removed you from this room.");
  if (members >= MAX_MEMBERS) {
    throw new ApiError("room_full", `A room holds ${MAX_MEMBERS} members, and this one is full.`);
  }
}

/** The name, or else the player's own, with a number after it if another member has it. */
async function nameInRoom(
  session: SqlSession,
  room: number,
  player: number,
  name: string | undefined,
): Promise<string> {
  const [others, own] = await Promise.all([
    session.all<{ name: string }>(
      sql`select name from members where room = ${room} and player <> ${player}`,
    ),
    session.first<{ name: string }>(sql`select name from players where id = ${player}`),
  ]);
  return distinctName(
    name ?? own?.name ?? "",
    others.map((other) => other.name),
  );
}

export async function joinRoom(
  session: SqlSession,
  room: Row<"rooms">,
  newcomer: Newcomer,
): Promise<void> {
  const { player } = newcomer;
  const [, name, rooms] = await Promise.all([
    checkAdmission(session, room, player),
    nameInRoom(session, room.id, player, newcomer.name),
    countMembers(session, sql`player = ${player}`),
  ]);
  addMember(session, room.id, { ...newcomer, name }, rooms);
  noteChanges(session, [room.id]);
}

/** A name that the host has given a member is the host's to change. */
export async function renameMember(
  session: SqlSession,
  { room, player: caller }: Membership,
  player: number,
  typed: string,
): Promise<void> {
  const isTheirs = sql`room = ${room.id} and player = ${player}`;
  const [member, name] = await Promise.all([
    session.first<Row<"members">>(sql`select * from members where ${isTheirs}`),
    nameInRoom(session, room.id, player, typed),
  ]);
  if (!member) throw unknownMember();
  if (name === member.name) return;
  if (member.named_by_host && caller !== room.host) throw notHost();
  session.send(sql`
    update members set name = ${name}, named_by_host = ${caller === player ? 0 : 1} where ${isTheirs}
  `);
  noteChanges(session, [room.id]);
}

export async function changeRoom(
  session: SqlSession,
  room: Row<"rooms">,
  change: RoomChange,
): Promise<void> {
  const { name = room.name, locked = room.locked === 1, host = room.host } = change;
  if (host !== room.host && !(await isMember(session, room.id, host))) throw unknownMember();
  update(session, room.id, sql`name = ${name}, locked = ${locked ? 1 : 0}, host = ${host}`);
}

export async function changeCode(session: SqlSession, room: Row<"rooms">): Promise<void> {
  const code = randomLetters(CODE_LENGTH);
  const isTaken = await session.first(sql`select id from rooms where code = ${code}`);
  if (isTaken) return changeCode(session, room);
  update(session, room.id, sql`code = ${code}`);
  session.send(sql`delete from removals where room = ${room.id}`);
}

/** Keeps a member, who is about to be removed, from joining again with the present code. */
export function barMember(session: SqlSession, room: number, player: number): void {
  session.send(sql`
    insert into removals (room, player)
    select room, player from members where room = ${room} and player = ${player}
  `);
}

export function deleteRoom(session: SqlSession, room: number): void {
  session.send(sql`delete from rooms where id = ${room}`);
}

/** A room always has a host: the longest-standing member takes over, and the last one ends it. */
export async function removeMember(
  session: SqlSession,
  room: Pick<Row<"rooms">, "id" | "host">,
  player: number,
): Promise<void> {
  session.send(sql`delete from members where room = ${room.id} and player = ${player}`);
  if (player !== room.host) return noteChanges(session, [room.id]);
  const [heir] = await readMembers(session, room.id);
  if (heir) update(session, room.id, sql`host = ${heir.player}`);
  else deleteRoom(session, room.id);
}
