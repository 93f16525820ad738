import { setImmediate as nextTurn } from "node:timers/promises";
import { ApiError } from "../api-error.ts";
import { type Database, Outage } from "./database.ts";
import type { SqlSession } from "./session.ts";

const MAX_BATCH = 512;
const MAX_WAITING = 20_000;

/** Gives an outcome for each item, in order. An error refuses that item alone. */
export type BatchWriter<Item, Result> = (
  session: SqlSession,
  items: readonly Item[],
) => Promise<readonly (Result | ApiError)[]>;

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/** Lets in the requests that are already at the door, for as long as each turn brings more. */
async function gather(line: readonly unknown[]): Promise<void> {
  let before: number;
  do {
    before = line.length;
    await nextTurn();
  } while (line.length > before && line.length < MAX_BATCH);
}

/**
 * Whatever arrives during one commit shares the next, so many writes wait for the disk once. Items
 * that need different locks, by `lockOf`, have commits of their own where the database has such locks.
 */
export class GroupCommit<Item, Result> {
  private readonly database: Database;
  private readonly writeBatch: BatchWriter<Item, Result>;
  private readonly lockOf: (item: Item) => string | number;
  /** Those who wait, for each lock whose writer is at work. */
  private readonly lines = new Map<string | number, Waiting<Item, Result>[]>();
  private unanswered = 0;

  constructor(
    database: Database,
    writeBatch: BatchWriter<Item, Result>,
    lockOf: (item: Item) => string | number = () => "",
  ) {
    this.database = database;
    this.writeBatch = writeBatch;
    this.lockOf = database.engine.hasRowLocks ? lockOf : () => "";
  }

  /** Resolves only after the item's transaction has committed. */
  async submit(item: Item): Promise<Result> {
    if (this.unanswered >= MAX_WAITING) {
      throw new ApiError("unavailable", "The server is too busy just now. Try again soon.");
    }
    this.unanswered++;
    return new Promise<Result>((resolve, reject) => {
      const lock = this.lockOf(item);
      const line = this.lines.get(lock);
      if (line) line.push({ item, resolve, reject });
      else void this.drain(lock, [{ item, resolve, reject }]);
    }).finally(() => this.unanswered--);
  }

  private async drain(lock: string | number, line: Waiting<Item, Result>[]): Promise<void> {
    this.lines.set(lock, line);
    while (line.length > 0) {
      await gather(line);
      await this.commitNext(line);
    }
    this.lines.delete(lock);
  }

  private async commitNext(line: Waiting<Item, Result>[]): Promise<void> {
    const batch = line.splice(0, MAX_BATCH);
    try {
      const items = batch.map(({ item }) => item);
      const outcomes = await this.database.write((session) => this.writeBatch(session, items));
      batch.forEach(({ resolve, reject }, index) => {
        const outcome = outcomes[index] as Result | ApiError;
        if (outcome instanceof ApiError) reject(outcome);
        else resolve(outcome);
      });
    } catch (error) {
      // Those in line would each wait out the same outage, so they hear of it now.
      const others = error instanceof Outage ? line.splice(0) : [];
      for (const { reject } of [...batch, ...others]) reject(error);
    }
  }
}
