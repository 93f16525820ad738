import sql from "sql-template-tag";
import { addDays } from "../../game/daily/dates.ts";
import type { RoomDaily, RoomWeek } from "../../protocol/rooms.ts";
import { resultOf } from "../daily/score.ts";
import type { SqlSession } from "../db/session.ts";
import { ranksOf } from "../ranking.ts";
import { readMembers } from "./read.ts";

const STATUSES = ["ranked", "helped", "playing", "absent"] as const;

interface Played {
  readonly player: number;
  readonly day: string;
  readonly score: number | null;
  readonly won: number | null;
}

async function readPlayed(
  session: SqlSession,
  room: number,
  first: string,
  last: string,
): Promise<Played[]> {
  const rows = await session.all<Played>(sql`
    select a.player, a.day, a.best_score as score,
      (select 1 from wins w where w.player = a.player and w.day = a.day limit 1) as won
    from members m cross join attempts a
    where m.room = ${room} and a.player = m.player and a.day between ${first} and ${last}
  `);
  return rows;
}

const rankedWins = (played: readonly Played[]): (Played & { score: number })[] =>
  played.filter((each): each is Played & { score: number } => each.score !== null);

export async function readRoomDaily(
  session: SqlSession,
  room: number,
  date: string,
): Promise<RoomDaily> {
  const played = await readPlayed(session, room, date, date);
  const byPlayer = new Map(played.map((each) => [each.player, each]));
  const ranks: Map<Played, number> = ranksOf(rankedWins(played), (a, b) => a.score - b.score);
  const entries = (await readMembers(session, room)).map(
    ({ player, name }): RoomDaily["entries"][number] => {
      const own = byPlayer.get(player);
      if (own && own.score !== null) {
        return {
          player,
          name,
          status: "ranked",
          rank: ranks.get(own) ?? null,
          ...resultOf(own.score),
        };
      }
      const status = own ? (own.won ? "helped" : "playing") : "absent";
      return { player, name, status, rank: null, moves: null, timeMs: null };
    },
  );
  entries.sort(
    (a, b) =>
      STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || (a.rank ?? 0) - (b.rank ?? 0),
  );
  return { date, entries };
}

type WeekDay = RoomWeek["entries"][number]["days"][number];

/** One point for a ranked win, and one for each that it beats. */
function pointsByPlayer(played: readonly Played[]): Map<number, WeekDay> {
  const fromTheWorst = ranksOf(rankedWins(played), (a, b) => b.score - a.score);
  return new Map(
    [...fromTheWorst].map(([{ player, score }, points]) => [
      player,
      { points, ...resultOf(score) },
    ]),
  );
}

export async function readRoomWeek(
  session: SqlSession,
  room: number,
  date: string,
): Promise<RoomWeek> {
  const monday = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  const dates = Array.from({ length: 7 }, (_, weekday) => addDays(monday, weekday));
  const played = await readPlayed(session, room, monday, addDays(monday, 6));
  const byDay = dates.map((day) => pointsByPlayer(played.filter((each) => each.day === day)));
  const totals = (await readMembers(session, room)).map(({ player, name }) => {
    const days = byDay.map((results) => results.get(player) ?? null);
    return { player, name, days, points: days.reduce((sum, day) => sum + (day?.points ?? 0), 0) };
  });
  const ranks = ranksOf(totals, (a, b) => b.points - a.points);
  const entries = [...ranks].map(([total, rank]) => ({
    ...total,
    rank: total.points ? rank : null,
  }));
  return { dates, entries };
}
