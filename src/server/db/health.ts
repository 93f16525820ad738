import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import sql from "sql-template-tag";
import { ApiError } from "../api-error.ts";
import type { Database, Outage } from "./database.ts";

const PROBE_EVERY_MS = 2000;
/** Long enough for a disk to answer, and too short for a lock to hold up the check. */
const PROBE_WAIT_MS = 25;
/** More than a long win takes, so that a nearly full disk does not pass. */
const PROBE_BYTES = 24 * 1024;

/** Whether the database can be read and written. After a failed write, only a probe clears it. */
export class Health {
  private readonly database: Database;
  private outage: Outage | undefined;
  /** Set from the start of a probe until the next may start. */
  private isResting = false;
  private isClosed = false;

  constructor(database: Database) {
    this.database = database;
    database.onWriteOutage = (outage) => {
      this.outage = outage;
      if (!this.isResting) this.rest();
    };
  }

  async check(): Promise<void> {
    await this.database.read((session) => session.all(sql`select version from schema_versions`));
    if (!this.isResting) await Promise.race([this.probe(), sleep(PROBE_WAIT_MS)]);
    if (!this.outage) return;
    const message = "The server can read its database, but cannot write to it just now.";
    throw new ApiError("unavailable", message, { cause: this.outage.cause });
  }

  close(): void {
    this.isClosed = true;
  }

  private async probe(): Promise<void> {
    this.isResting = true;
    const row = { id: 1, padding: randomBytes(PROBE_BYTES).toString("base64") };
    const replace = sql`on conflict (id) do update set padding = excluded.padding`;
    try {
      await this.database.write((session) => session.insert("write_probe", [row], replace));
      this.outage = undefined;
    } catch {
      // `onWriteOutage` has heard of it.
    }
    this.rest();
  }

  private rest(): void {
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      if (this.outage && !this.isClosed) void this.probe();
    }, PROBE_EVERY_MS).unref();
  }
}
