import { expose } from "comlink";
import { type JobName, runJob } from "./jobs.ts";

const running = new Map<number, AbortController>();

const worker = {
  isReady: (): true => true,

  async run(id: number, name: JobName, ...input: unknown[]): Promise<unknown> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      return await runJob(name, input, controller.signal);
    } finally {
      running.delete(id);
    }
  },

  cancel(id: number): void {
    running.get(id)?.abort();
  },
};

export type SolverWorker = typeof worker;
expose(worker);
