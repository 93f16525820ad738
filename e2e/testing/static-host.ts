import { resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";

/** The built page on a host that knows nothing of it, under a sub-path. */
export async function staticHost(root = "dist/web") {
  const host = fastify({ forceCloseConnections: true });
  await host.register(fastifyStatic, { root: resolve(root), prefix: "/games/freecell/" });
  const address = await host.listen({ port: 0, host: "127.0.0.1" });
  return { url: `${address}/games/freecell/`, stop: () => host.close() };
}
