import sql from "sql-template-tag";
import type { PlayerExport } from "../../protocol/player.ts";
import { formatInstant } from "../clock.ts";
import { resultOf } from "../daily/score.ts";
import type { Database } from "../db/database.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { rulesOfRace } from "../races/races.ts";
import { scheduleOf } from "../races/schedule.ts";
import { readLines } from "../races/standings.ts";
import { itemsAfter, unpackItem } from "../sync/items.ts";
import { readSyncStatus } from "../sync/sync.ts";
import { standInRoomName } from "./names.ts";
import { readPlayer } from "./players.ts";
import { playedDays } from "./records.ts";

/** Of the longest wins, this many make 100 KB. */
const WINS_IN_A_PAGE = 4;

type Summary = Omit<PlayerExport, "wins" | "races" | "items">;

async function readSummary(session: SqlSession, player: number): Promise<Summary> {
  type Membership = Row<"members"> &
    Pick<Row<"rooms">, "host" | "name_hidden"> & { room_name: string };
  const rooms = await session.all<Membership>(sql`
    select m.*, r.name as room_name, r.name_hidden, r.host
    from members m join rooms r on r.id = m.room where m.player = ${player} order by m.room
  `);
  const devices = await session.all<Row<"devices">>(
    sql`select * from devices where player = ${player} order by added_at`,
  );
  return {
    format: 1,
    player: await readPlayer(session, player),
    devices: devices.map(({ added_at }) => ({ addedAt: formatInstant(added_at) })),
    days: await playedDays(session, player),
    rooms: rooms.map(({ room, room_name, name_hidden, name, host, joined_at }) => ({
      id: room,
      name: name_hidden ? standInRoomName(room) : room_name,
      memberName: name,
      isHost: host === player,
      joinedAt: formatInstant(joined_at),
    })),
    sync: (await readSyncStatus(session, player)).on,
  };
}

async function* winsOf(
  database: Database,
  player: number,
  days: PlayerExport["days"],
): AsyncGenerator<PlayerExport["wins"]> {
  for (const { date } of days.filter(({ won }) => won)) {
    const own = sql`from wins where player = ${player} and day = ${date}`;
    const ids = await database.read((session) =>
      session.all<{ id_hash: string }>(sql`select id_hash ${own} order by score`),
    );
    while (ids.length > 0) {
      const page = ids.splice(0, WINS_IN_A_PAGE);
      const rows = await database.read((session) =>
        session.all<Row<"wins">>(sql`select * ${own} and id_hash in (${session.rows(page)})`),
      );
      yield rows
        .sort((a, b) => a.score - b.score)
        .map(({ rules, ranked, score, solution, times }) => ({
          date,
          rules,
          ranked: ranked === 1,
          ...resultOf(score),
          solution: solution ? solution.split(" ") : [],
          times: JSON.parse(times),
        }));
    }
  }
}

async function readRace(
  session: SqlSession,
  player: number,
  id: number,
): Promise<PlayerExport["races"]> {
  const race = await session.first<Row<"races">>(sql`select * from races where id = ${id}`);
  if (!race) return [];
  const { progress, win = null } = await readLines(session, id, player);
  const results = await session.all<Row<"race_wins">>(
    sql`select * from race_wins where race = ${id} and player = ${player} order by time_ms`,
  );
  const wins = results.map(({ moves, time_ms, late }) => ({
    moves,
    timeMs: time_ms,
    late: late === 1,
  }));
  const { room, rules, board } = race;
  return [
    { ...scheduleOf(race), room, rules, ...rulesOfRace(race), board, progress, best: win, wins },
  ];
}

async function* racesOf(database: Database, player: number): AsyncGenerator<PlayerExport["races"]> {
  const played = await database.read((session) =>
    session.all<{ race: number }>(
      sql`select race from racers where player = ${player} order by race`,
    ),
  );
  for (const { race } of played) yield database.read((session) => readRace(session, player, race));
}

async function* itemsOf(database: Database, player: number): AsyncGenerator<PlayerExport["items"]> {
  for (let change: number | undefined = 0; change !== undefined; ) {
    const after: number = change;
    const page = await database.read((session) => itemsAfter(session, player, after));
    yield page.map(unpackItem);
    change = page.at(-1)?.change;
  }
}

/** One more member of a JSON object, whose value is a list. */
async function* listMember(name: string, pages: AsyncIterable<object[]>): AsyncGenerator<string> {
  yield `,"${name}":[`;
  let separator = "";
  for await (const page of pages) {
    if (page.length === 0) continue;
    yield separator + JSON.stringify(page).slice(1, -1);
    separator = ",";
  }
  yield "]";
}

/**
 * A `PlayerExport` as pieces of JSON. Each page is read only when the last has been taken, in a
 * transaction of its own, so a slow client holds neither memory nor the database.
 */
export async function* exportPlayer(
  database: Database,
  player: number,
  hasItems: boolean,
): AsyncGenerator<string> {
  const summary = await database.read((session) => readSummary(session, player));
  yield JSON.stringify(summary).slice(0, -1);
  yield* listMember("wins", winsOf(database, player, summary.days));
  yield* listMember("races", racesOf(database, player));
  yield* hasItems ? listMember("items", itemsOf(database, player)) : [',"items":[]'];
  yield "}";
}
