import type { FastifyReply, FastifyRequest } from "fastify";
import type { AnswerOf, PartOf, RouteName } from "../../protocol/routes.ts";
import type { Budgets } from "../budgets.ts";
import type { ServerClock } from "../clock.ts";
import type { DailyDeals } from "../daily/deals.ts";
import type { Finality } from "../daily/finality.ts";
import type { Database } from "../db/database.ts";
import type { Health } from "../db/health.ts";
import type { Work } from "../db/session.ts";
import { addressOf } from "../http/address.ts";
import { tokenOf } from "../http/cookie.ts";
import { languageOf } from "../http/language.ts";
import type { Visitor } from "../players/players.ts";
import { lettersOfCode } from "../players/secrets.ts";
import type { RaceDealer } from "../races/dealer.ts";
import type { Caller, RoomFinder } from "../rooms/access.ts";

export type Context = {
  readonly database: Database;
  /** A write for a request, in line with the others for the same room, race or device. */
  readonly write: <T>(request: FastifyRequest, work: Work<T>) => Promise<T>;
  readonly budgets: Budgets;
  readonly health: Health;
  readonly deals: DailyDeals;
  readonly finality: Finality;
  readonly rooms: RoomFinder;
  readonly raceDealer: RaceDealer;
  readonly clock: ServerClock;
};

export type ApiRequest<Name extends RouteName> = FastifyRequest<{
  Params: PartOf<Name, "params">;
  Querystring: PartOf<Name, "querystring">;
  Body: PartOf<Name, "body">;
}>;

/** One for each route of a table. */
export type Handlers<Table> = {
  readonly [Name in keyof Table & RouteName]: (
    request: ApiRequest<Name>,
    reply: FastifyReply,
  ) => Promise<AnswerOf<Name>>;
};

/** Names the lock that a request's write is likeliest to wait for. A newcomer's waits for none. */
export function lineOf(request: FastifyRequest): string | undefined {
  const { code, id } = request.params as { code?: string; id?: string };
  if (code !== undefined) return `room ${lettersOfCode(code)}`;
  return id === undefined ? tokenOf(request) : `race ${Number(id)}`;
}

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
