import type { FastifyInstance, FastifyRequest } from "fastify";
import { BYTES_IN_A_REQUEST, MAX_BODY_BYTES } from "../../protocol/limits.ts";
import { rateLimited } from "../api-error.ts";
import { hashOf } from "../players/secrets.ts";
import { addressOf } from "./address.ts";
import { Allowance } from "./allowance.ts";
import { tokenOf } from "./cookie.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** How many requests this one counts as, where it is more work than most. */
    readonly weight?: number;
  }
}

/** API requests a minute, counted by each process. 0 lifts a limit. */
export interface RateLimits {
  readonly playerLimit: number;
  readonly addressLimit: number;
}

/** Known from the headers, so before any of the work. */
export function bodyBytes({ headers }: FastifyRequest): number {
  const declared = headers["transfer-encoding"] ? Infinity : Number(headers["content-length"] ?? 0);
  return Math.min(declared, MAX_BODY_BYTES);
}

const weightOf = (request: FastifyRequest): number =>
  (request.routeOptions.config.weight ?? 1) + Math.floor(bodyBytes(request) / BYTES_IN_A_REQUEST);

function deviceOf(request: FastifyRequest): string | undefined {
  const token = tokenOf(request);
  return token && hashOf(token);
}

export function limitRates(api: FastifyInstance, { playerLimit, addressLimit }: RateLimits): void {
  const limits = [
    { who: "player", limit: playerLimit, keyOf: deviceOf },
    { who: "address", limit: addressLimit, keyOf: addressOf },
  ]
    .filter(({ limit }) => limit > 0)
    .map((each) => ({ ...each, allowance: new Allowance(each.limit) }));
  if (limits.length === 0) return;

  // A refused request counts for nothing, so one player cannot use up a whole school's share.
  api.addHook("onRequest", async (request) => {
    if (request.routeOptions.config.weight === 0) return;
    const keys = limits.map(({ who, keyOf, allowance }) => {
      const key = keyOf(request);
      const seconds = key === undefined ? 0 : allowance.wait(key);
      if (seconds > 0) throw rateLimited(`Too many requests from this ${who}.`, seconds);
      return { allowance, key };
    });
    const weight = weightOf(request);
    for (const { allowance, key } of keys) if (key !== undefined) allowance.use(key, weight);
  });
}
