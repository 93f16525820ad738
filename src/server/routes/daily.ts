import Type from "typebox";
import { addDays, dayOf, endOf, finalAt } from "../../game/daily/dates.ts";
import {
  Attempt,
  Day,
  DayBoard,
  DaySummary,
  Leaderboard,
  Today,
  TopWins,
  WinReceipt,
  WinSubmission,
} from "../../protocol/daily.ts";
import { ARCHIVE_DAYS } from "../../protocol/limits.ts";
import { ApiError, noPlayer, notStarted } from "../api-error.ts";
import { findAttempt, markAssisted, startAttempts } from "../daily/attempts.ts";
import { formatInstant, parseDay } from "../daily/calendar.ts";
import { type DailyDeal, readDeal } from "../daily/deals.ts";
import { parseCursor, readLeaderboard, readStanding, readTopWins } from "../daily/leaderboard.ts";
import { checkSubmission } from "../daily/verify.ts";
import { recordWins } from "../daily/wins.ts";
import { GroupCommit } from "../db/group-commit.ts";
import { setToken, tokenOf } from "../http/cookie.ts";
import { findPlayer, requirePlayer } from "../players/players.ts";
import { hashOf } from "../players/secrets.ts";
import { described, Nothing, type Routes, visitorOf } from "./context.ts";

const params = Type.Object({ date: Day });

export const dailyRoutes: Routes = async (api, { database, deals, finality, clock }) => {
  const starts = new GroupCommit(database, startAttempts);
  const wins = new GroupCommit(database, recordWins);

  async function archivedDeal(day: string): Promise<DailyDeal> {
    const isRecent = day >= addDays(dayOf(clock()), -ARCHIVE_DAYS);
    const deal = await (isRecent ? deals.ensure(day, "past") : deals.find(day));
    if (!deal) throw new ApiError("no_deal", `This server has no Daily for ${day}.`);
    return deal;
  }

  api.get(
    "/daily",
    { schema: described("Today's date, its end and the server's time", Today) },
    async () => {
      const now = clock();
      const date = dayOf(now);
      return { date, endsAt: formatInstant(endOf(date)), now: formatInstant(now) };
    },
  );

  api.post(
    "/daily/attempt",
    { schema: described("Start today's clock, and see the deal", Attempt) },
    async (request, reply) => {
      const date = dayOf(clock());
      const { board } = await deals.ensure(date, "current");
      const { token, startedAt } = await starts.submit({
        ...visitorOf(request, clock()),
        day: date,
      });
      setToken(reply, token);
      return { date, board, startedAt: formatInstant(startedAt) };
    },
  );

  api.post(
    "/daily/:date/wins",
    {
      schema: {
        ...described("Send a win to be replayed and ranked", WinReceipt),
        params,
        body: WinSubmission,
      },
    },
    async (request) => {
      const arrivedAt = clock();
      const day = parseDay(request.params.date, arrivedAt);
      const token = tokenOf(request);
      if (token === undefined) throw noPlayer();
      const deal = await deals.find(day);
      if (!deal) throw notStarted(day);
      const sender = { tokenHash: hashOf(token), day, arrivedAt, isLate: finality.isFinal(day) };
      return wins.submit({ ...sender, ...checkSubmission(deal.position, request.body) });
    },
  );

  api.post(
    "/daily/:date/help",
    {
      schema: {
        ...described("Say that help was taken: later wins are unranked", Nothing),
        params,
      },
    },
    async (request) => {
      const day = parseDay(request.params.date, clock());
      await database.write(async (session) =>
        markAssisted(session, await requirePlayer(session, tokenOf(request)), day, clock()),
      );
      return {};
    },
  );

  api.get(
    "/daily/:date",
    {
      schema: {
        ...described("Par, the histogram and the caller's own row", DaySummary),
        params,
      },
    },
    async (request) => {
      const date = parseDay(request.params.date, clock());
      const { deal, standing } = await database.read(async (session) => ({
        deal: await readDeal(session, date),
        standing: await readStanding(session, date, await findPlayer(session, tokenOf(request))),
      }));
      return {
        date,
        endsAt: formatInstant(endOf(date)),
        finalAt: formatInstant(finalAt(date)),
        final: finality.isFinal(date, deal),
        par: deal?.par_solution.split(" ").length ?? null,
        parProved: deal?.par_proved === 1,
        ...standing,
      };
    },
  );

  api.get(
    "/daily/:date/leaderboard",
    {
      schema: {
        ...described("One page of the day's ranking", Leaderboard),
        params,
        querystring: Type.Object({ after: Type.Optional(Type.String()) }),
      },
    },
    async (request) => {
      const day = parseDay(request.params.date, clock());
      const after = parseCursor(request.query.after);
      return database.read((session) => readLeaderboard(session, day, after));
    },
  );

  api.get(
    "/daily/:date/board",
    {
      schema: {
        ...described("A past day's deal, or today's after Start", DayBoard),
        params,
      },
    },
    async (request) => {
      const date = parseDay(request.params.date, clock());
      // Once a day is over nobody can start it, so its deal gives nobody a head start.
      if (clock() < endOf(date)) {
        const attempt = await database.read(async (session) =>
          findAttempt(session, await findPlayer(session, tokenOf(request)), date),
        );
        if (!attempt) throw notStarted(date);
      }
      return { date, board: (await archivedDeal(date)).board };
    },
  );

  api.get(
    "/daily/:date/top-wins",
    {
      schema: {
        ...described("The moves of the best wins, once the board is final", TopWins),
        params,
      },
      config: { weight: 10 },
    },
    async (request) => {
      const date = parseDay(request.params.date, clock());
      const stored = () => database.read((session) => readDeal(session, date));
      if (!finality.isFinal(date, await stored())) {
        throw new ApiError(
          "not_final",
          `The moves of ${date} stay hidden until its board is final.`,
        );
      }
      const { board } = await archivedDeal(date);
      const parSolution = (await stored())?.par_solution.split(" ") ?? [];
      const top = await database.read((session) => readTopWins(session, date));
      return { date, board, parSolution, wins: top };
    },
  );
};
