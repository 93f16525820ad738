import sql, { empty, raw, type Sql } from "sql-template-tag";
import type { Access, Engine, Transaction } from "./engine.ts";
import type { Row, Tables } from "./tables.ts";

type Cell = string | number | null;

/** The tables whose rows are locked, with their keys. All take them in this order, so none deadlock. */
const LOCKS = { players: "id", rooms: "id", deals: "day" } as const;
const LOCK_ORDER = Object.keys(LOCKS);

/**
 * One transaction. Each statement leaves at once and they run in order, so those that are made
 * without an `await` between them share one round trip.
 */
export class SqlSession {
  readonly engine: Engine;
  private readonly access: Access;
  private readonly run: Transaction["run"];
  private lastLock = 0;

  constructor(engine: Engine, access: Access, run: Transaction["run"]) {
    this.engine = engine;
    this.access = access;
    this.run = run;
  }

  all<R>(statement: Sql): Promise<R[]> {
    return this.run(statement) as Promise<R[]>;
  }

  async first<R>(statement: Sql): Promise<R | undefined> {
    return (await this.all<R>(statement))[0];
  }

  /** For a statement that gives nothing. If it fails, the next one and the commit say why. */
  send(statement: Sql): void {
    this.run(statement).catch(() => {});
  }

  /** Sends rows in one statement. `tail` may be an `on conflict` clause. */
  insert<Table extends keyof Tables>(
    table: Table,
    rows: readonly Partial<Row<Table>>[],
    tail: Sql = empty,
  ): void {
    if (rows[0] === undefined) return;
    const names = raw(Object.keys(rows[0]).join(", "));
    const values = this.rows(rows as readonly Record<string, Cell>[]);
    this.send(sql`insert into ${raw(table)} (${names}) ${values} ${tail}`);
  }

  /**
   * Keeps other writers from these players, rooms or days until the transaction ends. Later
   * statements see all that the last holder wrote. A read has its snapshot, and locks nothing.
   */
  lock(table: keyof typeof LOCKS, where: Sql): void {
    this.lockRows(table, sql`${where} order by ${raw(LOCKS[table])} for no key update`);
  }

  /** Keeps these rows from being deleted, and waits for no other writer. */
  keep(table: keyof typeof LOCKS, where: Sql): void {
    this.lockRows(table, sql`${where} for key share`);
  }

  /**
   * A `select` that gives these rows, of which there is at least one. They travel as one JSON
   * parameter, so a batch of any size is the same short statement.
   */
  rows(rows: readonly Record<string, Cell>[]): Sql {
    const names = Object.keys(rows[0] ?? {});
    const columns = names.map((name, index) => {
      const isNumber = rows.some((row) => typeof row[name] === "number");
      if (!isNumber && rows.every((row) => row[name] === null)) return `null as ${name}`;
      return `cast(value ->> ${index} as ${isNumber ? "bigint" : "text"}) as ${name}`;
    });
    const json = JSON.stringify(rows.map((row) => names.map((name) => row[name])));
    // `where` keeps SQLite from reading a following `on conflict` as part of a join.
    return sql`select ${raw(columns.join(", "))} from ${this.engine.jsonElements(json)} where true`;
  }

  private lockRows(table: keyof typeof LOCKS, which: Sql): void {
    if (this.access !== "write") return;
    // Checked on SQLite too, so that any test finds what would deadlock on PostgreSQL.
    const place = LOCK_ORDER.indexOf(table);
    if (place < this.lastLock)
      throw new Error(`Lock ${table} before ${LOCK_ORDER[this.lastLock]}.`);
    this.lastLock = place;
    if (this.engine.hasRowLocks) this.send(sql`select 1 from ${raw(table)} where ${which}`);
  }
}

export type Work<T> = (session: SqlSession) => Promise<T> | T;
