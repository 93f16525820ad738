import type { ReadonlySignal } from "@preact/signals";
import type { Instant } from "../../game/play/stopwatch.ts";
import type { Store } from "../../game/storage/store.ts";
import type { JobInput, JobName, JobResult } from "./solver/jobs.ts";

export type SoundName = "move" | "home" | "refusal" | "win";

/** A tab's list of addresses, with Back and Forward. */
export interface Navigation {
  /** The query of the address, without its `?`. A secret one comes after a `#` instead. */
  query(): string;
  /** What was stored with the current entry. */
  state(): unknown;
  push(state: unknown, query: string): void;
  replace(state: unknown, query: string): void;
  /** It takes a while, and then calls the listener. */
  go(steps: number): void;
  onTravel(listener: () => void): void;
}

export interface JobRunner {
  /** Rejects with the signal's reason if that aborts, and with the cause if the job fails. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>>;
}

export interface Solver {
  readonly isSupported: boolean;
  /** For what the player is waiting on: a deal, a hint, the sign. */
  readonly foreground: JobRunner;
  /** For par and reviews, which take seconds and must never hold up a hint. */
  readonly background: JobRunner;
  /** Fetches it now, so that it needs no network later. */
  start(): Promise<unknown>;
}

/** This browser cannot run the solver, and never will. */
export class OldBrowserError extends Error {
  override name = "OldBrowserError";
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
  /** Resolves once the next frame has been drawn, so that what follows cannot hold it up. */
  afterNextFrame(): Promise<void>;
  /** Asks the server beside the page. */
  fetch(path: string, request: RequestInit): Promise<Response>;
  hasCookie(startOfName: string): boolean;
  /** Loads the page afresh, with this query. */
  restart(query: string): void;
  /** Another tab has changed a key of the shared store. The empty key means all of them. */
  onOtherTab(listener: (key: string) => void): void;
  /** Resolves to whether the browser promises to keep what is stored. */
  askToKeepStorage(): Promise<boolean>;
  playSound(name: SoundName): void;
}
