import sql, { join } from "sql-template-tag";
import { ROWS_OVERHEAD_BYTES } from "../../protocol/limits.ts";
import type { ProgressReceipt, RaceProgress } from "../../protocol/races.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { notMember } from "../rooms/access.ts";
import { noteChanges } from "../rooms/changes.ts";
import { storedTimes, type VerifiedLine, verifyLine } from "../verify.ts";
import { dealtPosition, type Entrant } from "./races.ts";
import { phaseOf } from "./schedule.ts";

/** Something that a racer sent, which waits for its transaction. */
export interface Arrival extends Entrant {
  readonly arrivedAt: number;
}

export interface Progress extends Arrival {
  readonly line: VerifiedLine;
}

export const raceOver = (): ApiError => new ApiError("race_over", "This race is over.");

export function checkStarted({ race, arrivedAt }: Arrival): void {
  if (phaseOf(race, arrivedAt) !== "countdown") return;
  throw new ApiError("not_started", "This race has not started yet.");
}

export function replayProgress(arrival: Arrival, sent: RaceProgress): Progress {
  checkStarted(arrival);
  if (phaseOf(arrival.race, arrival.arrivedAt) === "over") throw raceOver();
  const line = verifyLine(dealtPosition(arrival.race), sent);
  if (line instanceof ApiError) throw line;
  return { ...arrival, line };
}

/**
 * Locks the arrivals' rooms, and says when each one's race ends: the host may have ended it since.
 * Null where the race, or the racer's place in its room, has gone.
 */
export async function currentEnds(
  session: SqlSession,
  arrivals: readonly Arrival[],
): Promise<(number | null)[]> {
  session.lock("rooms", sql`id in (${join([...new Set(arrivals.map(({ race }) => race.room))])})`);
  const wanted = session.rows(
    arrivals.map(({ race, player }, arrival) => ({
      arrival,
      race: race.id,
      room: race.room,
      player,
    })),
  );
  const rows = await session.all<{ ends_at: number | null }>(sql`
    select case when (select 1 from members m where m.room = c.room and m.player = c.player) = 1
      then (select ends_at from races where id = c.race) end as ends_at
    from (${wanted}) c order by c.arrival
  `);
  return rows.map(({ ends_at }) => ends_at);
}

/** How much more the database will hold once this progress has replaced the last. */
export function growthBy({ line, progressBytes }: Progress): number {
  const bytes = line.solution.length + JSON.stringify(line.times).length;
  return progressBytes === null ? ROWS_OVERHEAD_BYTES + bytes : bytes - progressBytes;
}

export async function recordProgress(
  session: SqlSession,
  batch: readonly Progress[],
): Promise<(ProgressReceipt | ApiError)[]> {
  const ends = await currentEnds(session, batch);
  const latest = new Map<string, Partial<Row<"racers">> & { room: number }>();
  const outcomes = batch.map(({ race, player, arrivedAt, line }, index) => {
    const endsAt = ends[index] ?? null;
    if (endsAt === null) return notMember();
    if (arrivedAt >= endsAt) return raceOver();
    latest.set(`${race.id} ${player}`, {
      race: race.id,
      player,
      room: race.room,
      home: line.home,
      moves: line.moves,
      line: line.solution,
      line_times: storedTimes(line.times, arrivedAt - race.starts_at),
    });
    return { home: line.home };
  });
  const rows = [...latest.values()];
  session.insert(
    "racers",
    rows,
    sql`on conflict (race, player) do update set home = excluded.home, moves = excluded.moves,
      line = excluded.line, line_times = excluded.line_times`,
  );
  noteChanges(
    session,
    rows.map(({ room }) => room),
  );
  return outcomes;
}
