import { signal } from "@preact/signals";
import { PROGRESS_ITEM, type ProgressItem, replaces } from "../../game/record/progress-item.ts";
import type { Format } from "../../game/storage/format.ts";
import type { App } from "./app.ts";

const PREFIX = "progress.";
const storageKey = (kind: string, id: string): string => `${PREFIX}${kind}.${id}`;

/** The items of one kind. Reading them reads a signal. */
export interface ItemsOfKind<Value> {
  get(id: string): Value | undefined;
  all(): Map<string, Value>;
  /** Null deletes the item, in a way that a merge will not undo. */
  set(id: string, value: Value | null): void;
}

/** What features remember of the player beside finished games. It is exported with the record. */
export class Progress {
  /** Goes up whenever an item changes, in this tab or another. */
  readonly revision = signal(0);
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
    app.platform.onOtherTab((key) => key.startsWith(PREFIX) && this.revision.value++);
  }

  ofKind<Value extends object>(kind: string, format: Format<Value>): ItemsOfKind<Value> {
    const contentOf = (item: ProgressItem | undefined): Value | undefined => {
      const read = format.read(item?.data);
      return read.ok ? read.value : undefined;
    };
    return {
      get: (id) => {
        this.revision.value;
        return contentOf(this.#load(kind, id));
      },
      all: () =>
        new Map(
          this.items(kind).flatMap((item) => {
            const value = contentOf(item);
            return value ? [[item.id, value]] : [];
          }),
        ),
      set: (id, value) => {
        const last = this.#load(kind, id)?.revision ?? 0;
        const revision = Math.max(last + 1, this.#app.platform.now().wall);
        this.merge([{ kind, id, revision, data: value && { ...format.stamp(value) } }]);
      },
    };
  }

  /** Every item, or those of one kind, deleted ones included. It reads a signal. */
  items(kind?: string): ProgressItem[] {
    const { store } = this.#app;
    this.revision.value;
    return store
      .keys(kind ? storageKey(kind, "") : PREFIX)
      .flatMap((key) => PROGRESS_ITEM.load(store, key) ?? []);
  }

  /** Takes in the items that are later than those here. */
  merge(items: readonly ProgressItem[]): void {
    const later = items.filter((item) => {
      const isLater = replaces(item, this.#load(item.kind, item.id));
      if (isLater) PROGRESS_ITEM.save(this.#app.store, storageKey(item.kind, item.id), item);
      return isLater;
    });
    if (later.length > 0) this.revision.value++;
  }

  #load(kind: string, id: string): ProgressItem | undefined {
    return PROGRESS_ITEM.load(this.#app.store, storageKey(kind, id));
  }
}
