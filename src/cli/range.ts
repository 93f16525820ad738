import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Batch, type RangeSettings, type SolvedBatch, solveBatch } from "./batch.ts";

type Solver = (batch: Batch) => Promise<SolvedBatch>;

const QUICK_BATCH = 64;
/** How far each thread may run ahead of the output, in batches. It keeps memory flat. */
const LEAD_PER_JOB = 64;
/** Batches queued on a worker, so that it does not idle while the main thread is solving. */
const QUICK_QUEUE = 4;

function solverOn(worker: Worker, onError: (error: Error) => void): Solver {
  const waiting: ((solved: SolvedBatch) => void)[] = [];
  worker.on("message", (solved: SolvedBatch) => waiting.shift()?.(solved));
  worker.on("error", onError);
  return (batch) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(batch);
    });
}

/** Solves deals on this thread and `jobs - 1` workers, and yields them in order. */
export async function* solveRange(
  { from, to }: { from: number; to: number },
  settings: RangeSettings,
  jobs: number,
  interrupt: AbortSignal,
): AsyncGenerator<SolvedBatch> {
  const isQuick = settings.effort === "quick";
  const size = isQuick ? QUICK_BATCH : 1;
  const batches = Math.ceil((to - from + 1) / size);
  const solved = new Map<number, SolvedBatch>();
  const events = new EventEmitter().setMaxListeners(0);
  const stop = new AbortController();
  const signal = AbortSignal.any([interrupt, stop.signal]);
  const fail = (error: unknown): void => stop.abort(error);
  let taken = 0;
  let yielded = 0;

  async function keepSolving(solver: Solver): Promise<void> {
    while (taken < batches && !signal.aborted) {
      if (taken - yielded >= jobs * LEAD_PER_JOB) {
        await once(events, "yielded");
        continue;
      }
      const index = taken++;
      const first = from + index * size;
      solved.set(
        index,
        await solver({ from: first, to: Math.min(to, first + size - 1), settings }),
      );
      events.emit("solved");
    }
  }

  const workers = Array.from(
    { length: Math.min(jobs, batches) - 1 },
    () => new Worker(new URL("./solve-worker.js", import.meta.url)),
  );
  try {
    keepSolving(async (batch) => {
      await setImmediate();
      return solveBatch(batch, signal);
    }).catch(fail);
    for (const worker of workers) {
      const solver = solverOn(worker, fail);
      for (let queued = isQuick ? QUICK_QUEUE : 1; queued > 0; queued--)
        keepSolving(solver).catch(fail);
    }
    while (yielded < batches) {
      const next = solved.get(yielded);
      if (!next) {
        await once(events, "solved", { signal });
        continue;
      }
      solved.delete(yielded++);
      yield next;
      events.emit("yielded");
    }
  } finally {
    stop.abort();
    for (const worker of workers) void worker.terminate();
  }
}
