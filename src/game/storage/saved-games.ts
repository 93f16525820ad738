import { untracked } from "@preact/signals";
import { type Game, randomId } from "../play/game.ts";
import type { Instant } from "../play/stopwatch.ts";
import { type DataFault, isNewer, type Read } from "./format.ts";
import { fromSave, SAVE, type Save, toSave } from "./save-format.ts";
import { NUMBER, type SharedStore, type Stored } from "./shared-store.ts";
import type { Store } from "./store.ts";

const SAVE_PREFIX = "save.";

export interface SavePlaces {
  /** Seen by every tab. */
  readonly shared: SharedStore;
  /** Seen by this tab alone, and kept through a reload. */
  readonly tab: Store;
  readonly onFault: (fault: DataFault) => void;
}

const wholeLine = ({ moves, undone }: Save): string => `${moves} ${undone}`.trim();

/** Each game is saved under its own id, so tabs with different games never meet. */
export class SavedGames {
  readonly #store: SharedStore;
  readonly #lastPlayOrder: Stored<number>;
  readonly #onFault: (fault: DataFault) => void;
  readonly #now: () => Instant;
  /** What each key held when it was last parsed. Saves are looked at far more often than changed. */
  readonly #parsed = new Map<string, { readonly text: string; readonly read: Read<Save> }>();
  /** The game on the table, and its text as this tab knows it, to tell another tab's writes. */
  #followed: { readonly id: string; readonly text: string | null } | undefined;

  constructor({ shared, onFault }: SavePlaces, now: () => Instant) {
    this.#store = shared;
    this.#lastPlayOrder = shared.stored("last-play-order.1", NUMBER);
    this.#onFault = onFault;
    this.#now = now;
  }

  /** Every save, the last played first. */
  list(): Save[] {
    return this.#store
      .keys(SAVE_PREFIX)
      .flatMap((key) => this.#valueOrReport(key, this.#peek(key)) ?? [])
      .sort((a, b) => b.playOrder - a.playOrder);
  }

  read(id: string): Game | undefined {
    const key = SAVE_PREFIX + id;
    const save = this.#valueOrReport(key, this.#peek(key));
    const game = save && this.#valueOrReport(key, fromSave(save, this.#now()));
    return game && this.#rivalOf(id)?.hinted ? { ...game, hinted: true } : game;
  }

  /** `isPlay` makes it the game last played. Looking at a game, or marking it, is no play. */
  write(game: Game, { isPlay } = { isPlay: false }): void {
    const key = SAVE_PREFIX + game.id;
    const stored = this.#peek(key);
    if (stored && isNewer(stored)) {
      this.#onFault({ code: "newer" });
      return;
    }
    const lastOrder = stored?.ok ? stored.value.playOrder : 0;
    const save = toSave(game, isPlay ? this.#nextPlayOrder() : lastOrder, this.#now());
    const rival = this.#rivalOf(game.id);
    // While storage was full, two tabs played this game in different ways. Both ways are kept.
    if (rival && !rival.won && !wholeLine(save).startsWith(wholeLine(rival))) {
      this.#put({ ...rival, id: randomId() });
    }
    this.#put({ ...save, hinted: save.hinted || rival?.hinted === true });
  }

  remove(id: string): void {
    this.#store.remove(SAVE_PREFIX + id);
    this.#parsed.delete(SAVE_PREFIX + id);
  }

  /** From now on, `changedElsewhere` watches this game. */
  follow(id: string): void {
    this.#followed = { id, text: this.#store.get(SAVE_PREFIX + id) };
  }

  /** The followed game as another tab has since changed it, if one has. */
  changedElsewhere(game: Game): Game | undefined {
    if (!game.hinted && this.#rivalOf(game.id)?.hinted) return { ...game, hinted: true };
    const text = this.#store.get(SAVE_PREFIX + game.id);
    if (text === this.#followed?.text) return undefined;
    this.follow(game.id);
    // Only games that are over are ever removed.
    return text === null ? { ...game, left: true } : this.read(game.id);
  }

  #put(save: Save): void {
    const [key, text] = [SAVE_PREFIX + save.id, SAVE.write(save)];
    this.#store.set(key, text);
    this.#parsed.set(key, { text, read: { ok: true, value: save } });
    if (save.id === this.#followed?.id) this.follow(save.id);
  }

  #nextPlayOrder(): number {
    const last = untracked(() => this.#lastPlayOrder.value) ?? 0;
    const order = Math.max(last + 1, this.#now().wall);
    this.#lastPlayOrder.value = order;
    return order;
  }

  #rivalOf(id: string): Save | undefined {
    const text = this.#store.rival(SAVE_PREFIX + id);
    const read = text === null ? undefined : SAVE.parse(text);
    return read?.ok ? read.value : undefined;
  }

  #peek(key: string): Read<Save> | undefined {
    const text = this.#store.get(key);
    if (text === null) return undefined;
    if (this.#parsed.get(key)?.text !== text) {
      this.#parsed.set(key, { text, read: SAVE.parse(text) });
    }
    return this.#parsed.get(key)?.read;
  }

  /** The value, unless it is faulty. That is reported, and a damaged save is set aside. */
  #valueOrReport<Value>(key: string, read: Read<Value> | undefined): Value | undefined {
    if (!read || read.ok) return read?.value;
    this.#onFault(read.fault);
    if (!isNewer(read)) {
      this.#store.set(`damaged.${key}`, this.#store.get(key) ?? "");
      this.#store.remove(key);
    }
    return undefined;
  }
}
