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

type BestColumns = Pick<Row<"racers">, "best_moves" | "best_time" | "best_late">;

interface Racer extends Pick<Row<"racers">, "player" | "home" | "moves"> {
  readonly best: RaceResult | undefined;
}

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

/** Everyone who has played, best first, with their places: winners, then the rest by cards home. */
export async function readPlaces(
  session: SqlSession,
  race: Row<"races">,
): Promise<Map<Racer, number>> {
  const rows = await session.all<Omit<Racer, "best"> & BestColumns>(sql`
    select player, home, moves, best_moves, best_time, best_late from racers
    where race = ${race.id} order by player
  `);
  const compare = compareResults(race.ranked_by);
  return ranksOf(
    rows.map((row) => ({
      player: row.player,
      home: row.home,
      moves: row.moves,
      best: bestOf(row),
    })),
    (a, b) =>
      a.best && b.best
        ? compare(a.best, b.best)
        : Number(!a.best) - Number(!b.best) || b.home - a.home,
  );
}

export async function describeRace(
  session: SqlSession,
  race: Row<"races">,
  members: readonly Member[],
  now: number,
): Promise<Race> {
  const phase = phaseOf(race, now);
  const waiting = new Map(members.map((member) => [member.player, member]));
  const standings: RaceStanding[] = [];
  for (const [{ player, home, moves, best }, place] of await readPlaces(session, race)) {
    standings.push({
      player,
      name: (waiting.get(player) as Member).name,
      home: best ? DECK.length : home,
      moves: best?.moves ?? moves,
      timeMs: best?.timeMs ?? null,
      rank: best && !best.late ? place : null,
      late: best?.late ?? false,
      place: phase === "over" ? place : null,
    });
    waiting.delete(player);
  }
  const unplayed = { home: 0, moves: 0, timeMs: null, rank: null, late: false, place: null };
  for (const { player, name, joinedAt } of waiting.values()) {
    if (joinedAt <= race.ends_at) standings.push({ player, name, ...unplayed });
  }
  const { room, ranked_by: order, minutes, game, level } = race;
  const board = phase === "countdown" ? null : race.board;
  const rules = rulesOfRace(race);
  return {
    ...scheduleOf(race),
    room,
    phase,
    order,
    minutes,
    game,
    level,
    ...rules,
    board,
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
