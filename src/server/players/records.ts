import sql from "sql-template-tag";
import type { History } from "../../protocol/player.ts";
import { formatInstant } from "../clock.ts";
import { streaks } from "../daily/calendar.ts";
import { type DayScore, RankTree } from "../daily/rank-tree.ts";
import { resultOf } from "../daily/score.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { noteChangesAround } from "../rooms/changes.ts";
import { roomsOf } from "../rooms/read.ts";
import { removeMember } from "../rooms/rooms.ts";
import { switchOff } from "../sync/sync.ts";

export async function playedDays(session: SqlSession, player: number): Promise<History["days"]> {
  const rows = await session.all<Row<"attempts"> & { won: number | null }>(sql`
    select a.*, (select 1 from wins w where w.player = a.player and w.day = a.day limit 1) as won
    from attempts a where player = ${player} order by day
  `);
  return rows.map(({ day, started_at, won, assisted, best_score }) => ({
    date: day,
    startedAt: formatInstant(started_at),
    won: won === 1,
    assisted: assisted === 1,
    best: best_score === null ? null : resultOf(best_score),
  }));
}

export async function readHistory(
  session: SqlSession,
  player: number | undefined,
  today: string,
): Promise<History> {
  const days = player === undefined ? [] : await playedDays(session, player);
  const won = days.filter((day) => day.won).map((day) => day.date);
  return { days, ...streaks(won, today) };
}

/** Removes a locked player from every room and every board, final ones too. */
export async function deletePlayer(session: SqlSession, player: number): Promise<void> {
  // The slowest part comes first, while nobody else is kept waiting.
  switchOff(session, player);
  noteChangesAround(session, player);
  for (const room of await roomsOf(session, player)) await removeMember(session, room, player);

  // Every open day, since a Start does not wait for the player's lock.
  const ranked = sql`from attempts where player = ${player} and best_score is not null`;
  session.lock("deals", sql`(final = 0 or day in (select day ${ranked}))`);
  const bests = await session.all<DayScore>(sql`select day, best_score as score ${ranked}`);
  const tree = await RankTree.load(session, bests);
  for (const best of bests) tree.count(best, -1);
  tree.save(session);
  session.send(sql`delete from players where id = ${player}`);
}
