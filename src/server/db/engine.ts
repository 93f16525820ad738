import type { Sql } from "sql-template-tag";

/** A `write` runs beside others, under the rows' locks that it takes. One that is `alone` does not. */
export type Access = "read" | "write" | "alone";

/** A `patient` transaction has no time limit on a statement, for migrations and copies. */
export type Patience = "prompt" | "patient";

/**
 * Statements run in the order of the calls, which need not wait for each other's answers. Once
 * one has failed, so do all that follow, and the commit.
 */
export interface Transaction {
  run(statement: Sql): Promise<unknown[]>;
  /** A commit resolves once it is on disk. */
  end(outcome: "commit" | "rollback"): Promise<void>;
}

/** Opens what it needs as it goes, and again after a failure. */
export interface Connection {
  begin(access: Access, patience: Patience): Promise<Transaction>;
  close(): Promise<void>;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  /** Where the data is, without a password. */
  readonly label: string;
  /** Set where the database is a file. */
  readonly file?: string;
  /** Without them, there is one writer at a time. */
  readonly hasRowLocks: boolean;
  connect(): Connection;
  /** Whether the database refused a statement as wrong, so that trying again cannot help. */
  isBadStatement(error: unknown): boolean;
  /** A table with a `value` for each element of a JSON array. */
  jsonElements(json: string): Sql;
  /** Selects each table's `name`. */
  readonly tableNames: Sql;
  /** Selects the `bytes` that the data takes. */
  readonly bytesUsed: Sql;
  /** Selects the `last` number that a table has given to a row, which may since have gone. */
  lastNumber(table: string): Sql;
  /** Makes a table's new numbers follow this one. */
  continueNumbers(table: string, last: number): readonly Sql[];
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
