import { type ReadonlySignal, signal } from "@preact/signals";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 10_000;
/** A try that is silent for this long is joined by another. It doubles, for slow networks. */
const SILENCE_MS = 15_000;
/** How long a player is kept waiting for what they have asked for. */
const PATIENCE_MS = 5000;

/** Some of the game has yet to be fetched. */
export class NotDownloadedError extends Error {
  override name = "NotDownloadedError";
  /** Resolves when it has come. */
  readonly arrival: Promise<unknown>;

  constructor(arrival: Promise<unknown>) {
    super("Not downloaded yet.");
    this.arrival = arrival;
  }
}

/**
 * One try at a download. `query` is to be added to each address, since a browser remembers a failed
 * import. `outrun` aborts if another try gets there first.
 */
export type Attempt<Value> = (query: string, outrun: AbortSignal) => Promise<Value>;

export const pause = (ms: number): Promise<undefined> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/** Something that the page fetches after it has loaded. Once started, it tries until it succeeds. */
export class Download<Value> {
  readonly #value = signal<Value | undefined>(undefined);
  /** Undefined until it has come. */
  readonly result: ReadonlySignal<Value | undefined> = this.#value;
  readonly #attempt: Attempt<Value>;
  readonly #arrival = new Promise<Value>((resolve) => {
    this.#value.subscribe((value) => value !== undefined && resolve(value));
  });
  readonly #running = new Map<AbortController, Promise<unknown>>();
  #tries = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(attempt: Attempt<Value>) {
    this.#attempt = attempt;
  }

  /** Starts it, and resolves when it has come, however long that takes. */
  eventually(): Promise<Value> {
    if (this.#tries === 0) this.#try();
    return this.#arrival;
  }

  /** For what the player is waiting on. It tries at once, and rejects if that fails or is slow. */
  async soon(): Promise<Value> {
    if (this.#value.peek() === undefined) {
      if (this.#running.size === 0) this.#try();
      await Promise.race([...this.#running.values(), this.#arrival, pause(PATIENCE_MS)]);
    }
    const value = this.#value.peek();
    if (value === undefined) throw new NotDownloadedError(this.#arrival);
    return value;
  }

  #try(): void {
    const number = this.#tries++;
    const own = new AbortController();
    this.#tryAgainIn(SILENCE_MS * 2 ** this.#running.size);
    const succeed = (value: Value): void => {
      if (own.signal.aborted) return;
      clearTimeout(this.#timer);
      for (const other of this.#running.keys()) if (other !== own) other.abort();
      this.#value.value = value;
    };
    const fail = (cause: unknown): void => {
      if (own.signal.aborted) return;
      console.warn(cause);
      this.#running.delete(own);
      this.#tryAgainIn(Math.min(FIRST_RETRY_MS * 2 ** number, LAST_RETRY_MS));
    };
    const query = number > 0 ? `?try=${number}` : "";
    this.#running.set(own, this.#attempt(query, own.signal).then(succeed, fail));
  }

  #tryAgainIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#try(), ms);
  }
}
