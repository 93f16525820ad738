import { stat, statfs } from "node:fs/promises";
import type { FastifyReply } from "fastify";
import { ApiError, rateLimited } from "./api-error.ts";
import type { Database } from "./db/database.ts";
import { addressOf } from "./http/address.ts";
import { Allowance } from "./http/allowance.ts";

export const MB = 2 ** 20;
const DAY_MS = 86_400_000;
const MEASURE_EVERY_MS = 5000;
/** Left free on SQLite's disk for its log, through which even a deletion must go. */
const RESERVE_BYTES = 128 * MB;
const FULL_RETRY_SECONDS = 60;

/** How much of a budget may be used before each use is refused. Sync can wait, and a win cannot. */
const SHARES = { sync: 0.5, play: 1 };
export type Use = keyof typeof SHARES;

/** In megabytes. 0 lifts a limit. */
export interface StorageLimits {
  readonly storageLimit: number;
  /** What one address may add in a day, counted by each process. */
  readonly addressStorage: number;
}

/** Bounds what an address can add to the database, and what the database holds in all. */
export class Budgets {
  private readonly database: Database;
  private readonly limitBytes: number;
  private readonly addresses: Allowance;
  /** As last measured, and what has been spent here since. */
  private used = 0;
  private capacity: number | undefined;
  private measuring: Promise<void> | undefined;

  constructor(database: Database, { storageLimit, addressStorage }: StorageLimits) {
    this.database = database;
    this.limitBytes = storageLimit * MB || Infinity;
    this.addresses = new Allowance(addressStorage * MB || Infinity, DAY_MS);
  }

  /** Comes before `spend`. Only the first measurement is waited for. */
  async keepMeasured(): Promise<void> {
    this.measuring ??= this.measure().then(
      () => {
        setTimeout(() => {
          this.measuring = undefined;
        }, MEASURE_EVERY_MS).unref();
      },
      (error: unknown) => {
        this.measuring = undefined;
        if (this.capacity === undefined) throw error;
      },
    );
    if (this.capacity === undefined) await this.measuring;
  }

  /** Refuses a request that has no room, or counts it before it writes. A failed one is refunded. */
  spend(reply: FastifyReply, use: Use, bytes: number): void {
    if (bytes <= 0) return;
    if (this.used + bytes > (this.capacity ?? Infinity) * SHARES[use]) throw this.full(use);
    const address = addressOf(reply.request);
    const seconds = this.addresses.wait(address, SHARES[use]);
    if (seconds > 0) throw rateLimited("This address has stored all that it may today.", seconds);
    const count = (change: number): void => {
      this.used += change;
      this.addresses.use(address, change);
    };
    count(bytes);
    reply.raw.once("close", () => reply.statusCode >= 400 && count(-bytes));
  }

  private full(use: Use): ApiError {
    const [used, capacity] = [this.used, this.capacity ?? 0].map((bytes) => Math.round(bytes / MB));
    const cause = new Error(
      `The database holds ${used} MB, with room for ${capacity} MB. Raise --storage-limit, free the disk, or see "freecell heavy-players".`,
    );
    const message = `The server has no room for ${use === "sync" ? "more synced records" : "more games"} just now.`;
    return new ApiError("unavailable", message, { cause, retrySeconds: FULL_RETRY_SECONDS });
  }

  private async measure(): Promise<void> {
    const { file, bytesUsed } = this.database.engine;
    const before = this.used;
    const size = await this.database.read((session) => session.first<{ bytes: number }>(bytesUsed));
    const bytes = size?.bytes ?? 0;
    const disk = file === undefined ? Infinity : await roomOnDisk(file);
    this.used += bytes - before;
    this.capacity = Math.min(this.limitBytes, disk);
  }
}

/** How large a file may grow. A small disk has a smaller reserve. */
async function roomOnDisk(file: string): Promise<number> {
  const [{ size }, { bavail, bsize }] = await Promise.all([stat(file), statfs(file)]);
  const room = size + bavail * bsize;
  return room - Math.min(RESERVE_BYTES, room / 4);
}
