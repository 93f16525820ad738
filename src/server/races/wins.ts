import sql from "sql-template-tag";
import type { WinReceipt } from "../../protocol/daily.ts";
import { LATE_WIN_MS, MAX_WINS_IN_A_RACE } from "../../protocol/limits.ts";
import { ApiError, idReused } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { notMember } from "../rooms/access.ts";
import { noteChanges } from "../rooms/changes.ts";
import { type CheckedSubmission, storedTimes } from "../verify.ts";
import { type Arrival, currentEnds, raceOver } from "./progress.ts";
import { bestOf, compareResults, type RaceResult, readPlaces } from "./standings.ts";

export type RaceClaim = Arrival & CheckedSubmission;

type Known = Pick<Row<"racers">, "wins" | "best_moves" | "best_time" | "best_late"> &
  (Pick<Row<"race_wins">, "body_hash" | "moves" | "time_ms" | "late"> | { body_hash: null });

/** What is stored about the claim's racer and its id. */
async function lookUp(session: SqlSession, claim: RaceClaim): Promise<Known | undefined> {
  const rows = await session.all<Known>(sql`
    select r.wins, r.best_moves, r.best_time, r.best_late, w.body_hash, w.moves, w.time_ms, w.late
    from racers r
    left join race_wins w on w.race = r.race and w.player = r.player and w.id_hash = ${claim.idHash}
    where r.race = ${claim.race.id} and r.player = ${claim.player}
  `);
  return rows[0];
}

/** Stores a new win, or finds a repeated one. */
async function admit(
  session: SqlSession,
  claim: RaceClaim,
  endsAt: number,
): Promise<RaceResult | ApiError> {
  const { race, player, arrivedAt, verdict } = claim;
  const known = await lookUp(session, claim);
  if (known && known.body_hash !== null) {
    if (known.body_hash !== claim.bodyHash) return idReused();
    return { moves: known.moves, timeMs: known.time_ms, late: known.late === 1 };
  }
  if (arrivedAt >= endsAt + LATE_WIN_MS || claim.joinedAt > endsAt) return raceOver();
  if (verdict instanceof ApiError) return verdict;
  const late = arrivedAt >= endsAt;
  if (late && race.starts_at + (verdict.times.at(-1) ?? 0) > endsAt) return raceOver();

  const result = { moves: verdict.times.length, timeMs: arrivedAt - race.starts_at, late };
  const best = known && bestOf(known);
  const isBest = !best || compareResults(race.ranked_by)(result, best) < 0;
  const wins = (known?.wins ?? 0) + 1;
  if (!isBest && wins > MAX_WINS_IN_A_RACE) {
    const message = `After ${MAX_WINS_IN_A_RACE} wins in a race, the server takes only a better one.`;
    return new ApiError("too_many_wins", message);
  }

  const key = { race: race.id, player };
  const { moves, timeMs } = result;
  const flag = late ? 1 : 0;
  session.insert(
    "racers",
    [{ ...key, room: race.room, wins }],
    sql`on conflict (race, player) do update set wins = excluded.wins`,
  );
  if (isBest) {
    session.send(sql`
      update racers set best_moves = ${moves}, best_time = ${timeMs}, best_late = ${flag},
        solution = ${verdict.solution}, solution_times = ${storedTimes(verdict.times, timeMs)}
      where race = ${race.id} and player = ${player}
    `);
  }
  session.insert("race_wins", [
    {
      ...key,
      id_hash: claim.idHash,
      body_hash: claim.bodyHash,
      moves,
      time_ms: timeMs,
      late: flag,
    },
  ]);
  return result;
}

/** The rank of each player who has won the race in time. */
async function readRanks(session: SqlSession, race: Row<"races">): Promise<Map<number, number>> {
  const places = [...(await readPlaces(session, race))];
  const ranked = places.filter(([{ best }]) => best && !best.late);
  return new Map(ranked.map(([{ player }, place]) => [player, place]));
}

export async function recordRaceWins(
  session: SqlSession,
  claims: readonly RaceClaim[],
): Promise<(WinReceipt | ApiError)[]> {
  const ends = await currentEnds(session, claims);
  const results: (RaceResult | ApiError)[] = [];
  for (const [index, claim] of claims.entries()) {
    const endsAt = ends[index] ?? null;
    results.push(endsAt === null ? notMember() : await admit(session, claim, endsAt));
  }

  const won = claims.filter((_, index) => !(results[index] instanceof ApiError));
  noteChanges(
    session,
    won.map(({ race }) => race.room),
  );
  const ranks = new Map<number, Map<number, number>>();
  for (const { race } of won) {
    if (!ranks.has(race.id)) ranks.set(race.id, await readRanks(session, race));
  }
  return claims.map(({ race, player }, index) => {
    const result = results[index] as RaceResult | ApiError;
    if (result instanceof ApiError) return result;
    const ranked = ranks.get(race.id) as Map<number, number>;
    const { moves, timeMs, late } = result;
    return { moves, timeMs, rank: ranked.get(player) ?? null, players: ranked.size, ranked: !late };
  });
}
