import { isIP } from "node:net";
import type { FastifyInstance, FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import { InputError, quote } from "../../rules/input.ts";

const NAMED_RANGES = ["loopback", "linklocal", "uniquelocal"];
/** One IPv6 subscriber has a whole /64: four groups of the address. */
const SUBSCRIBER_GROUPS = 4;

/** Fastify would read a hop count such as `1` as the address 0.0.0.1, and trust nobody. */
export function checkProxies(list: string): void {
  for (const entry of list.split(",").map((text) => text.trim())) {
    if (NAMED_RANGES.includes(entry) || isIP(entry.split("/")[0] as string)) continue;
    throw new InputError(
      `--trust-proxy has an invalid IP address: ${quote(entry)}. Name the proxies, as in loopback,10.0.0.0/8.`,
    );
  }
}

/** Behind a proxy that is not trusted, all players share its limits. The log says so, once. */
export function warnOfProxy(app: FastifyInstance): void {
  let hasWarned = false;
  app.addHook("onRequest", ({ headers }, _reply, done) => {
    if (!hasWarned && headers["x-forwarded-for"] !== undefined) {
      hasWarned = true;
      app.log.warn("all who come through a proxy count as one address: name it in --trust-proxy");
    }
    done();
  });
}

/** Some proxies forward `192.0.2.1:5678` or `[2001:db8::1]:5678`. */
const withoutPort = (entry: string): string =>
  entry.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");

/** The same text for every request from one subscriber. */
export function addressOf(request: FastifyRequest): string {
  const { headers } = request.raw;
  const forwarded = headers["x-forwarded-for"];
  if (typeof forwarded === "string") {
    headers["x-forwarded-for"] = forwarded.split(",").map(withoutPort).join();
  }
  const { ip } = request;
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  return "parts" in address ? address.parts.slice(0, SUBSCRIBER_GROUPS).join(":") : `${address}`;
}
