// The thread in which SQLite runs, so that neither the disk nor a lock holds up requests.
import { statSync } from "node:fs";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import Libsql from "libsql";
import type { Command, Reply, Request, ThreadSetup } from "./sqlite-messages.ts";

const MAX_LOG_BYTES = 16 * 2 ** 20;
/** The file itself is at most about this far behind its log. */
const CHECKPOINT_AFTER_MS = 2000;
/** On macOS, only `fullfsync` empties the drive's own cache. */
const DURABLE = "pragma synchronous = full; pragma fullfsync = on";

const { path, journal } = workerData as ThreadSetup;
const port = parentPort as MessagePort;

class Handle {
  private readonly file = new Libsql(path);
  private readonly statements = new Map<string, Libsql.Statement>();
  private isSetUp = false;

  /**
   * Takes its lock here, through `exec`. A prepared statement that meets a lock stays active, and
   * libsql has no way to reset it.
   */
  begin(waitMs: number): void {
    this.file.exec(`pragma busy_timeout = ${waitMs}`);
    if (journal && !this.isSetUp) this.setUpForWriting();
    this.file.exec(journal ? "begin immediate" : "begin; pragma schema_version");
  }

  run(text: string, parameters: readonly unknown[]): unknown[] {
    // A statement that was sent behind one that failed must not be committed by itself.
    if (!this.file.inTransaction) throw new Error("The transaction has failed.");
    const statement = this.statements.get(text) ?? this.file.prepare(text);
    this.statements.set(text, statement);
    return statement.all(parameters);
  }

  exec(text: string): void {
    this.file.exec(text);
  }

  get isInTransaction(): boolean {
    return this.file.inTransaction;
  }

  /** Whether the whole log is now in the file. A reader of an older snapshot can prevent that. */
  checkpoint(): boolean {
    this.file.exec(DURABLE);
    const [{ busy, log, checkpointed }] = this.file.pragma("wal_checkpoint(passive)") as [
      { busy: number; log: number; checkpointed: number },
    ];
    return !busy && log === checkpointed;
  }

  /** SQLite rolls back by itself after some failures, such as a full disk. */
  rollBack(): void {
    if (this.file.inTransaction) this.file.exec("rollback");
  }

  close(): void {
    this.file.close();
  }

  private setUpForWriting(): void {
    this.file.exec(`
      pragma journal_mode = ${journal};
      pragma wal_autocheckpoint = 0;
      pragma journal_size_limit = ${MAX_LOG_BYTES};
      ${DURABLE};
      pragma secure_delete = on;
      pragma foreign_keys = on;
      pragma cache_size = -65536`);
    this.isSetUp = true;
  }
}

const handles = new Map<number | "checkpoint", Handle>();

function handleFor(key: number | "checkpoint"): Handle {
  let handle = handles.get(key);
  if (!handle) {
    handle = new Handle();
    handles.set(key, handle);
  }
  return handle;
}

let checkpointTimer: NodeJS.Timeout | undefined;
let isCheckpointOverdue = false;

/**
 * Before SQLite 3.51.3, a checkpoint that overlaps another connection's write can lose a commit.
 * So SQLite's own checkpoints are off, and a second handle makes one while the writer has the lock.
 */
function checkpoint(writer: Handle): void {
  clearTimeout(checkpointTimer);
  checkpointTimer = undefined;
  isCheckpointOverdue = false;
  try {
    writer.begin(0);
    if (handleFor("checkpoint").checkpoint()) return;
  } catch {
    // The log keeps every commit until the next try.
  } finally {
    writer.rollBack();
  }
  checkpointSoon(writer);
}

function checkpointSoon(writer: Handle): void {
  checkpointTimer ??= setTimeout(() => {
    if (writer.isInTransaction) isCheckpointOverdue = true;
    else checkpoint(writer);
  }, CHECKPOINT_AFTER_MS);
}

function afterWrite(writer: Handle): void {
  const logBytes = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  if (isCheckpointOverdue || logBytes > MAX_LOG_BYTES) checkpoint(writer);
  else checkpointSoon(writer);
}

function perform(handle: Handle, command: Command): unknown[] {
  try {
    if (command.kind === "run") return handle.run(command.text, command.parameters);
    if (command.kind === "begin") handle.begin(command.waitMs);
    else if (command.kind === "snapshot") {
      const target = command.target.replaceAll("'", "''");
      handle.exec(`pragma busy_timeout = ${command.waitMs}; vacuum into '${target}'`);
    } else if (command.kind === "commit") handle.exec("commit");
    else handle.rollBack();
    return [];
  } catch (error) {
    handle.rollBack();
    throw error;
  }
}

port.on("message", (request: Request) => {
  if (request === "close") {
    clearTimeout(checkpointTimer);
    for (const handle of handles.values()) handle.close();
    port.close();
    return;
  }
  const reply = (message: Reply): void => port.postMessage(message);
  try {
    const handle = handleFor(request.handle);
    reply({ rows: perform(handle, request.command) });
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    reply({ failure: { message, code } });
    return;
  }
  const hasEnded = request.command.kind === "commit" || request.command.kind === "rollback";
  if (journal === "wal" && hasEnded) afterWrite(handleFor(request.handle));
});
