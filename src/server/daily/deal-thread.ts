import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SolvedDeal } from "./deals.ts";

/** A thread for each deal, so that requests never wait for a search, and its memory comes back. */
export async function dealInThread(signal: AbortSignal): Promise<SolvedDeal> {
  // The build puts the worker beside the chunk that holds this function.
  const worker = new Worker(new URL("./deal-worker.js", import.meta.url));
  try {
    const [deal] = await once(worker, "message", { signal });
    return deal;
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    await worker.terminate();
  }
}
