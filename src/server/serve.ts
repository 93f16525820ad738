import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { FastifyInstance } from "fastify";
import { InputError } from "../rules/input.ts";
import { SERVER_PROOF } from "../solver/shortest/proved-par.ts";
import { type AppOptions, buildApp } from "./app.ts";
import { steadyClock } from "./clock.ts";
import { searchesInProcesses } from "./searches/in-processes.ts";

export interface ServeOptions extends Omit<AppOptions, "clock" | "searches" | "proofPositions"> {
  readonly port: number;
  readonly host: string;
}

/** Shorter than the ten seconds that Docker waits before it kills. */
const GRACE_MS = 8000;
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

/** Addresses that a browser can open, which "every interface" is not. */
function urlsOf({ address, family, port }: AddressInfo): string[] {
  const hosts =
    address === "0.0.0.0" || address === "::"
      ? Object.values(networkInterfaces())
          .flatMap((addresses) => addresses ?? [])
          .filter((each) => each.family === "IPv4")
          .map((each) => each.address)
      : [family === "IPv6" ? `[${address}]` : address];
  return hosts.map((host) => `http://${host}:${port}/`);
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
    void app.close();
  };
  process.on("SIGINT", close).on("SIGTERM", close);
}

/** Serves until SIGINT or SIGTERM. Resolves, once it listens, with the addresses to open. */
export async function serve(options: ServeOptions): Promise<string[]> {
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
  return urlsOf(app.server.address() as AddressInfo);
}
