import { InputError } from "../rules/input.ts";
import { type FinishedGame, readFinished } from "./finished.ts";
import { attempt, parseFields, type Store } from "./stored.ts";

/**
 * Finished games on their way to somewhere slower, such as the database or the server. Each has a
 * key of its own, so two tabs cannot overwrite each other's.
 */
export class Outbox {
  readonly #store: Store;
  readonly #prefix: string;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#prefix = `${name}.`;
  }

  add(game: FinishedGame): void {
    const key = this.#prefix + game.id;
    if (!this.#read(key)?.won) this.#store.set(key, JSON.stringify(game));
  }

  /** Oldest first. What this release cannot read stays where it is. */
  list(): FinishedGame[] {
    return this.#store
      .keys(this.#prefix)
      .flatMap((key) => this.#read(key) ?? [])
      .sort((a, b) => a.endedAt - b.endedAt);
  }

  /** Call once the game has safely arrived. */
  remove(game: FinishedGame): void {
    const key = this.#prefix + game.id;
    if (this.#read(key)?.won === game.won) this.#store.remove(key);
  }

  #read(key: string): FinishedGame | undefined {
    const game = attempt(() => readFinished(parseFields(this.#store.get(key) ?? "")));
    return game instanceof InputError ? undefined : game;
  }
}
