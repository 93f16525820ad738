import type { FastifyInstance, FastifyRequest } from "fastify";
import { isHttps } from "./origin.ts";

const PAGE_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const PLAIN_HEADERS = {
  "content-security-policy": PAGE_POLICY,
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

/** Over plain HTTP, browsers ignore these two, and complain of the first. */
const HTTPS_HEADERS = {
  ...PLAIN_HEADERS,
  "cross-origin-opener-policy": "same-origin",
  "strict-transport-security": "max-age=31536000",
};

export function addSecurityHeaders(app: FastifyInstance): void {
  app.addHook("onRequest", (request, reply, done) => {
    reply.headers(isHttps(request) ? HTTPS_HEADERS : PLAIN_HEADERS);
    done();
  });
}

/** Browsers send `Sec-Fetch-Site` over HTTPS and `Origin` everywhere. Scripts send neither. */
export function isCrossSite({ headers, host }: FastifyRequest): boolean {
  const site = headers["sec-fetch-site"];
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  const { origin } = headers;
  return origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`;
}
