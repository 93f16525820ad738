import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import sql from "sql-template-tag";
import type { Connection, Engine, Patience, Transaction } from "./engine.ts";
import type { ThreadSetup } from "./sqlite-messages.ts";
import { SqliteThread } from "./sqlite-thread.ts";
import { newTurns, type Turns } from "./turns.ts";

/** How long a transaction waits for another process's lock. */
const WAIT_MS = { prompt: 3000, patient: 60_000 };
/** How long it waits for its turn in this process. */
const TURN_MS = 5000;
const BUSY_PAUSE_MS = 10;
const READERS = 8;
const BAD_STATEMENT = /^SQLITE_(?:ERROR|CONSTRAINT|MISMATCH|RANGE)/;

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

/** A thread, and the turns at its handles. */
class Lane {
  private readonly thread: SqliteThread;
  private readonly handles: Turns;
  private readonly isShared: boolean;

  constructor(setup: ThreadSetup, size: number) {
    this.thread = new SqliteThread(setup);
    this.isShared = size > 1;
    this.handles = newTurns(size, TURN_MS);
  }

  async begin(patience: Patience): Promise<Transaction> {
    const { thread, handles } = this;
    const handle = await handles.acquire().promise;
    await this.takeLock(handle.id, WAIT_MS[patience]).catch((error) => {
      handles.release(handle);
      throw error;
    });
    return {
      run: ({ sql: text, values: parameters }) =>
        thread.ask(handle.id, { kind: "run", text, parameters }),
      async end(kind): Promise<void> {
        await thread.ask(handle.id, { kind }).finally(() => handles.release(handle));
      },
    };
  }

  async close(): Promise<void> {
    await this.handles.destroy();
    await this.thread.close();
  }

  /** A handle that shares its thread waits here, since the lock may be waiting for another of them. */
  private async takeLock(handle: number, limitMs: number): Promise<void> {
    const deadline = performance.now() + limitMs;
    for (;;) {
      try {
        await this.thread.ask(handle, { kind: "begin", waitMs: this.isShared ? 0 : limitMs });
        return;
      } catch (error) {
        if (!codeOf(error).startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
        await sleep(BUSY_PAUSE_MS);
      }
    }
  }
}

export interface SqliteOptions {
  /** With a write-ahead log, readers never wait. A scratch copy does without, to stay one file. */
  readonly journal?: ThreadSetup["journal"];
  /** The folder holds nothing else, so it is made private even if it is there already. */
  readonly ownsFolder?: boolean;
}

/** The database holds tomorrow's deal and the rooms' codes. Its logs take the file's mode. */
function makePrivate(path: string, ownsFolder: boolean): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Never opened if it exists: closing a file drops all of this process's locks on it.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  const modes = new Map(["", "-wal", "-shm"].map((suffix) => [path + suffix, 0o600]));
  if (ownsFolder) modes.set(dirname(path), 0o700);
  for (const [each, mode] of modes) {
    try {
      chmodSync(each, mode);
    } catch {
      // It is not there, or it is another user's, who has chosen to share it.
    }
  }
}

export function sqliteEngine(
  file: string,
  { journal = "wal", ownsFolder = false }: SqliteOptions = {},
): Engine {
  const path = resolve(file);
  return {
    label: path,
    file: path,
    hasRowLocks: false,
    connect(): Connection {
      const lanes = { read: new Lane({ path }, READERS), write: new Lane({ path, journal }, 1) };
      let isPrivate = false;
      return {
        async begin(access, patience) {
          if (!isPrivate) makePrivate(path, ownsFolder);
          isPrivate = true;
          return lanes[access === "read" ? "read" : "write"].begin(patience);
        },
        async close(): Promise<void> {
          // In turn, so that the last to close finds itself alone, and folds the log into the file.
          await lanes.read.close();
          await lanes.write.close();
        },
      };
    },
    isBadStatement: (error) => BAD_STATEMENT.test(codeOf(error)),
    bytesUsed: sql`
      select (page_count - freelist_count) * page_size as bytes
      from pragma_page_count, pragma_freelist_count, pragma_page_size`,
    lastNumber: (table) => sql`select seq as last from sqlite_sequence where name = ${table}`,
    continueNumbers: (table, last) => [
      sql`delete from sqlite_sequence where name = ${table}`,
      sql`insert into sqlite_sequence (name, seq) values (${table}, cast(${last} as integer))`,
    ],
    tableNames: sql`select name from sqlite_schema where type = 'table'`,
    jsonElements: (json) => sql`json_each(${json})`,
    async snapshotTo(target: string): Promise<void> {
      const thread = new SqliteThread({ path });
      await thread
        .ask(0, { kind: "snapshot", target, waitMs: WAIT_MS.patient })
        .finally(() => thread.close());
    },
    ddl: {
      serialKey: "integer primary key autoincrement",
      keyText: "text",
      clustered: "without rowid",
    },
  };
}
