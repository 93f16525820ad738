import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Deal, dealKey } from "../origin.ts";
import { randomId } from "../play/game.ts";
import { Outbox, UNRECORDED } from "../storage/outbox.ts";
import { type SharedStore, type Stored, TEXT } from "../storage/shared-store.ts";
import { RecordDatabase } from "./database.ts";
import { bestOf, type FinishedGame } from "./finished.ts";

/** The player's finished games: those in the database, and those still on their way to it. */
export class PlayerRecord {
  readonly database: RecordDatabase;
  /** It differs after each change to the record, in this tab or another. */
  readonly revision = computed(() => this.#revision.value);
  readonly #revision: Stored<string>;
  readonly #outbox: Outbox;
  readonly #onRefused: (cause: unknown) => undefined;

  constructor(databaseName: string, store: SharedStore, onRefused: (cause: unknown) => undefined) {
    this.database = new RecordDatabase(databaseName);
    this.#revision = store.stored("record-revision.1", TEXT);
    this.#outbox = new Outbox(store, UNRECORDED);
    this.#onRefused = onRefused;
  }

  /** Call it after changing the database. */
  changed(): void {
    this.#revision.value = randomId();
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

  /** The player's Best on a deal, kept up to date. It is looked up once the deal has been drawn. */
  watchBest(
    deal: ReadonlySignal<Deal | undefined>,
    afterNextFrame: () => Promise<void>,
  ): ReadonlySignal<FinishedGame | undefined> {
    const found = signal<FinishedGame | undefined>(undefined);
    const key = computed(() => deal.value && dealKey(deal.value));
    effect(() => {
      const [wanted, revision, dealt] = [key.value, this.revision.value, deal.peek()];
      if (!dealt) return;
      const lookUp = afterNextFrame().then(() => this.winsOn(dealt, 1));
      void lookUp.then((wins) => {
        if (wanted === key.peek() && revision === this.revision.peek()) found.value = bestOf(wins);
      });
    });
    return computed(() =>
      found.value && dealKey(found.value) === key.value ? found.value : undefined,
    );
  }
}
