import type { ReadonlySignal } from "@preact/signals";
import type { Instant } from "../../game/play/stopwatch.ts";
import type { Store } from "../../game/storage/store.ts";
import type { Solver } from "./solver/client.ts";

export type SoundName = "move" | "home" | "refusal" | "win";

/** A tab's list of addresses, with Back and Forward. */
export interface Navigation {
  /** The query of the address, without its `?`. */
  query(): string;
  /** What was stored with the current entry. */
  state(): unknown;
  push(state: unknown, query: string): void;
  replace(state: unknown, query: string): void;
  /** It takes a while, and then calls the listener. */
  go(steps: number): void;
  onTravel(listener: () => void): void;
}

/** All that the App asks of a browser, so that a test can give it another. */
export interface Platform {
  /** Seen by every tab. */
  readonly sharedStore: Store;
  /** Seen by this tab alone, and kept through a reload. */
  readonly tabStore: Store;
  /** The name of the IndexedDB database. */
  readonly databaseName: string;
  readonly navigation: Navigation;
  readonly solver: Solver;
  readonly isHidden: ReadonlySignal<boolean>;
  readonly isOnline: ReadonlySignal<boolean>;
  readonly prefersStillness: ReadonlySignal<boolean>;
  /** It has a touch screen and no mouse, so most likely no keyboard either. */
  readonly isTouchOnly: ReadonlySignal<boolean>;
  now(): Instant;
  afterNextFrame(): Promise<void>;
  /** Asks the server beside the page. */
  fetch(path: string, request: RequestInit): Promise<Response>;
  hasCookie(name: string): boolean;
  /** Another tab has changed a key of the shared store, or has posted a topic. */
  onOtherTab(listener: (keyOrTopic: string) => void): void;
  postToOtherTabs(topic: string): void;
  /** Resolves to whether the browser promises to keep what is stored. */
  askToKeepStorage(): Promise<boolean>;
  playSound(name: SoundName): void;
  reload(): void;
}
