import Fastify from "fastify";
import { InputError } from "../rules/input.ts";
import { servePage } from "./http/page.ts";
import { addSecurityHeaders } from "./http/security.ts";

export async function serve(options: {
  port: number;
  host: string;
  pageRoot: string;
}): Promise<string> {
  const app = Fastify();
  addSecurityHeaders(app);
  await servePage(app, options.pageRoot);
  return app.listen(options).catch((error: Error) => {
    throw new InputError(`Cannot listen on ${options.host}:${options.port}: ${error.message}`);
  });
}
