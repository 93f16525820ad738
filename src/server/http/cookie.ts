import type { FastifyReply, FastifyRequest } from "fastify";
import { SYNC_COOKIE } from "../../protocol/cookies.ts";
import { TOKEN_LENGTH } from "../players/secrets.ts";
import { isHttps } from "./origin.ts";

export const COOKIE_NAME = "freecell_player";

/** The longest that browsers allow. Each Daily that the player starts renews it. */
const MAX_AGE_SECONDS = 400 * 86_400;
const RENEW_AFTER_MS = 30 * 86_400_000;

/** Secure over HTTPS only, since a browser drops a Secure cookie on a plain LAN. */
const attributesFor = ({ request }: FastifyReply) =>
  ({ httpOnly: true, sameSite: "lax", secure: isHttps(request), path: "/" }) as const;

export function tokenOf(request: FastifyRequest): string | undefined {
  const token = request.cookies[COOKIE_NAME];
  return token?.length === TOKEN_LENGTH ? token : undefined;
}

export function setToken(reply: FastifyReply, token: string): void {
  reply.setCookie(COOKIE_NAME, token, { ...attributesFor(reply), maxAge: MAX_AGE_SECONDS });
}

export function clearToken(reply: FastifyReply): void {
  reply.clearCookie(COOKIE_NAME, attributesFor(reply));
}

/**
 * Keeps the mark in step with the switch. It holds the time when it was set, and renews the token
 * with it, for a player who starts no Daily. That is done seldom, since an answer that arrives
 * just after a recovery would put the old token back.
 */
export function markSync(
  reply: FastifyReply,
  token: string | undefined,
  isOn: boolean,
  now: number,
): void {
  const attributes = { ...attributesFor(reply), httpOnly: false };
  const mark = reply.request.cookies[SYNC_COOKIE];
  if (!isOn || token === undefined) {
    if (mark) reply.clearCookie(SYNC_COOKIE, attributes);
  } else if (now - (Number(mark) || 0) > RENEW_AFTER_MS) {
    setToken(reply, token);
    reply.setCookie(SYNC_COOKIE, `${now}`, { ...attributes, maxAge: MAX_AGE_SECONDS });
  }
}
