import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Relay {
  /** The database, by way of the relay. */
  readonly url: string;
  /** From now on nothing passes, though every connection stays open. */
  silence(): void;
  close(): void;
}

/** Stands between a server and its PostgreSQL, and adds a delay to each round trip. */
export async function startRelay(database: string, delayMs: number): Promise<Relay> {
  const url = new URL(database);
  const target = { host: url.hostname, port: Number(url.port), noDelay: true };
  const sockets = new Set<Socket>();
  let isSilent = false;
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect(target);
    const later = (act: () => void): unknown => setTimeout(() => isSilent || act(), delayMs);
    near
      .on("data", (chunk) => later(() => far.write(chunk)))
      .on("end", () => later(() => far.end()));
    far
      .on("data", (chunk) => isSilent || near.write(chunk))
      .on("close", () => isSilent || near.end());
    near.on("close", () => far.destroy());
    for (const socket of [near, far]) {
      sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.port = `${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    silence(): void {
      isSilent = true;
    },
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
