import type { SYNC_ROUTES } from "../../protocol/routes.ts";
import type { SqlSession } from "../db/session.ts";
import { markSync, setToken, tokenOf } from "../http/cookie.ts";
import { checkMeant, findPlayer, identify, requirePlayer } from "../players/players.ts";
import { randomMark } from "../sync/cursor.ts";
import { packItem } from "../sync/items.ts";
import { exchange, readSyncStatus, switchOff, switchOn } from "../sync/sync.ts";
import { type Context, type Handlers, visitorOf } from "./context.ts";

export function syncHandlers({
  database,
  write,
  budgets,
  clock,
}: Context): Handlers<typeof SYNC_ROUTES> {
  const run = randomMark();

  return {
    "GET /player/sync": async (request, reply) => {
      const status = await database.read(async (session) =>
        readSyncStatus(session, await findPlayer(session, tokenOf(request))),
      );
      markSync(reply, tokenOf(request), status.on, clock());
      return status;
    },

    "PUT /player/sync": async (request, reply) => {
      const { token, status } = await write(request, async (session) => {
        const { token, player } = await identify(session, visitorOf(request, clock()));
        switchOn(session, player);
        // A newcomer has no record to read, which saves a round trip.
        const isNew = token !== tokenOf(request);
        const status = isNew
          ? { player, on: true, items: 0, bytes: 0 }
          : await readSyncStatus(session, player);
        return { token, status };
      });
      setToken(reply, token);
      markSync(reply, token, true, clock());
      return status;
    },

    "DELETE /player/sync": async (request, reply) => {
      const status = await write(request, async (session) => {
        const player = await requirePlayer(session, tokenOf(request));
        checkMeant(player, request.query);
        switchOff(session, player);
        return readSyncStatus(session, player);
      });
      markSync(reply, tokenOf(request), false, clock());
      return status;
    },

    "POST /player/sync": async (request, reply) => {
      const items = request.body.items.map(packItem);
      const onGrowth = (bytes: number): void => budgets.spend(reply, "sync", bytes);
      const work = async (session: SqlSession) => {
        const player = await requirePlayer(session, tokenOf(request));
        checkMeant(player, request.query);
        return exchange(session, { player, cursor: request.body.cursor, items, run, onGrowth });
      };
      const answer = await (items.length > 0 ? write(request, work) : database.read(work));
      markSync(reply, tokenOf(request), true, clock());
      return answer;
    },
  };
}
