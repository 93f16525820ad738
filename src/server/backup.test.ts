import sql, { raw } from "sql-template-tag";
import { expect, test } from "vitest";
import { COUNTDOWN_MS } from "../protocol/limits.ts";
import { backUp, restore, withDatabase } from "./maintenance.ts";
import { Client, winOn } from "./testing/client.ts";
import { describeBothDatabases, newSqliteFile } from "./testing/databases.ts";
import { serverAtNoon } from "./testing/fixtures.ts";
import { roomOf } from "./testing/rooms.ts";

/** How many rows each table has, but for those that hold nothing of any player's. */
const countRows = (location) =>
  withDatabase(location, "in use", (database) =>
    database.read(async (session) => {
      const counts = {};
      for (const { name } of await session.all(session.engine.tableNames)) {
        if (/^(sqlite_|schema_|write_probe|deals|rank_nodes)/.test(name)) continue;
        counts[name] = (await session.all(sql`select * from ${raw(name)}`)).length;
      }
      return counts;
    }),
  );

describeBothDatabases((newDatabase) => {
  test("a backup holds every table, and deleting the players empties every table", async () => {
    const database = await newDatabase();
    const server = await serverAtNoon(database);
    const { path, host, guests } = await roomOf(server.client, 1);
    const settings = { order: "time", minutes: 5, game: 8_000_000_000 };
    const race = `/races/${(await host.ok("POST", `${path}/races`, settings)).id}`;
    server.advance(COUNTDOWN_MS);
    const win = await winOn((await host.get(race)).board);
    await host.ok("POST", `${race}/wins`, win);
    await guests[0].ok("POST", `${race}/progress`, { moves: win.moves.slice(0, 5) });
    await host.win(await host.start());
    await host.ok("PUT", "/player/sync", {});
    const items = [{ kind: "lesson", id: "1", version: 1, revision: 2 ** 50, data: "\0 🃏" }];
    const { cursor } = await host.ok("POST", "/player/sync", { items });
    const counts = await countRows(database);
    expect(Object.values(counts)).not.toContain(0);

    const [file, restored] = [newSqliteFile(), await newDatabase()];
    await withDatabase(database, "in use", (opened) => backUp(opened, file));
    await withDatabase(restored, "may be new", (opened) => restore(opened, file));
    expect(await countRows(restored)).toEqual(counts);
    const { url } = await serverAtNoon(restored, { time: "2026-03-28T12:00:05Z" });
    const copy = new Client(url, host.cookie);
    for (const route of [path, race, "/player/export"]) {
      expect(await copy.get(route)).toEqual(await host.get(route));
    }
    expect(await copy.ok("POST", "/player/sync", { cursor, items: [] })).toMatchObject({
      reset: true,
      items,
    });
    await copy.ok("POST", "/rooms", { name: "Another" });
    await copy.ok("POST", `${race}/rematch`, {});

    for (const player of [host, ...guests]) await player.ok("DELETE", "/player");
    expect(new Set(Object.values(await countRows(database)))).toEqual(new Set([0]));
  });
});
