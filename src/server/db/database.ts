import { join } from "node:path";
import envPaths from "env-paths";
import { InputError } from "../../rules/input.ts";
import { ApiError } from "../api-error.ts";
import type { Access, Connection, Engine, Patience } from "./engine.ts";
import { MIGRATIONS, migrate, schemaVersion } from "./migrations.ts";
import { postgresEngine } from "./postgres.ts";
import { SqlSession, type Work } from "./session.ts";
import { sqliteEngine } from "./sqlite.ts";

/** A `postgres://` URL, a SQLite file, or nothing for the file in the user's data folder. */
export function engineFor(location: string | undefined): Engine {
  if (!location) {
    const folder = envPaths("freecell", { suffix: "" }).data;
    return sqliteEngine(join(folder, "freecell.sqlite"), { ownsFolder: true });
  }
  if (/^postgres(?:ql)?:\/\//i.test(location)) return postgresEngine(location);
  if (/^\w{2,}:\/\//.test(location) || location === ":memory:") {
    throw new InputError("The database must be a file or a postgres:// URL.");
  }
  return sqliteEngine(location);
}

/** The database is down, full, locked or too new. The same request may work later. */
export class Outage extends ApiError {
  constructor(cause: unknown) {
    super("unavailable", "The server cannot use its database just now. Try again soon.", { cause });
  }
}

/**
 * Migrates on first use, and tries again on each use until that works, so the server can start
 * before its database. A failure of the database is an `Outage`; any other error is passed on.
 */
export class Database {
  readonly engine: Engine;
  /** Hears of each write that meets an outage. */
  onWriteOutage: (outage: Outage) => void = () => {};
  private readonly patience: Patience;
  private readonly connection: Connection;
  /** The end of each line of writes. It rejects only after an outage. */
  private readonly lines = new Map<string, Promise<unknown>>();
  private migrating: Promise<void> | undefined;
  private isClosed = false;

  constructor(engine: Engine, patience: Patience = "prompt") {
    this.engine = engine;
    this.patience = patience;
    this.connection = engine.connect();
  }

  /** Reads from one snapshot, and never waits for a writer. */
  async read<T>(work: Work<T>): Promise<T> {
    await this.migrated();
    return this.transact("read", this.patience, work);
  }

  /**
   * Resolves once the commit is on disk. Writes that would wait for the same lock should name the
   * same `line`: they then wait here, and leave the connections to others.
   */
  write<T>(work: Work<T>, line?: string): Promise<T> {
    if (line === undefined) return this.commit("write", work);
    const ahead = this.lines.get(line) ?? Promise.resolve();
    const writing = ahead.then(() => this.commit("write", work));
    // Those behind would each wait out the same outage, so they hear of it at once.
    const end = writing.catch((error: unknown) => {
      if (error instanceof Outage) throw error;
    });
    this.lines.set(line, end);
    const leave = (): unknown => this.lines.get(line) === end && this.lines.delete(line);
    end.then(leave, leave);
    return writing;
  }

  /** Writes while every other writer waits, in any process. */
  writeAlone<T>(work: Work<T>): Promise<T> {
    return this.commit("alone", work);
  }

  /** 0 for a database that no server has used. Asking changes nothing. */
  schemaVersion(): Promise<number> {
    return this.transact("read", this.patience, schemaVersion);
  }

  /** Waits for the transactions in hand. No file is open afterwards. */
  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    await this.connection.close();
  }

  private async commit<T>(access: Access, work: Work<T>): Promise<T> {
    await this.migrated();
    return this.transact(access, this.patience, work).catch((error: unknown) => {
      if (error instanceof Outage) this.onWriteOutage(error);
      throw error;
    });
  }

  private migrated(): Promise<void> {
    this.migrating ??= this.migrate().catch((error: unknown) => {
      this.migrating = undefined;
      throw error instanceof Outage ? error : new Outage(error);
    });
    return this.migrating;
  }

  private async migrate(): Promise<void> {
    // Asked first so that a start needs no write.
    if ((await this.schemaVersion()) === MIGRATIONS.length) return;
    await this.transact("alone", "patient", (session) => migrate(session, MIGRATIONS));
  }

  private async transact<T>(access: Access, patience: Patience, work: Work<T>): Promise<T> {
    if (this.isClosed) throw new Outage(new Error("The server is stopping."));
    // The first failure is the one to report: the rest follow from it.
    let failure: unknown;
    const fail = (error: unknown): never => {
      failure ??= this.engine.isBadStatement(error) ? error : new Outage(error);
      throw failure;
    };
    const transaction = await this.connection.begin(access, patience).catch(fail);
    const rollBack = (): Promise<void> => transaction.end("rollback").catch(() => {});
    let result: T;
    try {
      result = await work(
        new SqlSession(this.engine, access, (statement) => transaction.run(statement).catch(fail)),
      );
    } catch (error) {
      await rollBack();
      throw error;
    }
    // A read's answer need not wait for its end.
    if (access === "read") void rollBack();
    else await transaction.end("commit").catch(fail);
    return result;
  }
}
