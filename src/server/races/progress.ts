import sql from "sql-template-tag";
import { ROWS_OVERHEAD_BYTES } from "../../protocol/limits.ts";
import type { ProgressReceipt, RaceProgress } from "../../protocol/races.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { notMember } from "../rooms/access.ts";
import { noteChanges } from "../rooms/changes.ts";
import { storedTimes, type VerifiedLine, verifyLine } from "../verify.ts";
import { type Arrival, checkStarted, hearArrivals, isTakenLate, raceOver } from "./arrivals.ts";
import { dealtPosition } from "./races.ts";

export interface Progress extends Arrival {
  readonly line: VerifiedLine;
}

type ProgressRow = Partial<Row<"racers">> & { room: number };

export function replayProgress(arrival: Arrival, sent: RaceProgress): Progress {
  checkStarted(arrival);
  const line = verifyLine(dealtPosition(arrival.race), sent);
  if (line instanceof ApiError) throw line;
  return { ...arrival, line };
}

/** How much more the database will hold once this progress has replaced the last. */
export function growthBy({ line, progressBytes }: Progress): number {
  const bytes = line.solution.length + JSON.stringify(line.times).length;
  return progressBytes === null ? ROWS_OVERHEAD_BYTES + bytes : bytes - progressBytes;
}

const rowOf = ({ race, player, arrivedAt, line }: Progress): ProgressRow => ({
  race: race.id,
  player,
  room: race.room,
  home: line.home,
  moves: line.moves,
  line: line.solution,
  line_times: storedTimes(line.times, arrivedAt - race.starts_at),
});

const REPLACE_LINE = sql`on conflict (race, player) do update set home = excluded.home,
  moves = excluded.moves, line = excluded.line, line_times = excluded.line_times`;

export async function recordProgress(
  session: SqlSession,
  batch: readonly Progress[],
): Promise<(ProgressReceipt | ApiError)[]> {
  const timelines = await hearArrivals(session, batch);
  const inTime = new Map<string, ProgressRow>();
  const late = new Map<string, ProgressRow>();
  const outcomes = batch.map((progress, index): ProgressReceipt | ApiError => {
    const { race, player, arrivedAt, line } = progress;
    const [timeline, key] = [timelines[index], `${race.id} ${player}`];
    if (!timeline) return notMember();
    if (arrivedAt < timeline.ends_at) {
      const earlier = inTime.get(key);
      inTime.set(key, {
        ...rowOf(progress),
        entered: line.moves === 0 || earlier?.entered ? 1 : 0,
        played_in_time: line.moves > 0 || earlier?.played_in_time ? 1 : 0,
      });
      return { home: line.home };
    }
    if (!isTakenLate(timeline, progress, line.times.at(-1) ?? Infinity)) return raceOver();
    late.set(key, { ...rowOf(progress), played_in_time: 0, line_late: 1 });
    return { home: line.home, late: true };
  });
  session.insert(
    "racers",
    [...inTime.values()],
    sql`${REPLACE_LINE}, entered = racers.entered | excluded.entered,
      played_in_time = racers.played_in_time | excluded.played_in_time`,
  );
  // What came late replaces only what it improves on.
  session.insert(
    "racers",
    [...late.values()],
    sql`${REPLACE_LINE}, line_late = 1 where excluded.home > racers.home or racers.moves = 0`,
  );
  noteChanges(
    session,
    [...inTime.values(), ...late.values()].map(({ room }) => room),
  );
  return outcomes;
}
