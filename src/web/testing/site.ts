import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "vitest";
import { type ClockedServer, startClockedServer } from "../../server/testing/clocked-server.ts";

export const DAY = "2026-03-28";

/** Does some work with a real server of its own, whose clock stands at noon. */
export async function withServer(work: (server: ClockedServer) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), "freecell-site-"));
  const database = join(folder, "site.sqlite");
  const server = await startClockedServer({ database, time: `${DAY}T12:00Z` });
  try {
    await work(server);
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

export const testWithServer = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads the fixtures from the pattern.
  server: ({}, use) => withServer(use),
});
