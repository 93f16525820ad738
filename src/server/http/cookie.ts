import type { FastifyReply, FastifyRequest } from "fastify";
import { TOKEN_LENGTH } from "../players/secrets.ts";

export const COOKIE_NAME = "freecell_player";

/** The longest that browsers allow. Each Daily that the player starts renews it. */
const MAX_AGE_SECONDS = 400 * 86_400;
/** `auto` is Secure over HTTPS only, since a browser drops a Secure cookie on a plain LAN. */
const ATTRIBUTES = { httpOnly: true, sameSite: "lax", secure: "auto", path: "/" } as const;

export function tokenOf(request: FastifyRequest): string | undefined {
  const token = request.cookies[COOKIE_NAME];
  return token?.length === TOKEN_LENGTH ? token : undefined;
}

export function setToken(reply: FastifyReply, token: string): void {
  reply.setCookie(COOKIE_NAME, token, { ...ATTRIBUTES, maxAge: MAX_AGE_SECONDS });
}

export function clearToken(reply: FastifyReply): void {
  reply.clearCookie(COOKIE_NAME, ATTRIBUTES);
}
