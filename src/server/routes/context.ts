import type { FastifyPluginAsyncTypebox } from "@fastify/type-provider-typebox";
import type { FastifyRequest } from "fastify";
import Type from "typebox";
import { ERROR_STATUS } from "../../protocol/errors.ts";
import type { ServerClock } from "../daily/calendar.ts";
import type { DailyDeals } from "../daily/deals.ts";
import type { Finality } from "../daily/finality.ts";
import type { Database } from "../db/database.ts";
import type { Health } from "../db/health.ts";
import { addressOf } from "../http/address.ts";
import { tokenOf } from "../http/cookie.ts";
import { languageOf } from "../http/language.ts";
import type { Visitor } from "../players/players.ts";
import type { RaceDealer } from "../races/dealer.ts";
import type { Caller, RoomFinder } from "../rooms/access.ts";

export type Context = {
  readonly database: Database;
  readonly health: Health;
  readonly deals: DailyDeals;
  readonly finality: Finality;
  readonly rooms: RoomFinder;
  readonly raceDealer: RaceDealer;
  readonly clock: ServerClock;
};

export type Routes = FastifyPluginAsyncTypebox<Context>;

const ErrorAnswer = Type.Object(
  { code: Type.String({ enum: Object.keys(ERROR_STATUS) }), message: Type.String() },
  { description: "A refusal or a failure, with its cause" },
);

export const Nothing = Type.Object({});
export const NumberInPath = Type.String({ pattern: "^[0-9]{1,15}$" });
export const RoomPath = Type.Object({ code: Type.String() });

/** What the OpenAPI document says of a route: what it does, and its answer or an error. */
export const described = <Schema>(
  summary: string,
  answer: Schema,
): { summary: string; response: { 200: Schema; default: typeof ErrorAnswer } } => ({
  summary,
  response: { 200: answer, default: ErrorAnswer },
});

export const visitorOf = (request: FastifyRequest, now: number): Visitor => ({
  token: tokenOf(request),
  language: languageOf(request),
  now,
});

export const callerOf = (request: FastifyRequest<{ Params: { code: string } }>): Caller => ({
  token: tokenOf(request),
  address: addressOf(request),
  code: request.params.code,
});
