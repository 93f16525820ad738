import type { Kysely, RawBuilder, Transaction } from "kysely";
import type { Tables } from "./tables.ts";

export type Connection = Kysely<Tables>;

/** A `patient` connection has no time limit on a statement, for migrations and copies. */
export type Patience = "prompt" | "patient";

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  /** Where the data is, without a password. */
  readonly label: string;
  /** Set where the database is a file. */
  readonly file?: string;
  connect(mode: Patience): Connection;
  /** Returns once this transaction is the only writer, in any process. */
  lockForWriting(transaction: Transaction<Tables>): Promise<void>;
  /** A table with a `value` for each element of a JSON array. */
  jsonElements(json: string): RawBuilder<unknown>;
  readonly tableNames: RawBuilder<{ name: string }>;
  /** Makes new player numbers follow those that a restore has put in. */
  continuePlayerNumbers(transaction: Transaction<Tables>): Promise<void>;
  /** Writes a snapshot as a SQLite file, where the engine can do that by itself. */
  snapshotTo?(file: string): Promise<void>;
  readonly ddl: {
    readonly serialKey: string;
    /** Text that sorts by its bytes. */
    readonly keyText: string;
    /** Ends a table that is best stored in the order of its primary key. */
    readonly clustered: string;
  };
}
