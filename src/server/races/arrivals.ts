// When a racer's moves count as having been made: on arrival, unless the server itself was away.
import sql, { join } from "sql-template-tag";
import { LATE_WIN_MS, OUTAGE_GRACE_MS } from "../../protocol/limits.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import type { Entrant } from "./races.ts";
import { phaseOf } from "./schedule.ts";

/** Something that a racer sent, which waits for its transaction. */
export interface Arrival extends Entrant {
  readonly arrivedAt: number;
  /** When this process started, or last failed a racer for want of its database. */
  readonly servingSince: number;
}

/** What can change about a race while it runs. */
export type Timeline = Pick<
  Row<"races">,
  "starts_at" | "ends_at" | "heard_at" | "outage_from" | "outage_to"
>;

export const raceOver = (): ApiError => new ApiError("race_over", "This race is over.");

export function checkStarted({ race, arrivedAt }: Arrival): void {
  if (phaseOf(race, arrivedAt) !== "countdown") return;
  throw new ApiError("not_started", "This race has not started yet.");
}

/** If no process has heard from the race since this one came back, that gap was an outage. */
function afterHearing(timeline: Timeline, { arrivedAt, servingSince }: Arrival): Timeline {
  const heardAt = timeline.heard_at ?? timeline.starts_at;
  const heard = { ...timeline, heard_at: Math.max(heardAt, arrivedAt, servingSince) };
  if (servingSince <= heardAt || heardAt >= timeline.ends_at) return heard;
  // Wins from the last outage may still be on their way, so the two are one.
  const from = followsOutage(timeline, heardAt) ? timeline.outage_from : heardAt;
  return { ...heard, outage_from: from, outage_to: servingSince };
}

const followsOutage = ({ outage_to }: Timeline, time: number): boolean =>
  outage_to !== null && time < outage_to + OUTAGE_GRACE_MS;

/**
 * Locks the arrivals' rooms, notes that their races were heard from, and gives each one's timeline.
 * Null where the race, or the racer's place in its room, has gone.
 */
export async function hearArrivals(
  session: SqlSession,
  arrivals: readonly Arrival[],
): Promise<(Timeline | null)[]> {
  session.lock("rooms", sql`id in (${join([...new Set(arrivals.map(({ race }) => race.room))])})`);
  const wanted = session.rows(
    arrivals.map(({ race, player }, arrival) => ({ arrival, room: race.room, player })),
  );
  const [senders, races] = await Promise.all([
    session.all<{ is_member: 1 | null }>(sql`
      select (select 1 from members m where m.room = c.room and m.player = c.player) as is_member
      from (${wanted}) c order by c.arrival
    `),
    session.all<Timeline & { id: number }>(sql`
      select id, starts_at, ends_at, heard_at, outage_from, outage_to from races
      where id in (${session.rows([...new Set(arrivals.map(({ race }) => race.id))].map((id) => ({ id })))})
    `),
  ]);
  const timelines = new Map<number, Timeline>();
  for (const stored of races) {
    const timeline = arrivals
      .filter(({ race }) => race.id === stored.id)
      .reduce<Timeline>(afterHearing, stored);
    const { heard_at, outage_from, outage_to } = timeline;
    session.send(sql`
      update races set heard_at = ${heard_at}, outage_from = ${outage_from}, outage_to = ${outage_to}
      where id = ${stored.id}
    `);
    timelines.set(stored.id, timeline);
  }
  return arrivals.map(({ race }, index) =>
    senders[index]?.is_member ? (timelines.get(race.id) ?? null) : null,
  );
}

/** Whether play that arrives after the end is taken, given the racer's own time for its last move. */
export function isTakenLate(timeline: Timeline, arrival: Arrival, ownTimeMs: number): boolean {
  const { starts_at, ends_at } = timeline;
  const { arrivedAt, joinedAt } = arrival;
  const isSoonEnough = arrivedAt < ends_at + LATE_WIN_MS || followsOutage(timeline, arrivedAt);
  return isSoonEnough && joinedAt <= ends_at && starts_at + ownTimeMs <= ends_at;
}

/** The racer's own clock is believed only as far as the server's outage explains the delay. */
export function finishOf(timeline: Timeline, { arrivedAt }: Arrival, ownTimeMs: number): number {
  const { starts_at, outage_from, outage_to } = timeline;
  const claimed = starts_at + ownTimeMs;
  if (outage_from === null || outage_to === null) return arrivedAt;
  if (claimed > outage_to || !followsOutage(timeline, arrivedAt)) return arrivedAt;
  return Math.min(arrivedAt, Math.max(claimed, outage_from));
}
