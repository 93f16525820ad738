import { type Remote, wrap } from "comlink";
import type { Position } from "../../rules/position.ts";
import type { Difficulty } from "../../solver/difficulty.ts";
import type { SolveOptions, Verdict } from "../../solver/verdict.ts";
import type { Jobs } from "./worker.ts";

const RATING_TIME_LIMIT_MS = 2000;
let lastId = 0;

/** The solver on a thread of its own. It stays alive, because it could not be fetched offline. */
class SolverWorker {
  #connection: { readonly jobs: Remote<Jobs>; readonly worker: Worker } | undefined;

  /** Resolves to undefined if the worker cannot run, and the next job then starts a new one. */
  run<T>(
    job: (jobs: Remote<Jobs>, id: number) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T | undefined> {
    const id = ++lastId;
    const settled = new AbortController();
    return new Promise<T | undefined>((resolve, reject) => {
      signal?.throwIfAborted();
      if (!this.#connection) {
        const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        this.#connection = { jobs: wrap<Jobs>(worker), worker };
      }
      const { jobs, worker } = this.#connection;
      const fail = (): void => {
        if (this.#connection?.worker === worker) this.#connection = undefined;
        worker.terminate();
        worker.dispatchEvent(new Event("ended"));
      };
      const cancel = (): void => {
        void jobs.cancel(id);
        reject(signal?.reason);
      };
      const untilSettled = { signal: settled.signal };
      worker.addEventListener("error", fail, untilSettled);
      worker.addEventListener("ended", () => resolve(undefined), untilSettled);
      signal?.addEventListener("abort", cancel, untilSettled);
      job(jobs, id).then(resolve, () => signal?.aborted || fail());
    }).finally(() => settled.abort());
  }
}

/** For what the player is waiting on: a deal, a hint, the sign. */
export const foreground = new SolverWorker();
/** For par and reviews, which take seconds and must never hold up a hint. */
export const background = new SolverWorker();

/** The solver's `solve`, off the page's thread. If no worker can run, the verdict is `unknown`. */
export async function solveInWorker(
  position: Position,
  { signal, ...options }: SolveOptions = {},
  worker: SolverWorker = foreground,
): Promise<Verdict> {
  const verdict = await worker.run<Verdict>(
    (jobs, id) => jobs.solve(id, position, options),
    signal,
  );
  return verdict ?? { status: "unknown" };
}

export function rateInWorker(
  dealt: Position,
  signal?: AbortSignal,
): Promise<Difficulty | undefined> {
  return foreground.run((jobs, id) => jobs.rate(id, dealt, RATING_TIME_LIMIT_MS), signal);
}
