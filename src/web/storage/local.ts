import type { Store } from "../../game/stored.ts";

const PREFIX = "freecell.";

/**
 * A Web Storage area that never throws. What the browser refuses is kept in memory, so play goes on
 * for as long as the page is open, and is offered again after the next write that succeeds.
 */
export class BrowserStore implements Store {
  readonly #area: () => Storage;
  readonly #onRefused: () => void;
  readonly #refused = new Map<string, string>();

  /** Even naming `localStorage` throws where it is blocked, so the area comes from a function. */
  constructor(area: () => Storage, onRefused: () => void) {
    this.#area = area;
    this.#onRefused = onRefused;
  }

  get hasUnsaved(): boolean {
    return this.#refused.size > 0;
  }

  get(key: string): string | null {
    return this.#refused.get(key) ?? this.#use((area) => area.getItem(PREFIX + key)) ?? null;
  }

  set(key: string, value: string): void {
    this.#refused.set(key, value);
    if (!this.#write(key, value)) this.#onRefused();
    else for (const [waiting, text] of this.#refused) this.#write(waiting, text);
  }

  remove(key: string): void {
    this.#refused.delete(key);
    this.#use((area) => area.removeItem(PREFIX + key));
  }

  keys(prefix: string): string[] {
    const stored = (this.#use(Object.keys) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    const all = new Set([...stored, ...this.#refused.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  #write(key: string, value: string): boolean | undefined {
    return this.#use((area) => {
      area.setItem(PREFIX + key, value);
      return this.#refused.delete(key);
    });
  }

  #use<T>(action: (area: Storage) => T): T | undefined {
    try {
      return action(this.#area());
    } catch {
      return undefined;
    }
  }
}
