import { existsSync, readdirSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Libsql from "libsql";
import sql from "sql-template-tag";
import { expect, onTestFinished, test } from "vitest";
import { backUp, restore, withDatabase } from "../maintenance.ts";
import { newSqliteFile, scratchFolder } from "../testing/databases.ts";
import { DAY, eventually, startedGame } from "../testing/fixtures.ts";
import { Database, engineFor, Outage } from "./database.ts";

const countPlayers = async (session) => (await session.all(sql`select id from players`)).length;
const addPlayer = (session, name = "Ada") => session.insert("players", [{ name }]);

function openedElsewhere(file) {
  const other = new Libsql(file);
  onTestFinished(() => other.close());
  return other;
}

test("reads and health go on while another program holds the lock and a win waits", async () => {
  const file = newSqliteFile();
  const { player, win } = await startedGame(file);
  const other = openedElsewhere(file);
  await eventually(() => other.exec("begin exclusive"));
  const winning = player.send("POST", `/daily/${DAY}/wins`, win);
  expect(await player.leaderboard(DAY)).toEqual([]);
  expect(await player.get("/health")).toEqual({ status: "ok" });
  other.exec("rollback");
  expect((await winning).body).toMatchObject({ rank: 1 });
});

test("writes go on while a backup reads, and a read sees one snapshot", async () => {
  await withDatabase(newSqliteFile(), "may be new", async (database) => {
    await database.read(async (session) => {
      await database.write(addPlayer);
      expect(await countPlayers(session)).toBe(0);
    });
    expect(await database.read(countPlayers)).toBe(1);
  });
});

test("a read that gives up on another program's lock leaves none of its own", async () => {
  const file = newSqliteFile();
  await withDatabase(file, "may be new", (database) => database.write(addPlayer));
  // As a backup that is served: it has no write-ahead log until it is first written to.
  const other = openedElsewhere(file);
  other.exec("pragma journal_mode = delete");
  const database = new Database(engineFor(file));
  onTestFinished(() => database.close());
  await database.read(countPlayers);
  await eventually(() => other.exec("begin exclusive"));
  await expect(database.read(countPlayers)).rejects.toThrow(Outage);
  other.exec("rollback");
  expect(await database.read(countPlayers)).toBe(1);
  await eventually(() => other.exec("begin exclusive; rollback"));
});

test("the write-ahead log is folded into the file as it grows, and at the end", async () => {
  const file = newSqliteFile();
  await withDatabase(file, "may be new", async (database) => {
    const name = "x".repeat(2 ** 20);
    for (let write = 0; write < 40; write++) {
      await database.write((session) => addPlayer(session, name));
      await database.read(countPlayers);
    }
    expect(statSync(`${file}-wal`).size).toBeLessThan(20 * 2 ** 20);
  });
  expect(readdirSync(dirname(file))).toHaveLength(1);
  expect(await withDatabase(file, "in use", (database) => database.read(countPlayers))).toBe(40);
});

// Windows can neither rename nor remove a file that is open.
test.runIf(existsSync("/proc/self/fd"))(
  "no file stays open after a backup or restore",
  async () => {
    const folder = scratchFolder();
    const [source, backup, target] = ["a", "it's b", "c"].map((name) => join(folder, name));
    writeFileSync(target, "");
    await withDatabase(source, "may be new", async (database) => {
      await database.write(addPlayer);
      await backUp(database, backup);
    });
    await withDatabase(target, "may be new", (database) => restore(database, backup));
    const open = readdirSync("/proc/self/fd", { withFileTypes: true })
      .filter((entry) => entry.isSymbolicLink())
      .flatMap(({ name }) => {
        try {
          return readlinkSync(`/proc/self/fd/${name}`);
        } catch {
          return [];
        }
      });
    expect(open.filter((path) => path.startsWith(folder) || path.includes(".freecell-"))).toEqual(
      [],
    );
  },
);
