import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type QueryResult,
  SqliteDialect,
  SqliteDriver,
  sql,
  type TransactionSettings,
} from "kysely";
import Libsql from "libsql/promise";
import type { Connection, Engine } from "./engine.ts";

const BUSY_PAUSE_MS = 10;
const BUSY_LIMIT_MS = { prompt: 3000, patient: 60_000 };

// A rollback journal, because this SQLite's write-ahead log can lose a commit when two processes
// write, as the server and `hide-name` do.
const SETTINGS = `
  pragma journal_mode = truncate;
  pragma synchronous = full;
  pragma foreign_keys = on;
  pragma cache_size = -65536`;

interface Statement {
  all(parameters: readonly unknown[]): Promise<unknown[]>;
}

/** Prepares each statement once. Neither the disk nor another process's lock blocks requests. */
class FileConnection implements DatabaseConnection {
  private readonly statements = new Map<string, Statement>();
  private readonly file: Libsql;
  private readonly busyLimitMs: number;

  constructor(file: Libsql, busyLimitMs: number) {
    this.file = file;
    this.busyLimitMs = busyLimitMs;
  }

  async executeQuery<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    const deadline = performance.now() + this.busyLimitMs;
    for (;;) {
      try {
        return { rows: (await this.run(query)) as R[] };
      } catch (error) {
        const isBusy = (error as Error).message.includes("database is locked");
        if (!isBusy || performance.now() > deadline) throw error;
        await sleep(BUSY_PAUSE_MS);
      }
    }
  }

  private async run({ sql: text, parameters }: CompiledQuery): Promise<unknown[]> {
    // SQLite rolls back by itself when the disk is full.
    if (text === "rollback" && !Reflect.get(this.file, "inTransaction")) return [];
    if (parameters.length === 0 && !/^\s*select/.test(text)) {
      await this.file.exec(text);
      return [];
    }
    const statement = this.statements.get(text) ?? (await this.file.prepare(text));
    this.statements.set(text, statement);
    return statement.all(parameters);
  }

  streamQuery(): never {
    throw new Error("Queries are not streamed.");
  }
}

/** Kysely's driver lends its one connection to one caller at a time; ours does the work. */
class FileDriver extends SqliteDriver {
  private readonly connection: FileConnection;

  constructor(database: Libsql, busyLimitMs: number) {
    super({ database });
    this.connection = new FileConnection(database, busyLimitMs);
  }

  override async init(): Promise<void> {
    await super.init();
    await this.connection.executeQuery(CompiledQuery.raw(SETTINGS));
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    await super.acquireConnection();
    return this.connection;
  }

  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const text = settings?.accessMode === "read only" ? "begin" : "begin immediate";
    await connection.executeQuery(CompiledQuery.raw(text));
  }
}

export function sqliteEngine(file: string): Engine {
  const path = resolve(file);
  const connect: Engine["connect"] = (mode): Connection => {
    mkdirSync(dirname(path), { recursive: true });
    const database = new Libsql(path, {});
    const dialect = new SqliteDialect({ database });
    dialect.createDriver = (): FileDriver => new FileDriver(database, BUSY_LIMIT_MS[mode]);
    return new Kysely({ dialect });
  };
  return {
    label: path,
    file: path,
    connect,
    // `begin immediate` has taken the lock, and AUTOINCREMENT follows the highest number.
    lockForWriting: () => Promise.resolve(),
    continuePlayerNumbers: () => Promise.resolve(),
    tableNames: sql`select name from sqlite_schema where type = 'table'`,
    jsonElements: (json) => sql`json_each(${json})`,
    async snapshotTo(target: string): Promise<void> {
      const connection = connect("patient");
      await sql`vacuum into ${target}`.execute(connection).finally(() => connection.destroy());
    },
    ddl: {
      serialKey: "integer primary key autoincrement",
      keyText: "text",
      clustered: "without rowid",
    },
  };
}
