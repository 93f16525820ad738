import { parseMoves } from "../../rules/notation.ts";
import { Games } from "../play/games.ts";
import { type ModeRules, ORDINARY_RULES } from "../play/mode.ts";
import { Outbox } from "../storage/outbox.ts";
import { SharedStore } from "../storage/shared-store.ts";
import { memoryStore, type Store } from "../storage/store.ts";

/** A mode whose clock never stops, and whose wins are also sent somewhere. */
export const TIMED: ModeRules = {
  ...ORDINARY_RULES,
  id: "ranked-daily",
  clock: "always",
  isRanked: true,
  keeps: Infinity,
  replacesLast: false,
  winOutbox: "unsent",
};
export const KEPT: ModeRules = { ...ORDINARY_RULES, id: "unranked-daily", replacesLast: false };

/** One browser's storage and clocks, in which tabs can be opened and reloaded. */
export class Browser {
  steady = 0;
  wall = 1_800_000_000_000;
  /** While it is full, storage takes only a value that is no longer than the one it replaces. */
  isFull = false;
  readonly faults = [];
  readonly #kept = memoryStore();
  readonly shared: Store = {
    ...this.#kept,
    set: (key, value) =>
      (!this.isFull || value.length <= (this.#kept.get(key)?.length ?? 0)) &&
      this.#kept.set(key, value),
  };

  now = () => ({ steady: this.steady, wall: this.wall });

  wait(ms: number) {
    this.steady += ms;
    this.wall += ms;
  }

  outbox = (name: string) => new Outbox(new SharedStore(this.shared, memoryStore()), name);

  /** Given the store of an earlier tab, this is a reload. */
  open(tab = memoryStore()) {
    const shared = new SharedStore(this.shared, tab);
    const onFault = (fault) => this.faults.push(fault);
    const games = new Games([ORDINARY_RULES, TIMED, KEPT], { shared, tab, onFault }, this.now);
    games.resume();
    return games;
  }
}

export const playAll = (games: Games<ModeRules>, moves: string) =>
  parseMoves(moves).map((move) => games.move(move));
