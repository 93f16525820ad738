import { sql } from "kysely";
import type { History } from "../../protocol/player.ts";
import { formatInstant } from "../clock.ts";
import { streaks } from "../daily/calendar.ts";
import { type DayScore, RankTree } from "../daily/rank-tree.ts";
import { resultOf } from "../daily/score.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { roomsOf } from "../rooms/read.ts";
import { removeMember } from "../rooms/rooms.ts";

export async function playedDays({ query }: SqlSession, player: number): Promise<History["days"]> {
  const { rows } = await sql<Row<"attempts"> & { won: number | null }>`
    select a.*, (select 1 from wins w where w.player = a.player and w.day = a.day limit 1) as won
    from attempts a where player = ${player} order by day
  `.execute(query);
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

/** Removes the player from every room and every board, final ones too. */
export async function deletePlayer(session: SqlSession, player: number): Promise<void> {
  const { rows: bests } = await sql<DayScore>`
    select day, best_score as score from attempts where player = ${player} and best_score is not null
  `.execute(session.query);
  const tree = await RankTree.load(session, bests);
  for (const best of bests) tree.count(best, -1);
  await tree.save(session);
  for (const room of await roomsOf(session, player)) await removeMember(session, room, player);
  await session.query.deleteFrom("players").where("id", "=", player).execute();
}
