import sql from "sql-template-tag";
import type { Race, RaceLine, RaceStanding } from "../../protocol/races.ts";
import { DECK } from "../../rules/cards.ts";
import type { Result } from "../daily/score.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { type Comparison, ranksOf } from "../ranking.ts";
import type { Member } from "../rooms/read.ts";
import { rulesOfRace } from "./races.ts";
import { phaseOf, scheduleOf } from "./schedule.ts";

export interface RaceResult extends Result {
  readonly late: boolean;
}

export type BestColumns = Pick<Row<"racers">, "best_moves" | "best_time" | "best_late">;

type RacerColumns = Omit<
  Row<"racers">,
  "race" | "room" | "wins" | "line" | "line_times" | "solution" | "solution_times"
>;

interface Racer extends RacerColumns {
  readonly best: RaceResult | undefined;
}

/** A win that is on its way for longer than this has its racer's own time shown beside it. */
const SLOW_ARRIVAL_MS = 3000;

export function bestOf({ best_moves, best_time, best_late }: BestColumns): RaceResult | undefined {
  if (best_moves === null || best_time === null) return undefined;
  return { moves: best_moves, timeMs: best_time, late: best_late === 1 };
}

export const compareResults =
  (order: Race["order"]): Comparison<RaceResult> =>
  (a, b) => {
    const [moves, time] = [a.moves - b.moves, a.timeMs - b.timeMs];
    return Number(a.late) - Number(b.late) || (order === "time" ? time || moves : moves || time);
  };

/** Everyone who has made a move. */
export async function readRacers(session: SqlSession, race: Row<"races">): Promise<Racer[]> {
  const rows = await session.all<RacerColumns>(sql`
    select player, home, moves, best_moves, best_time, best_late, best_own_time, late_moves,
      entered, played_in_time, line_late
    from racers where race = ${race.id} and (played_in_time = 1 or moves > 0 or wins > 0)
    order by player
  `);
  return rows.map((row) => ({ ...row, best: bestOf(row) }));
}

/** Winners, then the rest by cards home. Someone who was not heard of before the end has no place. */
export function placesOf(race: Row<"races">, racers: readonly Racer[]): Map<Racer, number> {
  const compare = compareResults(race.ranked_by);
  return ranksOf(
    racers.filter(({ entered, played_in_time }) => entered || played_in_time),
    (a, b) =>
      a.best && b.best
        ? compare(a.best, b.best)
        : Number(!a.best) - Number(!b.best) || b.home - a.home,
  );
}

type Outcome = Omit<RaceStanding, "player" | "name">;

const NOT_RACING: Outcome = {
  ...{ racing: false, home: 0, moves: 0, timeMs: null, ownTimeMs: null },
  ...{ rank: null, late: false, lateMoves: null, place: null },
};

function outcomeOf(race: Row<"races">, racer: Racer, place: number | null): Outcome {
  const { home, moves, best, best_own_time: ownTime, late_moves: lateMoves } = racer;
  if (!best) return { ...NOT_RACING, racing: true, home, moves, late: racer.line_late === 1 };
  const isShorter = race.ranked_by === "moves" && lateMoves !== null && lateMoves < best.moves;
  return {
    ...NOT_RACING,
    ...best,
    racing: true,
    home: DECK.length,
    ownTimeMs: ownTime !== null && best.timeMs - ownTime > SLOW_ARRIVAL_MS ? ownTime : null,
    rank: best.late ? null : place,
    lateMoves: isShorter ? lateMoves : null,
  };
}

export async function describeRace(
  session: SqlSession,
  race: Row<"races">,
  members: readonly Member[],
  now: number,
): Promise<Race> {
  const phase = phaseOf(race, now);
  const waiting = new Map(members.map((member) => [member.player, member]));
  const racers = await readRacers(session, race);
  const places = placesOf(race, racers);
  const standings: RaceStanding[] = [];
  for (const racer of new Set([...places.keys(), ...racers])) {
    const { player, name } = waiting.get(racer.player) as Member;
    const place = places.get(racer) ?? null;
    const outcome = outcomeOf(race, racer, place);
    standings.push({ player, name, ...outcome, place: phase === "over" ? place : null });
    waiting.delete(player);
  }
  for (const { player, name, joinedAt } of waiting.values()) {
    if (joinedAt <= race.ends_at) standings.push({ player, name, ...NOT_RACING });
  }
  const { room, round, ranked_by: order, minutes, level } = race;
  const isDealt = phase !== "countdown";
  return {
    ...scheduleOf(race),
    ...{ room, round, phase, order, minutes, level },
    ...rulesOfRace(race),
    game: isDealt ? race.game : null,
    board: isDealt ? race.board : null,
    outage: race.outage_to !== null,
    standings,
  };
}

const parseLine = (moves: string, times: string): RaceLine => ({
  moves: moves ? moves.split(" ") : [],
  times: JSON.parse(times),
});

/** A player's last progress, and their best win if they have one. */
export async function readLines(
  session: SqlSession,
  race: number,
  player: number,
): Promise<{ progress: RaceLine; win: RaceLine | undefined }> {
  const racer = await session.first<Row<"racers">>(
    sql`select * from racers where race = ${race} and player = ${player}`,
  );
  return {
    progress: parseLine(racer?.line ?? "", racer?.line_times ?? "[]"),
    win: racer?.solution ? parseLine(racer.solution, racer.solution_times) : undefined,
  };
}
