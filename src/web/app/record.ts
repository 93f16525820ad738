import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Deal, dealKey } from "../../game/origin.ts";
import { bestOf, type FinishedGame } from "../../game/record/finished.ts";
import type { Outbox } from "../../game/storage/outbox.ts";
import { NotDownloadedError } from "../platform/failures.ts";
import type { Platform } from "../platform/platform.ts";
import { RecordDatabase } from "../platform/record-database.ts";
import type { Errors } from "./errors.ts";

const TOPIC = "record";

/** The player's finished games: those in the database, and those still on their way to it. */
export class PlayerRecord {
  readonly database: RecordDatabase;
  /** Goes up whenever the record changes, in this tab or another. */
  readonly revision = signal(0);
  readonly #platform: Platform;
  readonly #outbox: Outbox;
  readonly #onRefused: (cause: unknown) => undefined;

  constructor(
    platform: Platform,
    errors: Errors,
    outbox: Outbox,
    onRefused: (cause: unknown) => undefined,
  ) {
    this.database = new RecordDatabase(platform.databaseName, (load) => errors.download(load));
    this.#platform = platform;
    this.#outbox = outbox;
    // Games wait in their outbox while the code is missing, so nothing is at risk.
    this.#onRefused = (cause) =>
      cause instanceof NotDownloadedError ? undefined : onRefused(cause);
    platform.onOtherTab((topic) => topic === TOPIC && this.revision.value++);
  }

  /** Call it after changing the database. */
  changed(): void {
    this.revision.value++;
    this.#platform.postToOtherTabs(TOPIC);
  }

  /** Moves the games that are waiting into the database. If it refuses them, they wait on. */
  async storeWaiting(): Promise<void> {
    const games = this.#outbox.list();
    if (games.length === 0) return;
    const isStored = (await this.database.add(games).catch(this.#onRefused)) !== undefined;
    if (isStored) for (const game of games) this.#outbox.remove(game);
    this.changed();
  }

  async find(id: string): Promise<FinishedGame | undefined> {
    const waiting = this.#outbox.list().findLast((game) => game.id === id);
    return waiting ?? this.database.get(id).catch(this.#onRefused);
  }

  async winsOn(deal: Deal, count?: number): Promise<FinishedGame[]> {
    const key = dealKey(deal);
    const waiting = this.#outbox.list().filter((game) => game.won && dealKey(game) === key);
    const stored = await this.database.winsOn(deal, count).catch(this.#onRefused);
    return [...(stored ?? []), ...waiting];
  }

  /** The player's Best on a deal, kept up to date. */
  watchBest(deal: ReadonlySignal<Deal | undefined>): ReadonlySignal<FinishedGame | undefined> {
    const found = signal<FinishedGame | undefined>(undefined);
    const key = computed(() => deal.value && dealKey(deal.value));
    effect(() => {
      const [wanted, revision, dealt] = [key.value, this.revision.value, deal.peek()];
      if (!dealt) return;
      const lookUp = this.#platform.afterNextFrame().then(() => this.winsOn(dealt, 1));
      void lookUp.then((wins) => {
        if (wanted === key.peek() && revision === this.revision.peek()) found.value = bestOf(wins);
      });
    });
    return computed(() =>
      found.value && dealKey(found.value) === key.value ? found.value : undefined,
    );
  }
}
