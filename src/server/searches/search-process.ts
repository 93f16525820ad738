// Runs the one search that it is sent, and ends with the server if that goes first.
import { searchesInPlace } from "./in-place.ts";
import type { Searches } from "./searches.ts";

// A service manager signals every process. The server finishes its requests, and then ends this one.
process.on("SIGINT", () => {}).on("SIGTERM", () => {});
process.once("disconnect", () => process.exit());
process.once("message", async ([name, task]: [keyof Searches, never]) => {
  process.send?.({ result: await searchesInPlace[name](task) });
});
