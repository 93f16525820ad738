import type { FastifyInstance, FastifyRequest } from "fastify";
import type { RACE_ROUTES } from "../../protocol/routes.ts";
import { ApiError } from "../api-error.ts";
import { formatInstant } from "../clock.ts";
import { Outage } from "../db/database.ts";
import { GroupCommit } from "../db/group-commit.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { addressOf } from "../http/address.ts";
import { tokenOf } from "../http/cookie.ts";
import { type Arrival, checkStarted } from "../races/arrivals.ts";
import { growthBy, recordProgress, replayProgress } from "../races/progress.ts";
import {
  createRace,
  dealtPosition,
  type Entrant,
  endRace,
  enterRace,
  parseSettings,
  rematchSettings,
} from "../races/races.ts";
import { phaseOf, scheduleOf } from "../races/schedule.ts";
import { describeRace, readLines } from "../races/standings.ts";
import { recordRaceWins } from "../races/wins.ts";
import { isMember, type Role } from "../rooms/access.ts";
import { readMembers, readRaces } from "../rooms/read.ts";
import { unknownMember } from "../rooms/rooms.ts";
import { checkSubmission } from "../verify.ts";
import { type Context, callerOf, type Handlers } from "./context.ts";

type RaceRequest = FastifyRequest<{ Params: { id: string } }>;

const enter = (session: SqlSession, request: RaceRequest, role: Role): Promise<Entrant> =>
  enterRace(session, { race: Number(request.params.id), token: tokenOf(request) }, role);

export function raceHandlers(
  { database, write, rooms, raceDealer, budgets, clock }: Context,
  api: FastifyInstance,
): Handlers<typeof RACE_ROUTES> {
  const progress = new GroupCommit(database, recordProgress, ({ race }) => race.room);
  const wins = new GroupCommit(database, recordRaceWins, ({ race }) => race.room);

  let servingSince = clock();
  api.addHook("onListen", async () => {
    servingSince = clock();
  });

  /** Takes in what a racer sent, and remembers if the database kept it from being stored. */
  async function receive<T>(
    request: RaceRequest,
    store: (arrival: Arrival) => Promise<T>,
  ): Promise<T> {
    const arrivedAt = clock();
    try {
      const entrant = await database.read((session) => enter(session, request, "member"));
      return await store({ ...entrant, arrivedAt, servingSince });
    } catch (error) {
      if (error instanceof Outage) servingSince = clock();
      throw error;
    }
  }

  async function rematchUnderWay(
    session: SqlSession,
    race: Row<"races">,
  ): Promise<Row<"races"> | undefined> {
    const [newest = race] = await readRaces(session, race.room);
    return newest.id !== race.id && phaseOf(newest, clock()) !== "over" ? newest : undefined;
  }

  return {
    // The host is checked before the search, and again after it, when the room may be another's.
    "POST /rooms/:code/races": async (request) => {
      const asHost = (session: SqlSession) => rooms.enter(session, callerOf(request), "host");
      const { player } = await database.read(asHost);
      const settings = parseSettings(request.body);
      const board = await raceDealer.deal({ player, address: addressOf(request) }, settings);
      return write(request, async (session) => {
        const { room } = await asHost(session);
        return scheduleOf(await createRace(session, room.id, { ...settings, board }, clock()));
      });
    },

    "POST /races/:id/rematch": async (request) => {
      const asHost = async (session: SqlSession) => {
        const entrant = await enter(session, request, "host");
        return { ...entrant, rematch: await rematchUnderWay(session, entrant.race) };
      };
      const { race, player, rematch } = await database.read(asHost);
      if (rematch) return scheduleOf(rematch);
      const settings = rematchSettings(race);
      const board = await raceDealer.deal({ player, address: addressOf(request) }, settings);
      return write(request, async (session) =>
        scheduleOf(
          (await asHost(session)).rematch ??
            (await createRace(session, race.room, { ...settings, board }, clock())),
        ),
      );
    },

    "POST /races/:id/end": (request) =>
      write(request, async (session) => {
        const { race } = await enter(session, request, "host");
        return scheduleOf(endRace(session, race, clock()));
      }),

    "GET /races/:id": (request) =>
      database.read(async (session) => {
        const { race, player } = await enter(session, request, "member");
        const members = await readMembers(session, race.room);
        const { progress } = await readLines(session, race.id, player);
        const now = clock();
        return {
          ...(await describeRace(session, race, members, now)),
          now: formatInstant(now),
          progress,
        };
      }),

    "POST /races/:id/progress": (request, reply) =>
      receive(request, (arrival) => {
        const replayed = replayProgress(arrival, request.body);
        budgets.spend(reply, "play", growthBy(replayed));
        return progress.submit(replayed);
      }),

    "POST /races/:id/wins": (request) =>
      receive(request, (arrival) => {
        checkStarted(arrival);
        return wins.submit({
          ...arrival,
          ...checkSubmission(dealtPosition(arrival.race), request.body),
        });
      }),

    "GET /races/:id/moves/:player": (request) =>
      database.read(async (session) => {
        const { race } = await enter(session, request, "member");
        const player = Number(request.params.player);
        if (phaseOf(race, clock()) !== "over") {
          throw new ApiError("not_final", "The moves stay hidden until the race is over.");
        }
        if (!(await isMember(session, race.room, player))) throw unknownMember();
        const { win, progress } = await readLines(session, race.id, player);
        return win ?? progress;
      }),
  };
}
