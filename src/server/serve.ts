import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { InputError } from "../rules/input.ts";
import { SERVER_PROOF } from "../solver/shortest/proved-par.ts";
import { type AppOptions, buildApp } from "./app.ts";
import { steadyClock } from "./clock.ts";
import { networkUrls, ownUrl } from "./network.ts";
import { searchesInProcesses } from "./searches/in-processes.ts";

export interface ServeOptions extends Omit<AppOptions, "clock" | "searches" | "proofPositions"> {
  readonly port: number;
  readonly host: string;
}

/** Shorter than the ten seconds that Docker waits before it kills. */
const GRACE_MS = 8000;
/** For the database to close in, after that. */
const CLOSING_MS = 1000;
const IDLE_SWEEP_MS = 50;

function whyNotListening(
  { code, message }: NodeJS.ErrnoException,
  { port, host }: ServeOptions,
): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Choose another with --port.`;
  if (code === "EACCES") return `This user may not listen on port ${port}.`;
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return `${host} is not an address of this machine.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

function closeOnSignal(app: FastifyInstance): void {
  let isClosing = false;
  const close = (signal: NodeJS.Signals): void => {
    // Under npm, one Ctrl-C arrives twice.
    if (isClosing) return;
    isClosing = true;
    app.log.info({ signal }, "stopping");
    // A kept-alive connection falls idle only when its last answer has gone.
    setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
    // A silent database would be waited for without end. All that was acknowledged is on its disk.
    setTimeout(() => process.exit(0), GRACE_MS + CLOSING_MS).unref();
    void app.close();
  };
  process.on("SIGINT", close).on("SIGTERM", close);
}

/** Serves until SIGINT or SIGTERM. Resolves, once it listens, with where this machine and others open it. */
export async function serve(options: ServeOptions): Promise<{ own: string; others: string[] }> {
  const app = await buildApp({
    ...options,
    clock: steadyClock(),
    searches: searchesInProcesses,
    proofPositions: SERVER_PROOF,
  }).catch((error: Error) => {
    const isBadProxy = /^invalid (?:IP address|range)/.test(error.message);
    throw isBadProxy ? new InputError(`--trust-proxy has an ${error.message}`) : error;
  });
  await app.ready();
  await app.listen({ port: options.port, host: options.host }).catch((error) => {
    throw new InputError(whyNotListening(error, options));
  });
  closeOnSignal(app);
  const address = app.server.address() as AddressInfo;
  return {
    own: ownUrl(address),
    others: options.publicUrl ? [options.publicUrl] : networkUrls(address),
  };
}
