import { join } from "node:path";
import envPaths from "env-paths";
import { InputError } from "../../rules/input.ts";
import { ApiError } from "../api-error.ts";
import type { Connection, Engine, Patience } from "./engine.ts";
import { MIGRATIONS, migrate, schemaVersion } from "./migrations.ts";
import { postgresEngine } from "./postgres.ts";
import { read, type Work, write } from "./session.ts";
import { sqliteEngine } from "./sqlite.ts";

/** A `postgres://` URL, a SQLite file, or nothing for the file in the user's data folder. */
export function engineFor(location: string | undefined): Engine {
  if (!location) {
    return sqliteEngine(join(envPaths("freecell", { suffix: "" }).data, "freecell.sqlite"));
  }
  if (/^postgres(?:ql)?:\/\//i.test(location)) return postgresEngine(location);
  if (/^\w{2,}:\/\//.test(location) || location === ":memory:") {
    throw new InputError("The database must be a file or a postgres:// URL.");
  }
  return sqliteEngine(location);
}

/**
 * Opens and migrates on first use, and tries again on each use until that works, so the server
 * can start before its database. Any failure becomes an `unavailable` error with its cause.
 */
export class Database {
  readonly engine: Engine;
  private readonly mode: Patience;
  private opening: Promise<Connection> | undefined;

  constructor(engine: Engine, mode: Patience = "prompt") {
    this.engine = engine;
    this.mode = mode;
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.use((connection) => read(this.engine, connection, work));
  }

  write<T>(work: Work<T>): Promise<T> {
    return this.use((connection) => write(this.engine, connection, work));
  }

  /** 0 for a database that no server has used. Asking changes nothing. */
  async schemaVersion(): Promise<number> {
    return this.once(this.mode, (connection) => read(this.engine, connection, schemaVersion));
  }

  async close(): Promise<void> {
    const connection = await this.opening?.catch(() => undefined);
    await connection?.destroy();
  }

  private async use<T>(job: (connection: Connection) => Promise<T>): Promise<T> {
    try {
      this.opening ??= this.open().catch((error: unknown) => {
        this.opening = undefined;
        throw error;
      });
      return await job(await this.opening);
    } catch (cause) {
      if (cause instanceof ApiError || cause instanceof InputError) throw cause;
      const message = "The server cannot use its database just now. Try again soon.";
      throw new ApiError("unavailable", message, { cause });
    }
  }

  private async open(): Promise<Connection> {
    // Asked first so that a start needs no write, and so works on a full disk.
    if ((await this.schemaVersion()) !== MIGRATIONS.length) {
      await this.once("patient", (connection) =>
        write(this.engine, connection, (session) => migrate(session, MIGRATIONS)),
      );
    }
    return this.engine.connect(this.mode);
  }

  private once<T>(mode: Patience, job: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = this.engine.connect(mode);
    return job(connection).finally(() => connection.destroy());
  }
}
