import type { SolveOptions } from "./verdict.ts";

const SLICE_MS = 8;

/** A timer would do, but browsers hold nested ones back for 4 ms. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Shared by all searches, so that many short ones in a row also let other work in. */
let sliceStart = 0;

/** One call's time limit and cancellation. */
export class Budget {
  private readonly deadline: number;
  private readonly signal: AbortSignal | undefined;

  constructor({ timeLimitMs = Infinity, signal }: SolveOptions) {
    this.deadline = performance.now() + timeLimitMs;
    this.signal = signal;
    signal?.throwIfAborted();
  }

  get msLeft(): number {
    return this.deadline - performance.now();
  }

  /** Call between short pieces of work. Resolves to whether there is time for more. */
  async allowsMore(): Promise<boolean> {
    if (performance.now() - sliceStart > SLICE_MS) {
      await nextTask();
      sliceStart = performance.now();
    }
    this.signal?.throwIfAborted();
    return this.msLeft > 0;
  }
}
