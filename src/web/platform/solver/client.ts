import { proxy } from "comlink";
import { type JobRunner, OldBrowserError, type Solver } from "../platform.ts";
import { thread } from "../thread.ts";
import type { JobInput, JobName, JobResult } from "./jobs.ts";
import type { SolverWorker } from "./worker.ts";
import workerAddress from "./worker.ts?worker&url";

/** The smallest WebAssembly module that needs SIMD: one function type that returns a vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** The solver on a thread of its own. */
class WorkerRunner implements JobRunner {
  readonly thread = thread<SolverWorker>(workerAddress);
  #lastId = 0;

  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
  ): Promise<JobResult<Name>> {
    const { jobs } = await this.thread.soon();
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const settled = new AbortController();
    return new Promise<JobResult<Name>>((resolve, reject) => {
      const cancel = (): void => {
        void jobs.cancel(id);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", cancel, { signal: settled.signal });
      const sent = input.map((value) => (typeof value === "function" ? proxy(value) : value));
      jobs.run(id, name, ...sent).then((result) => resolve(result as JobResult<Name>), reject);
    }).finally(() => settled.abort());
  }
}

export function workerSolver(): Solver {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
    const runner: JobRunner = { run: () => Promise.reject(new OldBrowserError()) };
    return { isSupported: false, foreground: runner, background: runner, start: async () => {} };
  }
  const [foreground, background] = [new WorkerRunner(), new WorkerRunner()];
  // One after the other, so that the second finds the file in the browser's cache.
  const start = (): Promise<unknown> =>
    foreground.thread.eventually().then(() => background.thread.eventually());
  return { isSupported: true, foreground, background, start };
}
