// How processes tell each other of a change: each room has a version, which they poll. It needs no
// LISTEN, which PgBouncer's transaction mode lacks, and no row that all rooms' writers would share.
import sql, { type Sql } from "sql-template-tag";
import type { SqlSession } from "../db/session.ts";

function raiseVersions(session: SqlSession, rooms: Sql): void {
  session.send(sql`update rooms set version = version + 1 where id in (${rooms})`);
}

/** Call this in every transaction that changes what the members of these locked rooms see. */
export function noteChanges(session: SqlSession, rooms: readonly number[]): void {
  if (rooms.length > 0) raiseVersions(session, session.rows(rooms.map((id) => ({ id }))));
}

/** Locks every room of a locked player, and notes a change in each. */
export function noteChangesAround(session: SqlSession, player: number): void {
  const rooms = sql`select room from members where player = ${player}`;
  session.lock("rooms", sql`id = any (array(${rooms}))`);
  raiseVersions(session, rooms);
}

/** Those of these rooms that have gone, or have another version by now. */
export async function changedRooms(
  session: SqlSession,
  seen: readonly { readonly id: number; readonly version: number }[],
): Promise<number[]> {
  const changed = await session.all<{ id: number }>(sql`
    select id from (${session.rows(seen)}) seen
    where version <> coalesce((select version from rooms where rooms.id = seen.id), -1)
  `);
  return changed.map(({ id }) => id);
}
