import fastifyRateLimit from "@fastify/rate-limit";
import type { FastifyInstance } from "fastify";
import { ApiError } from "../api-error.ts";
import { tokenOf } from "./cookie.ts";

/** API requests a minute, counted by each process. 0 lifts a limit. */
export interface RateLimits {
  readonly playerLimit: number;
  readonly addressLimit: number;
}

const KEYS_REMEMBERED = 100_000;

export async function limitRates(
  api: FastifyInstance,
  { playerLimit, addressLimit }: RateLimits,
): Promise<void> {
  await api.register(fastifyRateLimit, {
    global: false,
    timeWindow: 60_000,
    cache: KEYS_REMEMBERED,
  });
  // The player comes first, so that one who is refused does not use up a whole school's share.
  if (playerLimit > 0) {
    enforce(api, "player", {
      max: playerLimit,
      keyGenerator: (request) => tokenOf(request) ?? "",
      allowList: [""],
    });
  }
  if (addressLimit > 0) enforce(api, "address", { max: addressLimit });
}

function enforce(
  api: FastifyInstance,
  who: string,
  options: Parameters<FastifyInstance["createRateLimit"]>[0],
): void {
  const count = api.createRateLimit(options);
  api.addHook("onRequest", async (request, reply) => {
    const limit = await count(request);
    if (limit.isAllowed || !limit.isExceeded) return;
    reply.header("retry-after", limit.ttlInSeconds);
    throw new ApiError(
      "rate_limited",
      `Too many requests from this ${who}. Try again in ${limit.ttlInSeconds} seconds.`,
    );
  });
}
