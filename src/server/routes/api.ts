import fastifyCookie from "@fastify/cookie";
import fastifySwagger from "@fastify/swagger";
import type { FastifyInstance, FastifyPluginAsync, RouteHandlerMethod } from "fastify";
import Type from "typebox";
import manifest from "../../../package.json" with { type: "json" };
import { ERROR_STATUS } from "../../protocol/errors.ts";
import { ROWS_OVERHEAD_BYTES } from "../../protocol/limits.ts";
import { type Method, ROUTES, type Route, type RouteName } from "../../protocol/routes.ts";
import { ApiError } from "../api-error.ts";
import type { Budgets } from "../budgets.ts";
import { COOKIE_NAME } from "../http/cookie.ts";
import { urlForOthers } from "../http/origin.ts";
import { bodyBytes, limitRates, type RateLimits } from "../http/rate-limits.ts";
import { isCrossSite } from "../http/security.ts";
import { checkCallers } from "../players/caller.ts";
import type { Context, Handlers } from "./context.ts";
import { dailyHandlers } from "./daily.ts";
import { playerHandlers } from "./player.ts";
import { raceHandlers } from "./races.ts";
import { roomHandlers } from "./rooms.ts";
import { syncHandlers } from "./sync.ts";

const ErrorAnswer = Type.Object(
  { code: Type.String({ enum: Object.keys(ERROR_STATUS) }), message: Type.String() },
  { description: "A refusal or a failure, with its cause" },
);

function serveRoutes(
  api: FastifyInstance,
  budgets: Budgets,
  handlers: Handlers<typeof ROUTES>,
): void {
  for (const [name, { answer, weight, stores, ...schema }] of Object.entries<Route>(ROUTES)) {
    const [method, url] = name.split(" ") as [Method, string];
    api.route({
      method,
      url,
      schema: { ...schema, ...(answer && { response: { 200: answer, default: ErrorAnswer } }) },
      config: { weight },
      // A stream has no end, so its HEAD would never be answered.
      exposeHeadRoute: answer !== undefined,
      preHandler:
        stores &&
        (async (request, reply) => {
          await budgets.keepMeasured();
          if (stores === "body")
            budgets.spend(reply, "play", ROWS_OVERHEAD_BYTES + bodyBytes(request));
        }),
      handler: handlers[name as RouteName] as RouteHandlerMethod,
    });
  }
}

/** Everything under /api. */
export const apiRoutes: FastifyPluginAsync<{
  context: Context;
  limits: RateLimits;
  publicUrl: string | undefined;
}> = async (api, { context, limits, publicUrl }) => {
  await api.register(fastifySwagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "FreeCell", version: manifest.version },
      components: {
        securitySchemes: { player: { type: "apiKey", in: "cookie", name: COOKIE_NAME } },
      },
      security: [{}, { player: [] }],
    },
  });
  // A form on another site can post plain text, but not JSON.
  api.removeContentTypeParser("text/plain");

  api.addHook("onRequest", (request, reply, done) => {
    reply.header("cache-control", "no-store");
    const isForeignWrite = request.method !== "GET" && isCrossSite(request);
    done(
      isForeignWrite
        ? new ApiError("cross_site", "Another site cannot act for a player.")
        : undefined,
    );
  });

  // The route's pattern and no address, so that the log tells nothing about anybody.
  api.addHook("onResponse", ({ method, routeOptions, log }, { statusCode, elapsedTime }, done) => {
    log.info(
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) },
      "request",
    );
    done();
  });

  await api.register(fastifyCookie);
  limitRates(api, limits);
  checkCallers(api, context.database);
  serveRoutes(api, context.budgets, {
    "GET /health": async () => {
      await context.health.check();
      return { status: "ok" };
    },
    "GET /address": async (request) => ({ url: publicUrl || urlForOthers(request) }),
    "GET /openapi.json": async () => api.swagger(),
    ...dailyHandlers(context),
    ...playerHandlers(context),
    ...syncHandlers(context),
    ...roomHandlers(context, api),
    ...raceHandlers(context, api),
  });
};
