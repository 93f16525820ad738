import { sql } from "kysely";
import type { SqlSession } from "../db/session.ts";

// How processes tell each other of a change: a numbered log that each of them polls. It needs no
// LISTEN, which PgBouncer's transaction mode lacks. One writer at a time numbers the entries, so
// they become visible in order and without gaps.

const CHANGES_KEPT = 10_000;

async function latestChange({ query }: SqlSession): Promise<number> {
  const { rows } = await sql<{ id: number | null }>`select max(id) as id from room_changes`.execute(
    query,
  );
  return rows[0]?.id ?? 0;
}

/** Call this in every transaction that changes what a room's members see. */
export async function noteChanges(session: SqlSession, rooms: Iterable<number>): Promise<void> {
  const changed = [...new Set(rooms)];
  if (changed.length === 0) return;
  const latest = await latestChange(session);
  const entries = changed.map((room, index) => ({ id: latest + index + 1, room }));
  await session.insert("room_changes", entries);
  await session.query
    .deleteFrom("room_changes")
    .where("id", "<=", latest - CHANGES_KEPT)
    .execute();
}

/** `all` where the log no longer reaches back to `seen`, or nothing has been seen. */
export async function changesSince(
  session: SqlSession,
  seen: number | undefined,
): Promise<{ rooms: number[] | "all"; latest: number }> {
  if (seen === undefined) return { rooms: "all", latest: await latestChange(session) };
  const entries = await session.query
    .selectFrom("room_changes")
    .selectAll()
    .where("id", ">", seen)
    .orderBy("id")
    .execute();
  const isWhole = (entries[0]?.id ?? seen + 1) === seen + 1;
  return {
    rooms: isWhole ? entries.map(({ room }) => room) : "all",
    latest: entries.at(-1)?.id ?? seen,
  };
}
