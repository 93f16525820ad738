import sql from "sql-template-tag";
import { COUNTDOWN_MS, RACES_KEPT } from "../../protocol/limits.ts";
import type { NewRace } from "../../protocol/races.ts";
import { parseFormattedBoard } from "../../rules/board-format.ts";
import { parseDealNumber } from "../../rules/deal.ts";
import { InputError } from "../../rules/input.ts";
import { type Position, RULES_VERSION } from "../../rules/position.ts";
import { isStandard, makeRules, type Rules } from "../../rules/variants.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { playerOfToken } from "../players/players.ts";
import { notHost, notMember, type Role } from "../rooms/access.ts";
import { noteChanges } from "../rooms/changes.ts";
import { readRaces } from "../rooms/read.ts";
import type { RaceChoice } from "../searches/searches.ts";

export type RaceSettings = RaceChoice & Pick<NewRace, "order" | "minutes">;

/** A member of a race's room. */
export interface Entrant {
  readonly race: Row<"races">;
  readonly player: number;
  readonly joinedAt: number;
  /** The size of their stored progress. Null before they have sent anything. */
  readonly progressBytes: number | null;
}

const unknownRace = (): ApiError =>
  new ApiError("unknown_race", "There is no such race, or its room no longer keeps it.");

export const rulesOfRace = ({ variant, column_count, cell_count }: Row<"races">): Rules => ({
  variant,
  columns: column_count,
  cells: cell_count,
});

export const dealtPosition = (race: Row<"races">): Position =>
  parseFormattedBoard(race.board, rulesOfRace(race));

export function parseSettings(request: NewRace): RaceSettings {
  const { order, minutes, level = null } = request;
  try {
    const rules = makeRules(request);
    const game = request.game === undefined ? null : parseDealNumber(`${request.game}`);
    if (level && game) throw new InputError("A race has a level or a game number, not both.");
    if (level && !isStandard(rules)) throw new InputError("Only standard FreeCell has levels.");
    return { order, minutes, rules, game, level };
  } catch (error) {
    throw error instanceof InputError ? new ApiError("bad_game", error.message) : error;
  }
}

/** Everyone has seen the last deal's replays, so a rematch has a new one. */
export const rematchSettings = (race: Row<"races">): RaceSettings => ({
  order: race.ranked_by,
  minutes: race.minutes,
  rules: rulesOfRace(race),
  game: null,
  level: race.level,
});

/** One statement, since every move of every racer comes through here. In a write, it locks the room. */
export async function enterRace(
  session: SqlSession,
  caller: { readonly race: number; readonly token: string | undefined },
  role: Role,
): Promise<Entrant> {
  type Found = Row<"races"> & {
    player: number | null;
    joined_at: number | null;
    host: number;
    progress_bytes: number | null;
  };
  session.lock("rooms", sql`id = (select room from races where id = ${caller.race})`);
  const rows = await session.all<Found>(sql`
    select r.*, m.player, m.joined_at, (select host from rooms where id = r.room) as host,
      (select length(line) + length(line_times) from racers where race = r.id and player = m.player)
        as progress_bytes
    from races r
    left join members m on m.room = r.room and m.player = (${playerOfToken(caller.token)})
    where r.id = ${caller.race}
  `);
  if (!rows[0]) throw unknownRace();
  const { player, joined_at, host, progress_bytes, ...race } = rows[0];
  if (player === null || joined_at === null) throw notMember();
  if (role === "host" && player !== host) throw notHost();
  return { race, player, joinedAt: joined_at, progressBytes: progress_bytes };
}

export function endRace(session: SqlSession, race: Row<"races">, now: number): Row<"races"> {
  if (now >= race.ends_at) return race;
  session.send(sql`update races set ends_at = ${now} where id = ${race.id}`);
  noteChanges(session, [race.room]);
  return { ...race, ends_at: now };
}

/**
 * Ends a locked room's race for first to finish once every racer has won. A host who has not moved
 * only runs the race. If a winner's client never said that it was dealt in, the others' may not
 * have either, so every member is awaited.
 */
export async function endIfDecided(session: SqlSession, room: number, now: number): Promise<void> {
  type Standing = Pick<Row<"racers">, "entered" | "played_in_time" | "best_moves">;
  const newest = sql`(select max(id) from races where room = ${room})`;
  const [race, members] = await Promise.all([
    session.first<Row<"races">>(sql`select * from races where id = ${newest}`),
    session.all<Partial<Standing> & { player: number; host: number }>(sql`
      select m.player, (select host from rooms where id = ${room}) as host,
        r.entered, r.played_in_time, r.best_moves
      from members m left join racers r on r.race = ${newest} and r.player = m.player
      where m.room = ${room}
    `),
  ]);
  const winners = members.filter(({ best_moves }) => best_moves !== null);
  if (race?.ranked_by !== "time" || winners.length === 0) return;
  const areEntriesKnown = winners.every(({ entered }) => entered);
  const isAnyAwaited = members.some(
    ({ player, host, entered, played_in_time, best_moves }) =>
      best_moves === null && (played_in_time || (player !== host && (entered || !areEntriesKnown))),
  );
  if (!isAnyAwaited) endRace(session, race, now);
}

/** Ends the room's last race, forgets its oldest, and starts the countdown. */
export async function createRace(
  session: SqlSession,
  room: number,
  { order, minutes, rules, game, level, board }: RaceSettings & { readonly board: string },
  now: number,
): Promise<Row<"races">> {
  const earlier = await readRaces(session, room);
  if (earlier[0]) endRace(session, earlier[0], now);
  for (const { id } of earlier.slice(RACES_KEPT - 1)) {
    session.send(sql`delete from races where id = ${id}`);
  }
  noteChanges(session, [room]);
  session.insert("races", [
    {
      room,
      round: (earlier[0]?.round ?? 0) + 1,
      starts_at: now + COUNTDOWN_MS,
      ends_at: now + COUNTDOWN_MS + minutes * 60_000,
      ranked_by: order,
      minutes,
      game,
      level,
      rules: RULES_VERSION,
      variant: rules.variant,
      column_count: rules.columns,
      cell_count: rules.cells,
      board,
    },
  ]);
  return (await readRaces(session, room))[0] as Row<"races">;
}
