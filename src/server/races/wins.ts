import sql from "sql-template-tag";
import type { WinReceipt } from "../../protocol/daily.ts";
import { MAX_WINS_IN_A_RACE } from "../../protocol/limits.ts";
import { ApiError, idReused } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { notMember } from "../rooms/access.ts";
import { noteChanges } from "../rooms/changes.ts";
import { type CheckedSubmission, storedTimes } from "../verify.ts";
import {
  type Arrival,
  finishOf,
  hearArrivals,
  isTakenLate,
  raceOver,
  type Timeline,
} from "./arrivals.ts";
import { endIfDecided } from "./races.ts";
import {
  type BestColumns,
  bestOf,
  compareResults,
  placesOf,
  type RaceResult,
  readRacers,
} from "./standings.ts";

export type RaceClaim = Arrival & CheckedSubmission;

type Known = Pick<Row<"racers">, "wins" | "entered" | "played_in_time" | "late_moves"> &
  BestColumns &
  (Pick<Row<"race_wins">, "body_hash" | "moves" | "time_ms" | "late"> | { body_hash: null });

/** What is stored about the claim's racer and its id. */
async function lookUp(session: SqlSession, claim: RaceClaim): Promise<Known | undefined> {
  const rows = await session.all<Known>(sql`
    select r.wins, r.entered, r.played_in_time, r.late_moves, r.best_moves, r.best_time, r.best_late,
      w.body_hash, w.moves, w.time_ms, w.late
    from racers r
    left join race_wins w on w.race = r.race and w.player = r.player and w.id_hash = ${claim.idHash}
    where r.race = ${claim.race.id} and r.player = ${claim.player}
  `);
  return rows[0];
}

/**
 * After the end anyone can see the winners' moves. So a win that arrives then needs an earlier sign
 * of its racer: a move, or being dealt in if the moves are not another racer's.
 */
async function wasInRace(
  session: SqlSession,
  { race, player }: RaceClaim,
  known: Known | undefined,
  solution: string,
): Promise<boolean> {
  if (known?.played_in_time) return true;
  const sameWin = sql`
    select player from racers where race = ${race.id} and player <> ${player} and solution = ${solution}
  `;
  return known?.entered === 1 && !(await session.first(sameWin));
}

/** Stores a new win, or finds a repeated one. */
async function admit(
  session: SqlSession,
  claim: RaceClaim,
  timeline: Timeline,
): Promise<RaceResult | ApiError> {
  const { race, player, arrivedAt, verdict } = claim;
  const known = await lookUp(session, claim);
  if (known && known.body_hash !== null) {
    if (known.body_hash !== claim.bodyHash) return idReused();
    return { moves: known.moves, timeMs: known.time_ms, late: known.late === 1 };
  }
  if (verdict instanceof ApiError) return verdict;
  const ownTimeMs = verdict.times.at(-1) ?? 0;
  const isInTime = arrivedAt < timeline.ends_at;
  if (!isInTime && !isTakenLate(timeline, claim, ownTimeMs)) return raceOver();

  const isRacer = isInTime || (await wasInRace(session, claim, known, verdict.solution));
  const finishedAt = isRacer ? finishOf(timeline, claim, ownTimeMs) : arrivedAt;
  const late = finishedAt >= timeline.ends_at;
  const result = { moves: verdict.times.length, timeMs: finishedAt - race.starts_at, late };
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
  const lateMoves = known?.late_moves ?? null;
  session.insert(
    "racers",
    [
      {
        ...key,
        room: race.room,
        wins,
        entered: isRacer && known?.entered ? 1 : 0,
        played_in_time: !late || known?.played_in_time ? 1 : 0,
        late_moves: late ? Math.min(moves, lateMoves ?? moves) : lateMoves,
      },
    ],
    sql`on conflict (race, player) do update set wins = excluded.wins, entered = excluded.entered,
      played_in_time = excluded.played_in_time, late_moves = excluded.late_moves`,
  );
  if (isBest) {
    session.send(sql`
      update racers set best_moves = ${moves}, best_time = ${timeMs}, best_late = ${flag},
        best_own_time = ${Math.min(ownTimeMs, timeMs)},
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
  const places = [...placesOf(race, await readRacers(session, race))];
  const ranked = places.filter(([{ best }]) => best && !best.late);
  return new Map(ranked.map(([{ player }, place]) => [player, place]));
}

export async function recordRaceWins(
  session: SqlSession,
  claims: readonly RaceClaim[],
): Promise<(WinReceipt | ApiError)[]> {
  const timelines = await hearArrivals(session, claims);
  const results: (RaceResult | ApiError)[] = [];
  for (const [index, claim] of claims.entries()) {
    const timeline = timelines[index];
    results.push(timeline ? await admit(session, claim, timeline) : notMember());
  }

  const won = claims.filter((_, index) => !(results[index] instanceof ApiError));
  noteChanges(
    session,
    won.map(({ race }) => race.room),
  );
  const ranks = new Map<number, Map<number, number>>();
  const now = Math.max(...claims.map(({ arrivedAt }) => arrivedAt));
  for (const race of new Map(won.map(({ race }) => [race.id, race])).values()) {
    const [ranked] = await Promise.all([
      readRanks(session, race),
      endIfDecided(session, race.room, now),
    ]);
    ranks.set(race.id, ranked);
  }
  return claims.map(({ race, player }, index) => {
    const result = results[index] as RaceResult | ApiError;
    if (result instanceof ApiError) return result;
    const ranked = ranks.get(race.id) as Map<number, number>;
    const { moves, timeMs, late } = result;
    return { moves, timeMs, rank: ranked.get(player) ?? null, players: ranked.size, ranked: !late };
  });
}
