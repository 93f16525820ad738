import * as v from "valibot";
import type { Instant } from "../play/stopwatch.ts";
import { Format } from "../storage/format.ts";
import { Count } from "../storage/schemas.ts";
import { NUMBER, type SharedStore, type Stored } from "../storage/shared-store.ts";
import type { FinishedGame } from "./finished.ts";
import type { PlayerRecord } from "./player-record.ts";
import type { ItemsOfKind, Progress } from "./progress.ts";
import { summaries } from "./queries.ts";
import { lastEndOf, type RecordSummary, totalsOf } from "./summary.ts";
import { removeGames } from "./upkeep.ts";

export const RESET_KIND = "reset";
const ID = "statistics";
/** `until` is when the last game that was removed had ended. */
const RESET = new Format(v.object({ until: Count }));

/** Resetting the statistics, here or on another of the player's devices. */
export class Resets {
  readonly #record: PlayerRecord;
  readonly #resets: ItemsOfKind<{ until: number }>;
  /** The time of the last reset that this browser has carried out, or was told to pass over. */
  readonly #settled: Stored<number>;
  readonly #now: () => Instant;

  constructor(record: PlayerRecord, progress: Progress, store: SharedStore, now: () => Instant) {
    this.#record = record;
    this.#resets = progress.ofKind(RESET_KIND, RESET);
    this.#settled = store.stored("reset-settled.1", NUMBER);
    this.#now = now;
  }

  /** Such a game comes back only when the player asks for it, by importing a file. */
  hasRemoved(game: FinishedGame): boolean {
    return game.endedAt <= (this.#until ?? -1);
  }

  /** Removes every finished game, and notes it so that a sync will not bring them back. */
  async reset(): Promise<void> {
    const record = this.#record;
    await record.storeWaiting();
    const lastEnd = Math.max(0, ...(await summaries(record.database)).map(lastEndOf));
    await removeGames(record.database, Number.MAX_SAFE_INTEGER);
    // One date that lies in the future, the clock's or a game's, must not bar games yet to be played.
    const until = Math.min(lastEnd, this.#now().wall);
    this.#resets.set(ID, { until: Math.max(until, this.#until ?? 0) });
    this.settle();
  }

  /** How many games here are from before a reset on another device. Only the player removes them. */
  gamesLeftOver(all: readonly RecordSummary[]): number {
    const until = this.#until;
    if (until === undefined || this.#settled.value === until) return 0;
    return all.reduce((sum, summary) => sum + totalsOf(summary, until).played, 0);
  }

  async removeLeftOver(): Promise<void> {
    await removeGames(this.#record.database, this.#until ?? -1);
    this.settle();
  }

  /** The player is not to be asked about the last reset again. */
  settle(): void {
    this.#settled.value = this.#until;
    this.#record.changed();
  }

  get #until(): number | undefined {
    return this.#resets.get(ID)?.until;
  }
}
