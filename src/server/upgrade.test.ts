// The files in testing/release-1.0.0 were written by that release: a database of each kind, and
// what it answered.
import { copyFileSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { restore, withDatabase } from "./maintenance.ts";
import { Client } from "./testing/client.ts";
import { describeBothDatabases, describePostgres, newSqliteFile } from "./testing/databases.ts";
import { serverAtNoon } from "./testing/fixtures.ts";
import { runSql } from "./testing/postgres.ts";

const released = (name) => new URL(`testing/release-1.0.0/${name}`, import.meta.url);
const answers = JSON.parse(readFileSync(released("answers.json"), "utf8"));

function releasedFile() {
  const file = newSqliteFile();
  copyFileSync(released("database.sqlite"), file);
  return file;
}

async function expectWhole(database) {
  const { attempt, players, leaderboard, win, recoveryCode } = answers;
  const server = await serverAtNoon(database, { time: `${attempt.date}T23:00Z` });
  for (const player of players) {
    const client = new Client(server.url, player.cookie);
    expect(await client.get("/player/export")).toMatchObject(player.export);
    expect(await client.get(`/daily/${attempt.date}`)).toMatchObject(player.summary);
  }
  const phone = server.client();
  await phone.ok("POST", "/player/recover", { code: recoveryCode });
  await phone.ok("POST", `/daily/${attempt.date}/wins`, win);
  expect(await phone.leaderboard(attempt.date)).toEqual(leaderboard);
  expect(await phone.win(attempt)).toMatchObject({ rank: 1, players: 2 });

  const { code } = await phone.ok("POST", "/rooms", { name: "Family" });
  expect((await phone.get(`/rooms/${code}/daily/${attempt.date}`)).entries).toMatchObject([
    { name: "Zoë 🃏", rank: 1 },
  ]);
  expect(await server.client().ok("PUT", "/player/sync", {})).toMatchObject({ on: true });
}

describe("on SQLite", () => {
  test("the released database opens whole", () => expectWhole(releasedFile()));
});

describePostgres((cluster) => {
  test("the released database opens whole", async () => {
    const database = await cluster().newDatabase();
    await runSql(database, readFileSync(released("database.sql"), "utf8"));
    await expectWhole(database);
  });
});

describeBothDatabases((newDatabase) => {
  test("a released backup restores whole, and is left as it was", async () => {
    const [database, file] = [await newDatabase(), releasedFile()];
    await withDatabase(database, "may be new", (opened) => restore(opened, file));
    await expectWhole(database);
    expect(readFileSync(file).equals(readFileSync(released("database.sqlite")))).toBe(true);
  });
});
