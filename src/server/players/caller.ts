import type { FastifyInstance } from "fastify";
import { NO_PLAYER, PLAYER_HEADER } from "../../protocol/cookies.ts";
import type { Database } from "../db/database.ts";
import { chooseToken, tokensOf } from "../http/cookie.ts";
import { otherPlayer, playersOfTokens } from "./players.ts";

/**
 * Finds which of a request's tokens is this server's, and refuses a request that was meant for
 * another player. A token never changes its player, so this holds through the work that follows.
 */
export function checkCallers(api: FastifyInstance, database: Database): void {
  api.addHook("preHandler", async (request) => {
    const [tokens, meant] = [tokensOf(request), request.headers[PLAYER_HEADER]];
    if (tokens.length < 2 && meant === undefined) return;
    const [known] = await database.read((session) => playersOfTokens(session, tokens));
    const [token, player = NO_PLAYER] = known ?? [];
    if (token !== undefined) chooseToken(request, token);
    if (meant !== undefined && meant !== `${player}`) throw otherPlayer();
  });
}
