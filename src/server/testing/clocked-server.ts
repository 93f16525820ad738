import { fileURLToPath } from "node:url";
import { type AppOptions, buildApp } from "../app.ts";
import { Client } from "./client.ts";
import { quickSearches } from "./deals.ts";

export interface ClockedServer {
  readonly url: string;
  /** A new device, with no cookie yet. */
  client(): Client;
  /** The server's clock stands still between these calls. */
  setTime(instant: string): void;
  advance(milliseconds: number): void;
  close(): Promise<void>;
}

/** The real server inside this process, with the built page and a clock that the test sets. */
export async function startClockedServer(
  options: Partial<AppOptions> & {
    readonly database: string;
    readonly time: string;
    readonly port?: number;
  },
): Promise<ClockedServer> {
  let now = Date.parse(options.time);
  const app = await buildApp({
    logLevel: "silent",
    playerLimit: 0,
    addressLimit: 0,
    storageLimit: 0,
    addressStorage: 0,
    pageRoot: fileURLToPath(new URL("../../../dist/web", import.meta.url)),
    clock: () => now,
    searches: quickSearches,
    proofPositions: 0,
    ...options,
  });
  const url = `${await app.listen({ port: options.port ?? 0, host: "127.0.0.1" })}/`;
  return {
    url,
    client: () => new Client(url),
    setTime(instant: string): void {
      now = Date.parse(instant);
    },
    advance(milliseconds: number): void {
      now += milliseconds;
    },
    async close(): Promise<void> {
      app.server.closeAllConnections();
      await app.close();
    },
  };
}
