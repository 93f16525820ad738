import { type RawBuilder, sql, type Transaction } from "kysely";
import type { Connection, Engine } from "./engine.ts";
import type { Row, Tables } from "./tables.ts";

type Cell = string | number | null;

/** One transaction. */
export class Session {
  readonly query: Transaction<Tables>;
  readonly engine: Engine;

  constructor(query: Transaction<Tables>, engine: Engine) {
    this.query = query;
    this.engine = engine;
  }

  /**
   * A `select` that gives these rows, of which there is at least one. They travel as one JSON
   * parameter, so a batch of any size is the same short statement.
   */
  rows<R extends Record<string, Cell>>(rows: readonly R[]): RawBuilder<R> {
    const names = Object.keys(rows[0] ?? {});
    const columns = names.map((name, index) => {
      const isNumber = rows.some((row) => typeof row[name] === "number");
      if (!isNumber && rows.every((row) => row[name] === null)) return `null as ${name}`;
      return `cast(value ->> ${index} as ${isNumber ? "bigint" : "text"}) as ${name}`;
    });
    const json = JSON.stringify(rows.map((row) => names.map((name) => row[name])));
    // `where` keeps SQLite from reading a following `on conflict` as part of a join.
    return sql`select ${sql.raw(columns.join(", "))} from ${this.engine.jsonElements(json)} where true`;
  }

  /** Inserts rows in one statement. `tail` may be an `on conflict` or `returning` clause. */
  async insert<Table extends keyof Tables, Returned = never>(
    table: Table,
    rows: readonly Partial<Row<Table>>[],
    tail = "",
  ): Promise<Returned[]> {
    if (rows[0] === undefined) return [];
    const names = sql.raw(Object.keys(rows[0]).join(", "));
    const values = this.rows(rows as readonly Record<string, Cell>[]);
    const statement = sql<Returned>`insert into ${sql.table(table)} (${names}) ${values} ${sql.raw(tail)}`;
    return (await statement.execute(this.query)).rows;
  }
}

export type Work<T> = (session: Session) => Promise<T>;

/** Reads from one snapshot. */
export function read<T>(engine: Engine, connection: Connection, work: Work<T>): Promise<T> {
  return connection
    .transaction()
    .setAccessMode("read only")
    .setIsolationLevel("repeatable read")
    .execute((query) => work(new Session(query, engine)));
}

/** Writes as the only writer, and resolves once the commit is on disk. */
export function write<T>(engine: Engine, connection: Connection, work: Work<T>): Promise<T> {
  return connection
    .transaction()
    .setIsolationLevel("read committed")
    .execute(async (query) => {
      await engine.lockForWriting(query);
      return work(new Session(query, engine));
    });
}
