import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { withDatabase } from "./maintenance.ts";
import { Client, winOn } from "./testing/client.ts";
import { newSqliteFile } from "./testing/databases.ts";
import { withDeals } from "./testing/deals.ts";
import { realServer } from "./testing/fixtures.ts";
import { roomOf, runningRace } from "./testing/rooms.ts";

const [CLASSES, PUPILS] = [25, 40];

test("a school of 1,000 behind one address plays the Daily, syncs and races, under the defaults", async () => {
  const database = await withDeals(newSqliteFile());
  const { url } = await realServer(database, []);
  const { date, board } = await new Client(url).start();
  const daily = await winOn(board);
  const games = Array.from({ length: 20 }, (_, id) => ({
    kind: "game",
    id: `${id}`,
    version: 1,
    revision: 0,
    data: daily,
  }));
  const classes = Array(CLASSES).keys();
  async function teach() {
    for (const _ of classes) {
      const { code, host, guests } = await roomOf(() => new Client(url), PUPILS);
      const race = await runningRace(host, code, { order: "moves", minutes: 60, game: 1 });
      const win = await winOn(race.board);
      await Promise.all(
        guests.map(async (pupil) => {
          await pupil.start();
          await pupil.ok("POST", `/daily/${date}/wins`, daily);
          await pupil.ok("PUT", "/player/sync", {});
          await pupil.ok("POST", "/player/sync", { items: games });
          await pupil.ok("POST", `/races/${race.id}/progress`, { moves: win.moves.slice(0, 20) });
          await pupil.ok("POST", `/races/${race.id}/wins`, win);
        }),
      );
    }
  }
  await Promise.all(Array.from({ length: 5 }, teach));
  const winners = sql`
    select (select count(*) from wins) as daily, (select count(*) from race_wins) as races`;
  expect(
    await withDatabase(database, "in use", (opened) =>
      opened.read((session) => session.first(winners)),
    ),
  ).toEqual({ daily: CLASSES * PUPILS, races: CLASSES * PUPILS });
});
