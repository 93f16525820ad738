import pg from "pg";
import sql, { raw, type Sql } from "sql-template-tag";
import { ITEM_OVERHEAD_BYTES } from "../../protocol/limits.ts";
import type { Access, Connection, Engine, Patience, Transaction } from "./engine.ts";
import { type PostgresUrl, parsePostgresUrl } from "./postgres-url.ts";
import { newTurns } from "./turns.ts";

/** Writers share this lock, and one that must be alone takes it whole. */
const WRITERS_LOCK = 0x46726565;
const CONNECTIONS = 10;
/** Fewer, so that writers who wait for locks leave connections for the readers. */
const WRITERS = 7;
const TIMEOUT_MS = 5000;
/** For a turn among the writers: a burst may take this long on a healthy database. */
const TURN_MS = 15_000;
/** What `pg` and Node say when a database has no TLS, or a certificate that does not check. */
const TLS_FAULT = /does not support SSL|certificate/i;
/** Wrong data, a broken constraint, or bad syntax; but not a missing privilege. */
const BAD_STATEMENT = /^(?:22|23|42(?!501))/;

/** Every integer that we store or count fits a JavaScript number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

// Settings are local to a transaction, because behind PgBouncer the next one is another client's.
const PROMPT_SETTINGS = [
  `statement_timeout = ${TIMEOUT_MS}`,
  // A server that freezes while it writes must not keep its locks from the others.
  `idle_in_transaction_session_timeout = ${TIMEOUT_MS}`,
  // Every request's query is a look-up by key. The planner cannot tell how many keys a JSON
  // parameter holds, and has no statistics for a new day, so left to itself it scans whole tables.
  "enable_seqscan = off",
  "enable_bitmapscan = off",
  "enable_hashjoin = off",
  "enable_mergejoin = off",
  "jit = off",
]
  .map((setting) => `set local ${setting};`)
  .join("");

function opening(access: Access, patience: Patience): string {
  const settings = patience === "prompt" ? PROMPT_SETTINGS : "";
  if (access === "read") return `begin isolation level repeatable read read only; ${settings}`;
  // The commit must wait for the disk, even on a cluster that is set not to.
  return `begin isolation level read committed; ${settings}
    select pg_advisory_xact_lock${access === "write" ? "_shared" : ""}(${WRITERS_LOCK}),
      case current_setting('synchronous_commit')
        when 'off' then set_config('synchronous_commit', 'on', true) end`;
}

function explainTls(error: Error): never {
  if (!TLS_FAULT.test(error.message)) throw error;
  const advice = "Name its authority with sslrootcert=FILE, or choose another sslmode in the URL.";
  throw new Error(`The database cannot be verified: ${error.message}. ${advice}`);
}

async function begin(pool: pg.Pool, access: Access, patience: Patience): Promise<Transaction> {
  const client = await pool.connect().catch(explainTls);
  // A database that stops answering cannot report its own timeout.
  const query_timeout = patience === "prompt" ? TIMEOUT_MS * 1.5 : undefined;
  let failure: unknown;
  async function run({ text, values }: Sql): Promise<unknown[]> {
    if (failure) throw failure;
    const query = { text, values, query_timeout };
    const answer = await client.query(query).catch((error: unknown) => {
      failure ??= error;
    });
    // PostgreSQL answers the commit of a failed transaction with no error, having rolled it back.
    if (failure || !answer) throw failure;
    return answer.rows;
  }
  // It travels with the first statements, which report its failure.
  run(raw(opening(access, patience))).catch(() => {});
  return {
    run,
    async end(outcome) {
      // After a failure the connection is dropped, which rolls back without waiting for it.
      await run(raw(outcome)).finally(() => client.release(failure !== undefined));
    },
  };
}

function connect({ connectionString, ssl }: PostgresUrl): Connection {
  const settings = {
    connectionString,
    ssl,
    max: CONNECTIONS,
    types,
    pipeline: true,
    application_name: "freecell",
    connectionTimeoutMillis: TIMEOUT_MS,
    idleTimeoutMillis: TIMEOUT_MS,
  };
  const pool = new pg.Pool(settings);
  // A lost connection fails the query that uses it. Unheard, the event would end the process.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const writers = newTurns(WRITERS, TURN_MS);
  return {
    async begin(access, patience) {
      if (access === "read") return begin(pool, access, patience);
      const turn = await writers.acquire().promise;
      const { run, end } = await begin(pool, access, patience).catch((error: unknown) => {
        writers.release(turn);
        throw error;
      });
      return { run, end: (outcome) => end(outcome).finally(() => writers.release(turn)) };
    },
    async close(): Promise<void> {
      await writers.destroy();
      await pool.end();
    },
  };
}

export function postgresEngine(url: string): Engine {
  const parsed = parsePostgresUrl(url);
  const sequenceOf = (table: string): Sql => sql`pg_get_serial_sequence(${table}, 'id')`;
  return {
    label: parsed.label,
    hasRowLocks: true,
    connect: () => connect(parsed),
    isBadStatement: (error) =>
      error instanceof pg.DatabaseError && BAD_STATEMENT.test(error.code ?? ""),
    jsonElements: (json) => sql`jsonb_array_elements(${json}::jsonb)`,
    tableNames: sql`select tablename as name from pg_tables where schemaname = current_schema()`,
    // A table's files do not shrink when rows go, so synced items are counted from their totals.
    bytesUsed: sql`
      select cast(
        (select sum(pg_total_relation_size(oid)) from pg_class
          where relnamespace = (select relnamespace from pg_class where oid = 'syncs'::regclass)
            and relkind = 'r' and relname <> 'sync_items')
        + (select coalesce(sum(bytes + items * ${ITEM_OVERHEAD_BYTES}), 0) from syncs)
      as bigint) as bytes`,
    lastNumber: (table) => sql`select pg_sequence_last_value(${sequenceOf(table)}) as last`,
    continueNumbers: (table, last) => [sql`select setval(${sequenceOf(table)}, ${last})`],
    ddl: {
      serialKey: "bigint generated by default as identity primary key",
      keyText: 'text collate "C"',
      clustered: "",
    },
  };
}
