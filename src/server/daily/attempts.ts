import sql from "sql-template-tag";
import { finalAt } from "../../game/daily/dates.ts";
import { notStarted } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { identifyAll, type Visitor } from "../players/players.ts";

export interface Start extends Visitor {
  readonly day: string;
}

export interface Started {
  readonly token: string;
  readonly startedAt: number;
}

/** Starts each clock that is not running yet, and makes a player for each unknown caller. */
export async function startAttempts(
  session: SqlSession,
  starts: readonly Start[],
): Promise<Started[]> {
  const callers = await identifyAll(session, starts);
  const attempts = starts.map(({ day, now }, index) => ({
    player: callers[index]?.player as number,
    day,
    started_at: now,
  }));
  // In order, or two processes could each wait for a row of the other's.
  const ordered = attempts.toSorted((a, b) => a.player - b.player || a.day.localeCompare(b.day));
  session.insert("attempts", ordered, sql`on conflict do nothing`);
  const wanted = session.rows(attempts.map(({ player, day }, caller) => ({ caller, player, day })));
  const rows = await session.all<{ started_at: number }>(sql`
    select (select started_at from attempts a where a.player = c.player and a.day = c.day) as started_at
    from (${wanted}) c order by c.caller
  `);
  return callers.map(({ token }, index) => ({
    token,
    startedAt: rows[index]?.started_at as number,
  }));
}

export async function findAttempt(
  session: SqlSession,
  player: number | undefined,
  day: string,
): Promise<Row<"attempts"> | undefined> {
  if (player === undefined) return undefined;
  return session.first(sql`select * from attempts where player = ${player} and day = ${day}`);
}

/** Wins that are already stored stand. Help on a final board no longer matters. */
export async function markAssisted(
  session: SqlSession,
  player: number,
  day: string,
  now: number,
): Promise<void> {
  if (now >= finalAt(day)) return;
  const marked = await session.first(
    sql`update attempts set assisted = 1 where player = ${player} and day = ${day} returning day`,
  );
  if (!marked) throw notStarted(day);
}
