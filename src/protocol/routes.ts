// The page imports this with `import type`, which keeps the schema library out of it.
import Type, { type Static, type TSchema } from "typebox";
import {
  Attempt,
  Day,
  DayBoard,
  DaySummary,
  Leaderboard,
  orNull,
  Today,
  TopWins,
  WinReceipt,
  WinSubmission,
} from "./daily.ts";
import {
  ChosenCode,
  CurrentPlayer,
  ExportQuery,
  History,
  MeantPlayer,
  PlayerExport,
  RecoveryCode,
  Rename,
} from "./player.ts";
import {
  NewRace,
  OwnRace,
  ProgressReceipt,
  RaceLine,
  RaceProgress,
  RaceSchedule,
} from "./races.ts";
import {
  Admission,
  Joining,
  MemberChange,
  NewRoom,
  OwnRoom,
  RoomChange,
  RoomDaily,
  RoomList,
  RoomWeek,
} from "./rooms.ts";
import { SyncAnswer, SyncRequest, SyncStatus } from "./sync.ts";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface Route {
  readonly summary: string;
  readonly params?: TSchema;
  readonly querystring?: TSchema;
  readonly body?: TSchema;
  /** Left out by a stream of events. */
  readonly answer?: TSchema;
  /** How many requests it counts as against the rate limits, if not one. */
  readonly weight?: number;
  /** It adds to the database, within its budgets: by about its `body`, or as its handler has `measured`. */
  readonly stores?: "body" | "measured";
}

type RouteTable = Record<`${Method} /${string}`, Route>;

const Nothing = Type.Object({});
const NumberInPath = Type.String({ pattern: "^[0-9]{1,15}$" });
const DayPath = Type.Object({ date: Day });
const RoomPath = Type.Object({ code: Type.String() });
const RoomDayPath = Type.Object({ code: Type.String(), date: Day });
const MemberPath = Type.Object({ code: Type.String(), player: NumberInPath });
const RacePath = Type.Object({ id: NumberInPath });

export const SERVER_ROUTES = {
  "GET /health": {
    summary: "Whether the database can be read and written",
    answer: Type.Object({ status: Type.Literal("ok") }),
    weight: 0,
  },
  "GET /address": {
    summary: "Where other devices open this server, for links and QR codes",
    answer: Type.Object({ url: orNull(Type.String()) }),
  },
  "GET /openapi.json": {
    summary: "This document",
    answer: Type.Object({}, { additionalProperties: true }),
    weight: 10,
  },
} satisfies RouteTable;

export const DAILY_ROUTES = {
  "GET /daily": { summary: "Today's date, its end and the server's time", answer: Today },
  "POST /daily/attempt": {
    summary: "Start today's clock, and see the deal",
    answer: Attempt,
    stores: "body",
  },
  "POST /daily/:date/wins": {
    summary: "Send a win to be replayed and ranked",
    params: DayPath,
    body: WinSubmission,
    answer: WinReceipt,
    stores: "body",
  },
  "POST /daily/:date/help": {
    summary: "Say that help was taken: later wins are unranked",
    params: DayPath,
    answer: Nothing,
  },
  "GET /daily/:date": {
    summary: "Par, the histogram and the caller's own row",
    params: DayPath,
    answer: DaySummary,
  },
  "GET /daily/:date/leaderboard": {
    summary: "One page of the day's ranking",
    params: DayPath,
    querystring: Type.Object({ after: Type.Optional(Type.String()) }),
    answer: Leaderboard,
  },
  "GET /daily/:date/board": {
    summary: "A past day's deal, or today's after Start",
    params: DayPath,
    answer: DayBoard,
  },
  "GET /daily/:date/top-wins": {
    summary: "The moves of the best wins, once the board is final",
    params: DayPath,
    answer: TopWins,
    weight: 10,
  },
} satisfies RouteTable;

export const PLAYER_ROUTES = {
  "GET /player": { summary: "The caller's player, if any", answer: CurrentPlayer },
  "PATCH /player": {
    summary: "Change the name",
    querystring: MeantPlayer,
    body: Rename,
    answer: CurrentPlayer,
  },
  "DELETE /player": {
    summary: "Delete the player and every win",
    querystring: MeantPlayer,
    answer: CurrentPlayer,
  },
  "GET /player/history": { summary: "The days played, and the streak", answer: History, weight: 5 },
  "GET /player/export": {
    summary: "All that is stored about the player",
    querystring: ExportQuery,
    answer: PlayerExport,
    weight: 60,
  },
  "POST /player/recovery-code": {
    summary: "Make a recovery code, in place of any earlier one",
    querystring: MeantPlayer,
    answer: RecoveryCode,
  },
  "PUT /player/recovery-code": {
    summary: "Set a recovery code that the caller has made, in place of any earlier one",
    querystring: MeantPlayer,
    body: ChosenCode,
    answer: RecoveryCode,
  },
  "POST /player/sign-out": {
    summary: "End this device's cookie",
    querystring: MeantPlayer,
    answer: CurrentPlayer,
  },
  "POST /player/recover": {
    summary: "Become the player that has this code",
    body: RecoveryCode,
    answer: CurrentPlayer,
  },
} satisfies RouteTable;

export const SYNC_ROUTES = {
  "GET /player/sync": {
    summary: "Whether the record is kept here, and its size",
    answer: SyncStatus,
  },
  "PUT /player/sync": { summary: "Keep the record here", answer: SyncStatus, stores: "body" },
  "DELETE /player/sync": {
    summary: "Stop keeping the record, and delete it",
    querystring: MeantPlayer,
    answer: SyncStatus,
  },
  "POST /player/sync": {
    summary: "Send items, and get those that have changed",
    querystring: MeantPlayer,
    body: SyncRequest,
    answer: SyncAnswer,
    stores: "measured",
    weight: 3,
  },
} satisfies RouteTable;

export const ROOM_ROUTES = {
  "GET /rooms": { summary: "The caller's rooms", answer: RoomList },
  "POST /rooms": {
    summary: "Make a room, and be its host",
    body: NewRoom,
    answer: OwnRoom,
    stores: "body",
    weight: 2,
  },
  "POST /rooms/:code/members": {
    summary: "Join, or change one's name in the room",
    params: RoomPath,
    body: Joining,
    answer: OwnRoom,
    stores: "body",
    weight: 2,
  },
  "GET /rooms/:code": {
    summary: "The room, its members and its races",
    params: RoomPath,
    answer: OwnRoom,
    weight: 2,
  },
  "GET /rooms/:code/admission": {
    summary: "Whether the caller is a member, or could join",
    params: RoomPath,
    answer: Admission,
  },
  "GET /rooms/:code/events": {
    summary: "The room and its newest race, as server-sent events",
    params: RoomPath,
    weight: 5,
  },
  "GET /rooms/:code/daily/:date": {
    summary: "The members' Daily",
    params: RoomDayPath,
    answer: RoomDaily,
    weight: 2,
  },
  "GET /rooms/:code/week/:date": {
    summary: "The members' points in a week",
    params: RoomDayPath,
    answer: RoomWeek,
    weight: 10,
  },
  "PATCH /rooms/:code/members/:player": {
    summary: "As the host, give a member a name that they cannot change",
    params: MemberPath,
    body: MemberChange,
    answer: OwnRoom,
    weight: 2,
  },
  "DELETE /rooms/:code/members/:player": {
    summary: "Leave, or as the host remove a member",
    params: MemberPath,
    answer: Nothing,
  },
  "PATCH /rooms/:code": {
    summary: "Rename, lock, unlock or hand over",
    params: RoomPath,
    body: RoomChange,
    answer: OwnRoom,
    weight: 2,
  },
  "POST /rooms/:code/code": {
    summary: "Give the room a new code",
    params: RoomPath,
    answer: OwnRoom,
    weight: 2,
  },
  "DELETE /rooms/:code": {
    summary: "Delete the room and its races",
    params: RoomPath,
    answer: Nothing,
  },
} satisfies RouteTable;

export const RACE_ROUTES = {
  "POST /rooms/:code/races": {
    summary: "Start a race's countdown",
    params: RoomPath,
    body: NewRace,
    answer: RaceSchedule,
    stores: "body",
    weight: 30,
  },
  "POST /races/:id/rematch": {
    summary: "Race again on a new deal",
    params: RacePath,
    answer: RaceSchedule,
    stores: "body",
    weight: 30,
  },
  "POST /races/:id/end": { summary: "End the race now", params: RacePath, answer: RaceSchedule },
  "GET /races/:id": {
    summary: "The race, its standings and the caller's progress",
    params: RacePath,
    answer: OwnRace,
    weight: 2,
  },
  "POST /races/:id/progress": {
    summary: "Send the moves so far",
    params: RacePath,
    body: RaceProgress,
    answer: ProgressReceipt,
    stores: "measured",
  },
  "POST /races/:id/wins": {
    summary: "Send a win to be replayed and ranked",
    params: RacePath,
    body: WinSubmission,
    answer: WinReceipt,
    stores: "body",
  },
  "GET /races/:id/moves/:player": {
    summary: "A player's moves, once the race is over",
    params: Type.Object({ id: NumberInPath, player: NumberInPath }),
    answer: RaceLine,
  },
} satisfies RouteTable;

/** Everything under `/api`. The server serves it, and the page's client is typed by it. */
export const ROUTES = {
  ...SERVER_ROUTES,
  ...DAILY_ROUTES,
  ...PLAYER_ROUTES,
  ...SYNC_ROUTES,
  ...ROOM_ROUTES,
  ...RACE_ROUTES,
};

export type RouteName = keyof typeof ROUTES;

/** The type of what one of a route's schemas accepts, or undefined where it has no such schema. */
export type PartOf<Name extends RouteName, Part extends keyof Route> =
  (typeof ROUTES)[Name] extends Record<Part, infer Schema extends TSchema>
    ? Static<Schema>
    : undefined;

export type AnswerOf<Name extends RouteName> = PartOf<Name, "answer">;

/** What goes into an address may be given as a number. */
type InAddress<Values> = { readonly [Key in keyof Values]: string | number };
type IfPresent<Part, Member> = Part extends undefined ? unknown : Member;

/** What a caller gives: `params` and `body` where the route has them, and `query` if it likes. */
export type RequestOf<
  Name extends RouteName,
  Params = PartOf<Name, "params">,
  Query = PartOf<Name, "querystring">,
  Body = PartOf<Name, "body">,
> = IfPresent<Params, { readonly params: InAddress<Params> }> &
  IfPresent<Query, { readonly query?: InAddress<Query> }> &
  IfPresent<Body, { readonly body: Body }> &
  object;
