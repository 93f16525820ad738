import { type Remote, wrap } from "comlink";
import { Download } from "./download.ts";
import { reloadIfReplaced } from "./entries.ts";

/** A worker is one file, so a thread that has started lacks nothing. It stays alive for use offline. */
export function thread<Jobs extends { isReady(): true }>(
  address: string,
): Download<{ jobs: Remote<Jobs> }> {
  return new Download((query, outrun) => {
    const worker = new Worker(address + query, { type: "module" });
    const jobs = wrap<Jobs>(worker);
    outrun.addEventListener("abort", () => worker.terminate());
    return new Promise<{ jobs: Remote<Jobs> }>((resolve, reject) => {
      worker.addEventListener("error", reject);
      void (jobs as Remote<{ isReady(): true }>).isReady().then(() => resolve({ jobs }));
    }).catch(reloadIfReplaced);
  });
}
