import { endingOf, FINISHED_GAME, type FinishedGame } from "../record/finished.ts";
import type { SharedStore } from "./shared-store.ts";

/** The outbox of wins and losses that have yet to reach the record. */
export const UNRECORDED = "unrecorded";

/**
 * Finished games on their way to somewhere slower, such as the database or the server. Each has a
 * key of its own, so two tabs cannot overwrite each other's.
 */
export class Outbox {
  readonly #store: SharedStore;
  readonly #prefix: string;

  constructor(store: SharedStore, name: string) {
    this.#store = store;
    this.#prefix = `${name}.`;
  }

  add(game: FinishedGame): void {
    FINISHED_GAME.save(this.#store, `${this.#prefix}${game.id}.${endingOf(game)}`, game);
  }

  /** Oldest first. What this release cannot read stays where it is. It reads a signal. */
  list(): FinishedGame[] {
    return this.#store
      .follow(this.#prefix, () => this.#entries(this.#prefix))
      .map(([, game]) => game)
      .sort((a, b) => a.endedAt - b.endedAt);
  }

  /** Call once the game has safely arrived. */
  remove(arrived: FinishedGame): void {
    for (const [key, game] of this.#entries(this.#prefix + arrived.id)) {
      if (game.id === arrived.id && endingOf(game) === endingOf(arrived)) this.#store.remove(key);
    }
  }

  #entries(prefix: string): [key: string, game: FinishedGame][] {
    return this.#store.keys(prefix).flatMap((key) => {
      const game = FINISHED_GAME.load(this.#store, key);
      return game ? [[key, game]] : [];
    });
  }
}
