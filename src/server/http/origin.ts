import type { AddressInfo } from "node:net";
import type { FastifyRequest } from "fastify";
import { isLoopback, networkUrls } from "../network.ts";

/**
 * Whether the browser used HTTPS, by its own word or any proxy's. This needs no trust: all that a
 * liar gains is a cookie that their own plain connection will not keep.
 */
export function isHttps({ headers, host }: FastifyRequest): boolean {
  const { origin, referer, forwarded = "" } = headers;
  return (
    /^https\b/i.test(`${headers["x-forwarded-proto"]}`) ||
    /^[^,]*\bproto="?https\b/i.test(forwarded) ||
    origin?.startsWith("https://") === true ||
    referer?.startsWith(`https://${host}/`) === true
  );
}

/** The site as the caller named it. */
export const originOf = (request: FastifyRequest): string =>
  `${isHttps(request) ? "https" : "http"}://${request.host}`;

/** Where other devices can open the site that the caller has open. Null if they cannot. */
export function urlForOthers(request: FastifyRequest): string | null {
  if (!isLoopback(request.hostname)) return `${originOf(request)}/`;
  // From outside a container, "localhost" is another machine, whose addresses we cannot see.
  if (!isLoopback(request.socket.remoteAddress ?? "")) return null;
  return networkUrls(request.server.server.address() as AddressInfo)[0] ?? null;
}
