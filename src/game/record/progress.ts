import { batch, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { Instant } from "../play/stopwatch.ts";
import { Format } from "../storage/format.ts";
import { Count } from "../storage/schemas.ts";
import type { SharedStore } from "../storage/shared-store.ts";

const ItemSchema = v.object({
  kind: v.pipe(v.string(), v.regex(/^[a-z][a-z-]{0,31}$/)),
  /** Unique within the kind. */
  id: v.pipe(v.string(), v.regex(/^[ -~]{1,128}$/)),
  /** Larger for a later change. */
  revision: Count,
  /** In the kind's own format, with its own version. Null marks an item as deleted. */
  data: v.nullable(v.looseObject({})),
});

/** One piece of the player's progress other than a finished game, such as a lesson that is done. */
export type ProgressItem = Readonly<v.InferOutput<typeof ItemSchema>>;
export const PROGRESS_ITEM = new Format<ProgressItem>(ItemSchema);

/** Decides between two copies of an item in the same way wherever they meet, and in any order. */
export function replaces(item: ProgressItem, known: ProgressItem | undefined): boolean {
  if (!known || item.revision !== known.revision) return item.revision > (known?.revision ?? -1);
  return JSON.stringify(item.data) > JSON.stringify(known.data);
}

/** Lower for a later time, and below any revision that is a date, as earlier releases wrote. */
const fallingRevision = (wall: number): number => Math.max(0, 1e12 - Math.floor(wall / 10));

const PREFIX = "progress.";
const storageKey = (kind: string, id: string): string => `${PREFIX}${kind}.${id}`;

/** The items of one kind. Reading them reads a signal. */
export interface ItemsOfKind<Value> {
  get(id: string): Value | undefined;
  all(): Map<string, Value>;
  /** Null deletes the item, in a way that a merge will not undo. */
  set(id: string, value: Value | null): void;
  /** For what only a first try decides. Wherever two copies meet, the earlier one stands. */
  setOnce(id: string, value: Value): void;
}

/** What features remember of the player beside finished games. It is exported with the record. */
export class Progress {
  /** Goes up whenever an item changes, in this tab or another. */
  readonly revision: ReadonlySignal<number>;
  readonly #store: SharedStore;
  readonly #now: () => Instant;

  constructor(store: SharedStore, now: () => Instant) {
    this.revision = store.changesTo(PREFIX);
    this.#store = store;
    this.#now = now;
  }

  ofKind<Value extends object>(kind: string, format: Format<Value>): ItemsOfKind<Value> {
    const contentOf = (item: ProgressItem | undefined): Value | undefined => {
      const read = format.read(item?.data);
      return read.ok ? read.value : undefined;
    };
    return {
      get: (id) => this.#store.follow(PREFIX, () => contentOf(this.#load(kind, id))),
      all: () =>
        new Map(
          this.items(kind).flatMap((item) => {
            const value = contentOf(item);
            return value ? [[item.id, value]] : [];
          }),
        ),
      set: (id, value) => {
        const last = this.#load(kind, id)?.revision ?? 0;
        const revision = Math.max(last + 1, this.#now().wall);
        this.merge([{ kind, id, revision, data: value && { ...format.stamp(value) } }]);
      },
      setOnce: (id, value) => {
        if (this.#load(kind, id)) return;
        const revision = fallingRevision(this.#now().wall);
        this.merge([{ kind, id, revision, data: { ...format.stamp(value) } }]);
      },
    };
  }

  /** Every item, or those of one kind, deleted ones included. It reads a signal. */
  items(kind?: string): ProgressItem[] {
    const store = this.#store;
    const keys = store.follow(PREFIX, () => store.keys(kind ? storageKey(kind, "") : PREFIX));
    return keys.flatMap((key) => PROGRESS_ITEM.load(store, key) ?? []);
  }

  hasLater(item: ProgressItem): boolean {
    const own = this.#load(item.kind, item.id);
    return own !== undefined && replaces(own, item);
  }

  /** Takes in the items that are later than those here. */
  merge(items: readonly ProgressItem[]): void {
    batch(() => {
      for (const item of items) {
        if (!replaces(item, this.#load(item.kind, item.id))) continue;
        PROGRESS_ITEM.save(this.#store, storageKey(item.kind, item.id), item);
      }
    });
  }

  #load(kind: string, id: string): ProgressItem | undefined {
    return PROGRESS_ITEM.load(this.#store, storageKey(kind, id));
  }
}
