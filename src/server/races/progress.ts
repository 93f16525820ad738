import { sql } from "kysely";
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
 * When each arrival's race ends, as this transaction sees it: the host may have ended it since.
 * Null where the race, or the racer's place in its room, has gone.
 */
export async function currentEnds(
  session: SqlSession,
  arrivals: readonly Arrival[],
): Promise<(number | null)[]> {
  const wanted = session.rows(
    arrivals.map(({ race, player }, arrival) => ({
      arrival,
      race: race.id,
      room: race.room,
      player,
    })),
  );
  const { rows } = await sql<{ ends_at: number | null }>`
    select case when (select 1 from members m where m.room = c.room and m.player = c.player) = 1
      then (select ends_at from races where id = c.race) end as ends_at
    from (${wanted}) c order by c.arrival
  `.execute(session.query);
  return rows.map(({ ends_at }) => ends_at);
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
  await session.insert(
    "racers",
    rows,
    `on conflict (race, player) do update set home = excluded.home, moves = excluded.moves,
      line = excluded.line, line_times = excluded.line_times`,
  );
  await noteChanges(
    session,
    rows.map(({ room }) => room),
  );
  return outcomes;
}
