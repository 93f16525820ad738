import { batch, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { OverflowStore } from "./overflow-store.ts";
import type { Store } from "./store.ts";

/** How a value lies under a key. Every `Format` is one. */
export interface Codec<Value> {
  /** Undefined where the key is missing or cannot be read. */
  load(store: Store, key: string): Value | undefined;
  save(store: Store, key: string, value: Value): void;
}

/** For a key that holds bare text, and so has its version in its name. */
export const TEXT: Codec<string> = {
  load: (store, key) => store.get(key) ?? undefined,
  save: (store, key, text) => void store.set(key, text),
};

/** The same, for a bare number. */
export const NUMBER: Codec<number> = {
  load: (store, key) => [Number(store.get(key) ?? Number.NaN)].find(Number.isFinite),
  save: (store, key, number) => void store.set(key, String(number)),
};

/** A signal whose value is stored, and is the same in every tab. */
export interface Stored<Value> {
  /** Undefined while nothing is stored. Setting it to that removes the key. */
  value: Value | undefined;
}

/** The store that every tab sees. Its keys can be followed as signals, whichever tab writes them. */
export class SharedStore extends OverflowStore {
  readonly #changes = new Map<string, Signal<number>>();

  override set(key: string, value: string): boolean {
    const isNews = this.get(key) !== value;
    const isStored = super.set(key, value);
    if (isNews) this.noteChange(key);
    return isStored;
  }

  override remove(key: string): void {
    const isNews = this.get(key) !== null;
    super.remove(key);
    if (isNews) this.noteChange(key);
  }

  /** To be told of each write by another tab. The empty key means that it cleared the store. */
  noteChange(key: string): void {
    batch(() => {
      for (const [prefix, changes] of this.#changes) {
        if (key === "" || key.startsWith(prefix)) changes.value = changes.peek() + 1;
      }
    });
  }

  /** Goes up whenever a key with this prefix changes. */
  changesTo(prefix: string): ReadonlySignal<number> {
    const changes = this.#changes.get(prefix) ?? signal(0);
    this.#changes.set(prefix, changes);
    return changes;
  }

  /** Reads keys with this prefix as one would a signal: whatever asked runs again on a change. */
  follow<Value>(prefix: string, read: () => Value): Value {
    void this.changesTo(prefix).value;
    return read();
  }

  /** Each read looks at the store, since word of another tab's write takes a moment to come. */
  stored<Value>(key: string, codec: Codec<Value>): Stored<Value> {
    const store = this;
    let known: { readonly text: string | null; readonly value: Value | undefined } | undefined;
    return {
      get value(): Value | undefined {
        const text = store.follow(key, () => store.get(key));
        if (known?.text !== text) known = { text, value: codec.load(store, key) };
        return known.value;
      },
      set value(value: Value | undefined) {
        if (value === untracked(() => this.value)) return;
        batch(() => {
          if (value === undefined) store.remove(key);
          else codec.save(store, key, value);
          // What a newer release wrote is never replaced, but the value still holds in this tab.
          known = { text: store.get(key), value };
          store.noteChange(key);
        });
      },
    };
  }
}
