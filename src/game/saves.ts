import { InputError } from "../rules/input.ts";
import type { Game } from "./game.ts";
import type { Deal } from "./origin.ts";
import { formatSave, parseSave } from "./save.ts";
import { attempt, NewerFormatError, type Store } from "./stored.ts";

export type Slot = "ordinary" | "daily";
export const slotOf = ({ origin }: Deal): Slot => (origin.kind === "daily" ? "daily" : "ordinary");

export const SAVE_PREFIX = "save.";
const NEWER = "A game saved by a newer version is kept as it is. Reload to update and open it.";

export interface SavePlaces {
  /** Seen by every tab. */
  readonly shared: Store;
  /** Seen by this tab alone, and kept through a reload. */
  readonly tab: Store;
  readonly warn: (message: string) => void;
}

/**
 * Each game is saved under its own id, so tabs with different games never meet. A tab also keeps a
 * copy of its own games, which outlives another tab's leaving them.
 */
export class Saves {
  readonly #places: SavePlaces;
  /** The text last read or written for each game, to tell another tab's writes from ours. */
  readonly #seen = new Map<string, string>();

  constructor(places: SavePlaces) {
    this.#places = places;
  }

  write(game: Game, savedAt: number): void {
    const { shared, tab, warn } = this.#places;
    const text = formatSave({ game, savedAt });
    tab.set(slotOf(game), text);
    const stored = shared.get(SAVE_PREFIX + game.id);
    const isForeign = stored !== null && stored !== this.#seen.get(game.id);
    if (isForeign && attempt(() => parseSave(stored)) instanceof NewerFormatError) {
      warn(NEWER);
      return;
    }
    shared.set(SAVE_PREFIX + game.id, text);
    this.#seen.set(game.id, text);
  }

  remove(game: Game): void {
    const key = SAVE_PREFIX + game.id;
    if (this.#read(this.#places.shared, key)) this.#places.shared.remove(key);
    this.#seen.delete(game.id);
  }

  /** The game as another tab has since saved it, if one has. */
  changedElsewhere(game: Game): Game | undefined {
    const key = SAVE_PREFIX + game.id;
    const text = this.#places.shared.get(key);
    if (text === null || text === this.#seen.get(game.id)) return undefined;
    const save = this.#read(this.#places.shared, key);
    if (save) this.#seen.set(game.id, text);
    return save?.game;
  }

  /** Every saved game of a slot, the last played first. */
  list(slot: Slot): Game[] {
    const { shared } = this.#places;
    return shared
      .keys(SAVE_PREFIX)
      .flatMap((key) => this.#read(shared, key) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt)
      .map((save) => save.game)
      .filter((game) => slotOf(game) === slot);
  }

  /** This tab's game in a slot, or else the one last played in any tab. */
  current(slot: Slot): Game | undefined {
    const games = this.list(slot);
    const own = this.#read(this.#places.tab, slot)?.game;
    return own ? (games.find((game) => game.id === own.id) ?? own) : games[0];
  }

  #read(store: Store, key: string): ReturnType<typeof parseSave> | undefined {
    const text = store.get(key);
    if (text === null) return undefined;
    const save = attempt(() => parseSave(text));
    if (!(save instanceof InputError)) return save;
    if (save instanceof NewerFormatError) this.#places.warn(NEWER);
    else {
      store.set(`damaged.${key}`, text);
      store.remove(key);
      const cause = save.message.replace(/\.$/, "");
      this.#places.warn(`A saved game could not be opened: ${cause}. Your record is untouched.`);
    }
    return undefined;
  }
}
