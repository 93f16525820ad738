import { readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { withLinkPreview } from "./link-preview.ts";
import { originOf } from "./origin.ts";

/** Serves the built page, using the `.br` and `.gz` files beside each file where they exist. */
export async function servePage(app: FastifyInstance, root: string): Promise<void> {
  app.get("/", { schema: { hide: true } }, async (request, reply) => {
    const html = await readFile(join(root, "index.html"), "utf8");
    const query = new URLSearchParams(request.url.slice("/".length));
    reply.type("text/html; charset=utf-8").header("cache-control", "no-cache");
    return withLinkPreview(html, originOf(request), query);
  });
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (reply, path) => {
      // Files under assets/ have their hash in their name. The rest must be checked on each visit.
      const isHashed = relative(root, path).startsWith(`assets${sep}`);
      reply.header("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
      reply.header("vary", "accept-encoding");
    },
  });
}
