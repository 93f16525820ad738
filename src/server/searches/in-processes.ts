import { fork } from "node:child_process";
import { createRequire } from "node:module";
import { constants, setPriority } from "node:os";
import type { Searches } from "./searches.ts";

function inProcess<Name extends keyof Searches>(name: Name, isBackground = false): Searches[Name] {
  const search = (task: unknown, signal?: AbortSignal): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const script = createRequire(import.meta.url).resolve("#search-process");
      // Ctrl-C goes to a whole group of processes, so a search that a request waits for has its own.
      // A proof stays, because Linux weighs priorities only within a session.
      const detached = !isBackground && process.platform !== "win32";
      const child = fork(script, { execArgv: [], signal, killSignal: "SIGKILL", detached })
        .on("error", (error) => reject(signal?.aborted ? signal.reason : error))
        .on("exit", (status, killer) =>
          reject(new Error(`A search ended with ${killer ?? status}.`)),
        )
        .once("message", ({ result }: { result: unknown }) => {
          resolve(result);
          child.kill("SIGKILL");
        });
      if (child.pid === undefined) return;
      if (isBackground) setPriority(child.pid, constants.priority.PRIORITY_LOW);
      child.send([name, task]);
    });
  return search as Searches[Name];
}

/**
 * A process for each search: requests never wait for it, its memory comes back, and a proof can
 * be given only the time that nothing else wants.
 */
export const searchesInProcesses: Searches = {
  dailyDeal: inProcess("dailyDeal"),
  raceDeal: inProcess("raceDeal"),
  proof: inProcess("proof", true),
};
