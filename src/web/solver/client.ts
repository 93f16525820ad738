import { type Remote, wrap } from "comlink";
import type { Position } from "../../rules/position.ts";
import type { SolveOptions, Verdict } from "../../solver/verdict.ts";
import type { Jobs } from "./worker.ts";

interface Connection {
  readonly jobs: Remote<Jobs>;
  readonly worker: Worker;
}

let connection: Connection | undefined;
let lastId = 0;

function connect(): Connection {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { jobs: wrap<Jobs>(worker), worker };
}

/**
 * The solver's `solve`, off the page's thread. The one worker stays alive, because it could not be
 * fetched again offline. If it cannot run, the verdict is `unknown` and the next call starts anew.
 */
export function solveInWorker(position: Position, options: SolveOptions = {}): Promise<Verdict> {
  const { signal, ...plain } = options;
  const id = ++lastId;
  const settled = new AbortController();
  return new Promise<Verdict>((resolve, reject) => {
    signal?.throwIfAborted();
    connection ??= connect();
    const { jobs, worker } = connection;
    const fail = (): void => {
      if (connection?.worker === worker) connection = undefined;
      worker.terminate();
      worker.dispatchEvent(new Event("ended"));
    };
    const cancel = (): void => {
      void jobs.cancel(id);
      reject(signal?.reason);
    };
    const untilSettled = { signal: settled.signal };
    worker.addEventListener("error", fail, untilSettled);
    worker.addEventListener("ended", () => resolve({ status: "unknown" }), untilSettled);
    signal?.addEventListener("abort", cancel, untilSettled);
    jobs.solve(id, position, plain).then(resolve, () => signal?.aborted || fail());
  }).finally(() => settled.abort());
}
