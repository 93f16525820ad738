import { parseMoves } from "../../rules/notation.ts";
import { Session } from "../session.ts";
import type { Store } from "../stored.ts";

export function memoryStore(): Store {
  const map = new Map<string, string>();
  return {
    get: (key) => map.get(key) ?? null,
    set: (key, value) => void map.set(key, value),
    remove: (key) => void map.delete(key),
    keys: (prefix) => [...map.keys()].filter((key) => key.startsWith(prefix)),
  };
}

/** One browser's storage and clock, in which tabs can be opened and reloaded. */
export class Browser {
  now = 1_800_000_000_000;
  readonly shared = memoryStore();
  readonly warnings: string[] = [];

  /** Given the store of an earlier tab, this is a reload. */
  open(tab = memoryStore()) {
    const warn = (text: string) => this.warnings.push(text);
    const session = new Session({ shared: this.shared, tab, warn }, () => this.now);
    session.resume();
    return session;
  }
}

export const playAll = (session: Session, moves: string) =>
  parseMoves(moves).map((move) => session.move(move));
