import { existsSync } from "node:fs";
import { mkdtemp, open, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import sql, { join as list, raw } from "sql-template-tag";
import { InputError } from "../rules/input.ts";
import { Database, Outage } from "./db/database.ts";
import type { SqlSession } from "./db/session.ts";
import { sqliteEngine } from "./db/sqlite.ts";
import type { Tables } from "./db/tables.ts";
import { voidCursors } from "./sync/sync.ts";

/** Of the largest rows, this many make 25 MB. */
const CHUNK_ROWS = 500;

/** Tables whose rows mean something only to the running servers. */
type Passing = "schema_versions" | "write_probe";

/** Every table's primary key, with each table after those it refers to. */
const KEYS: Record<Exclude<keyof Tables, Passing>, readonly string[]> = {
  deals: ["day"],
  players: ["id"],
  devices: ["token_hash"],
  attempts: ["player", "day"],
  wins: ["player", "day", "id_hash"],
  rank_nodes: ["path"],
  rooms: ["id"],
  members: ["room", "player"],
  removals: ["room", "player"],
  races: ["id"],
  racers: ["race", "player"],
  race_wins: ["race", "player", "id_hash"],
  syncs: ["player"],
  sync_items: ["player", "kind", "id"],
};

async function copyTables(from: SqlSession, to: SqlSession): Promise<void> {
  for (const [table, key] of Object.entries(KEYS)) {
    const order = raw(key.join(", "));
    let rest = sql`true`;
    for (;;) {
      const rows = await from.all<Record<string, string | number>>(sql`
        select * from ${raw(table)} where ${rest} order by ${order} limit ${CHUNK_ROWS}
      `);
      const last = rows.at(-1);
      if (last === undefined) break;
      to.insert(table as keyof Tables, rows);
      // Waits for the target, so that the chunks do not pile up in memory.
      await to.all(sql`select 1`);
      rest = sql`(${order}) > (${list(key.map((column) => last[column]))})`;
    }
  }
  // A deleted player's number is never given again: browsers and links may still hold it.
  for (const table of ["players", "rooms", "races"]) {
    const { last } =
      (await from.first<{ last: number | null }>(from.engine.lastNumber(table))) ?? {};
    if (last) for (const statement of to.engine.continueNumbers(table, last)) to.send(statement);
  }
}

async function withFile<T>(file: string, job: (database: Database) => Promise<T>): Promise<T> {
  const database = new Database(sqliteEngine(file, { journal: "delete" }), "patient");
  return job(database).finally(() => database.close());
}

async function inScratchFolder(
  parent: string,
  job: (file: string) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(parent, ".freecell-"));
  await job(join(folder, "copy.sqlite")).finally(() => rm(folder, { recursive: true }));
}

/** Writes one moment of either kind of database as a SQLite file, whole or not at all. */
export async function backUp(database: Database, file: string): Promise<void> {
  if (existsSync(file)) throw new InputError(`${file} exists already: choose a new name.`);
  const folder = dirname(resolve(file));
  if (!existsSync(folder)) throw new InputError(`There is no folder ${folder}.`);
  await inScratchFolder(folder, async (copy) => {
    await (database.engine.snapshotTo?.(copy) ??
      withFile(copy, (target) =>
        database.read((from) => target.write((to) => copyTables(from, to))),
      ));
    const handle = await open(copy, "r+");
    // It holds tomorrow's deal.
    await handle.chmod(0o600);
    await handle.sync().finally(() => handle.close());
    await rename(copy, file);
  });
}

async function checkWhole(session: SqlSession): Promise<void> {
  const faults = await session.all<{ fault: string }>(sql`
    select integrity_check as fault from pragma_integrity_check where integrity_check <> 'ok'
    union all select 'a row of ' || "table" || ' has lost its owner' from pragma_foreign_key_check
    limit 1
  `);
  if (faults[0]) throw Object.assign(new Error(faults[0].fault), { code: "SQLITE_CORRUPT" });
}

/** Fills a database that has no players from a backup, in one transaction. */
export async function restore(database: Database, file: string): Promise<void> {
  if (!existsSync(file)) throw new InputError(`There is no file ${file}.`);
  await inScratchFolder(tmpdir(), async (copy) => {
    const notABackup = new InputError(`${file} is not a FreeCell backup.`);
    const blameBackup = (error: Error): never => {
      const { code, message } = (
        error instanceof Outage ? error.cause : error
      ) as NodeJS.ErrnoException;
      if (code === "SQLITE_NOTADB") throw notABackup;
      const fault = code?.startsWith("SQLITE_CORRUPT") ? "is damaged" : "cannot be read";
      throw new InputError(`The backup ${file} ${fault}: ${message}. Nothing was restored.`);
    };
    // An older backup needs migrating, and the backup itself must not change.
    await sqliteEngine(file).snapshotTo?.(copy).catch(blameBackup);
    await withFile(copy, async (source) => {
      if ((await source.schemaVersion().catch(blameBackup)) === 0) throw notABackup;
      await source.read(checkWhole).catch(blameBackup);
      await source.read((from) =>
        database.writeAlone(async (to) => {
          if (await to.first(sql`select id from players limit 1`)) {
            throw new InputError(
              `${database.engine.label} has players: restore into a new database.`,
            );
          }
          to.send(sql`delete from deals`);
          to.send(sql`delete from rank_nodes`);
          await copyTables(from, to);
          voidCursors(to);
        }),
      );
    });
  });
}
