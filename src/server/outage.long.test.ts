import { execFileSync, spawnSync } from "node:child_process";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { withDatabase } from "./maintenance.ts";
import { Client, winOn } from "./testing/client.ts";
import { describePostgres, newSqliteFile } from "./testing/databases.ts";
import { withDeals } from "./testing/deals.ts";
import { eventually, expectRefusal, realServer } from "./testing/fixtures.ts";
import { runSql } from "./testing/postgres.ts";

/** `breakDatabase` gives the function that mends it. The server is never restarted. */
async function expectRecovery(database, breakDatabase) {
  const server = await realServer(await withDeals(database));
  const player = new Client(server.url);
  const { date, board } = await player.start();
  const win = await winOn(board);

  const mend = await breakDatabase(server, player);
  const answers = await Promise.all([
    player.send("POST", `/daily/${date}/wins`, win),
    new Client(server.url).send("POST", "/daily/attempt", {}),
  ])
    .then(async (refusals) => [...refusals, await player.send("GET", "/health")])
    .finally(mend);
  for (const answer of answers) {
    expectRefusal(answer, "unavailable", /database/);
    expect(answer.headers.get("retry-after")).toBe("5");
  }
  const receipt = await eventually(() => player.ok("POST", `/daily/${date}/wins`, win));
  expect(receipt).toMatchObject({ rank: 1, players: 1 });
  expect((await player.get("/player/export")).wins).toHaveLength(1);
  await eventually(() => player.get("/health"));
}

describe("on SQLite", () => {
  test("a file that another program has locked gives 503 until it is let go", async () => {
    const file = newSqliteFile();
    await expectRecovery(file, async () => {
      const other = new Libsql(file, { timeout: 60_000 });
      onTestFinished(() => other.close());
      other.exec("begin exclusive");
      return () => other.exec("rollback");
    });
  });

  const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;
  test.runIf(hasPrlimit)("a disk that takes no more gives 503 until there is room", async () => {
    await expectRecovery(newSqliteFile(), async ({ child }) => {
      const limitFiles = (size) =>
        execFileSync("prlimit", [`--pid=${child.pid}`, `--fsize=${size}:`]);
      limitFiles(4096);
      return () => limitFiles("unlimited");
    });
  });
});

describePostgres((cluster) => {
  test("a database that is down gives 503 until it is back", async () => {
    await expectRecovery(await cluster().newDatabase(), async (_server, player) => {
      await cluster().crash();
      expectRefusal(await player.send("GET", "/health"), "unavailable");
      return () => cluster().start();
    });
  });

  test("a server may start before its database", async () => {
    const database = await cluster().newDatabase();
    await cluster().crash();
    const player = new Client((await realServer(database)).url);
    const early = await player.send("POST", "/daily/attempt", {}).finally(() => cluster().start());
    expectRefusal(early, "unavailable");
    expect(await player.win(await player.start())).toMatchObject({ rank: 1 });
  });

  // A test cannot fill a real disk, so a trigger raises the same error at the commit.
  test("a database that is full gives 503 until there is room", async () => {
    const database = await cluster().newDatabase();
    await expectRecovery(database, async () => {
      await runSql(
        database,
        `create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
         create constraint trigger no_room after insert or update on attempts
           initially deferred for each row execute function no_room();
         create trigger no_room before insert on write_probe execute function no_room()`,
      );
      return () => runSql(database, "drop function no_room cascade");
    });
  });

  test("a writer that never lets go gives 503, not a wait without end", async () => {
    const database = await cluster().newDatabase();
    await expectRecovery(
      database,
      () =>
        new Promise((locked) => {
          void withDatabase(database, "in use", (opened) =>
            opened.writeAlone(() => new Promise(locked)),
          );
        }),
    );
  });
});
