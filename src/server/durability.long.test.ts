import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { withDatabase } from "./maintenance.ts";
import { Client, winOn } from "./testing/client.ts";
import {
  describeBothDatabases,
  describePostgres,
  newSqliteFile,
  scratchFolder,
} from "./testing/databases.ts";
import { withDeals } from "./testing/deals.ts";
import { DAY, eventually, expectRefusal, realServer, serverAtNoon } from "./testing/fixtures.ts";
import { raceUnderKills } from "./testing/race-under-kills.ts";
import { runCommand, spawnListener } from "./testing/server-process.ts";

/** New players win without pause. A win with no answer is sent again, as the page would. */
function startCrowd(currentUrl) {
  const acknowledged = [];
  let isRunning = true;
  async function insist(player, path, body) {
    return eventually(() => {
      player.url = currentUrl();
      return player.ok("POST", path, body);
    });
  }
  const lanes = Array.from({ length: 24 }, async () => {
    while (isRunning) {
      const player = new Client(currentUrl());
      const { date, board } = await insist(player, "/daily/attempt", {});
      const receipt = await insist(player, `/daily/${date}/wins`, await winOn(board));
      acknowledged.push({ cookie: player.cookie, date, receipt });
    }
  });
  return {
    acknowledged,
    async more(count) {
      const wanted = acknowledged.length + count;
      await eventually(() => expect(acknowledged.length).toBeGreaterThanOrEqual(wanted));
    },
    async stop() {
      isRunning = false;
      await Promise.all(lanes);
    },
  };
}

async function expectEachOnce(url, acknowledged) {
  const unchecked = acknowledged.values();
  const check = async () => {
    for (const { cookie, receipt } of unchecked) {
      const { wins } = await new Client(url, cookie).get("/player/export");
      expect(wins).toMatchObject([{ moves: receipt.moves, timeMs: receipt.timeMs }]);
    }
  };
  await Promise.all(Array.from({ length: 8 }, check));
  const client = new Client(url);
  const { date } = acknowledged[0];
  const entries = await client.leaderboard(date);
  expect((await client.get(`/daily/${date}`)).players).toBe(entries.length);
  return entries.length;
}

describeBothDatabases((newDatabase) => {
  test("every acknowledged win is there once after SIGKILL upon SIGKILL under load", async () => {
    const database = await withDeals(await newDatabase());
    let server = await realServer(database);
    const crowd = startCrowd(() => server.url);
    for (let kill = 0; kill < 6; kill++) {
      await crowd.more(30 + kill * 7);
      await server.stop("SIGKILL");
      server = await realServer(database);
    }
    await crowd.more(30);
    expect(await server.stop("SIGTERM")).toBe(0);
    server = await realServer(database);
    await crowd.stop();
    const { acknowledged } = crowd;
    const sameDay = acknowledged.filter(({ date }) => date === acknowledged[0].date);
    expect(await expectEachOnce(server.url, acknowledged)).toBe(sameDay.length);
  });

  test("kills at random moments in a race lose and double no acknowledged win", async () => {
    const outcome = await raceUnderKills(await newDatabase(), 3);
    expect(outcome).toMatchObject({ lost: 0, doubled: 0 });
    expect(outcome.acknowledged).toBeGreaterThanOrEqual(30);
  });

  test("a kill during a migration loses nothing, on a new database or a used one", async () => {
    const database = await newDatabase();
    const script = fileURLToPath(new URL("testing/stalled-migration.ts", import.meta.url));
    const killMigration = async () =>
      (await spawnListener(["--import", "tsx", script, database])).stop("SIGKILL");

    await killMigration();
    const before = await realServer(await withDeals(database));
    const player = new Client(before.url);
    const attempt = await player.start();
    const receipt = await player.win(attempt);
    await before.stop();
    await killMigration();
    const after = await realServer(database);
    expect(
      await expectEachOnce(after.url, [{ cookie: player.cookie, date: attempt.date, receipt }]),
    ).toBe(1);
  });

  test("a database from a newer release is left alone", async () => {
    const database = await newDatabase();
    await withDatabase(database, "may be new", (opened) =>
      opened.write((session) => session.insert("schema_versions", [{ version: 999 }])),
    );
    const server = await realServer(database);
    expectRefusal(await new Client(server.url).send("POST", "/daily/attempt", {}), "unavailable");
    await eventually(() => expect(server.output()).toContain("from a newer release"));
  });

  test("a backup made under load restores every win acknowledged before it", async () => {
    const database = await withDeals(await newDatabase());
    const server = await realServer(database);
    const crowd = startCrowd(() => server.url);
    await crowd.more(60);
    const before = [...crowd.acknowledged];
    const file = newSqliteFile();
    const backup = await runCommand("backup", file, "--database", database);
    await crowd.stop();
    expect(backup).toMatchObject({ status: 0, stderr: "" });

    const restored = await newDatabase();
    expect(await runCommand("restore", file, "--database", restored)).toMatchObject({
      status: 0,
      stderr: "",
    });
    for (const copy of [restored, file]) {
      const { url } = await realServer(copy);
      const players = await expectEachOnce(url, before);
      const newcomer = new Client(url);
      const attempt = await newcomer.start();
      expect(attempt.board).toBe((await new Client(server.url).start()).board);
      expect(await newcomer.win(attempt)).toMatchObject({ players: players + 1 });
    }
  });

  test("backup and restore refuse to destroy or invent data", async () => {
    const database = await newDatabase();
    const folder = scratchFolder();
    const [file, junk] = [join(folder, "backup"), join(folder, "junk")];
    const refusal = async (...args) => {
      const { status, stderr } = await runCommand(...args, "--database", database);
      expect(status).toBe(2);
      return stderr;
    };
    expect(await refusal("backup", file)).toContain("no FreeCell database");
    expect(existsSync(file)).toBe(false);
    const player = (await serverAtNoon(database)).client();
    await player.win(await player.start());
    await runCommand("backup", file, "--database", database);
    expect(await refusal("backup", file)).toContain("exists already");
    expect(await refusal("restore", file)).toContain("has players");
    for (const text of ["", "not a database"]) {
      writeFileSync(junk, text);
      expect(await refusal("restore", junk)).toContain("not a FreeCell backup");
    }
    expect(await player.leaderboard(DAY)).toHaveLength(1);
  });

  test("two racing processes make one deal, and count a repeated win once", async () => {
    const database = await newDatabase();
    const servers = await Promise.all([realServer(database), realServer(database)]);
    const players = Array.from({ length: 40 }, (_, index) => new Client(servers[index % 2].url));
    const attempts = await Promise.all(players.map((player) => player.start()));
    expect(new Set(attempts.map((attempt) => attempt.board)).size).toBe(1);
    const { date, board } = attempts[0];
    const acknowledged = await Promise.all(
      players.map(async ({ cookie }) => {
        const win = await winOn(board);
        const [receipt, repeat] = await Promise.all(
          servers.map(({ url }) => new Client(url, cookie).ok("POST", `/daily/${date}/wins`, win)),
        );
        expect(repeat.timeMs).toBe(receipt.timeMs);
        return { cookie, date, receipt };
      }),
    );
    for (const { url } of servers) expect(await expectEachOnce(url, acknowledged)).toBe(40);
  });
});

describePostgres((cluster) => {
  test("acknowledged wins outlive a crash of a database that is set to commit lazily", async () => {
    const database = await withDeals(await cluster().newDatabase());
    const server = await realServer(`${database}?options=-c%20synchronous_commit%3Doff`);
    const crowd = startCrowd(() => server.url);
    await crowd.more(100);
    await cluster().crash();
    await cluster().start();
    await crowd.more(30);
    await crowd.stop();
    await expectEachOnce(server.url, crowd.acknowledged);
  });
});
