import { MeantPlayer } from "../../protocol/player.ts";
import { SyncAnswer, SyncRequest, SyncStatus } from "../../protocol/sync.ts";
import { markSync, setToken, tokenOf } from "../http/cookie.ts";
import { checkMeant, findPlayer, identify, requirePlayer } from "../players/players.ts";
import { packItem } from "../sync/items.ts";
import { exchange, readSyncStatus, switchOff, switchOn } from "../sync/sync.ts";
import { described, type Routes, visitorOf } from "./context.ts";

export const syncRoutes: Routes = async (api, { database, clock }) => {
  api.get(
    "/player/sync",
    { schema: described("Whether the record is kept here, and its size", SyncStatus) },
    async (request, reply) => {
      const status = await database.read(async (session) =>
        readSyncStatus(session, await findPlayer(session, tokenOf(request))),
      );
      markSync(reply, tokenOf(request), status.on, clock());
      return status;
    },
  );

  api.put(
    "/player/sync",
    { schema: described("Keep the record here", SyncStatus) },
    async (request, reply) => {
      const { token, status } = await database.write(async (session) => {
        const { token, player } = await identify(session, visitorOf(request, clock()));
        await switchOn(session, player);
        return { token, status: await readSyncStatus(session, player) };
      });
      setToken(reply, token);
      markSync(reply, token, true, clock());
      return status;
    },
  );

  api.delete(
    "/player/sync",
    {
      schema: {
        ...described("Stop keeping the record, and delete it", SyncStatus),
        querystring: MeantPlayer,
      },
    },
    async (request, reply) => {
      const status = await database.write(async (session) => {
        const player = await requirePlayer(session, tokenOf(request));
        checkMeant(player, request.query);
        await switchOff(session, player);
        return readSyncStatus(session, player);
      });
      markSync(reply, tokenOf(request), false, clock());
      return status;
    },
  );

  api.post(
    "/player/sync",
    {
      schema: {
        ...described("Send items, and get those that have changed", SyncAnswer),
        querystring: MeantPlayer,
        body: SyncRequest,
      },
      config: { weight: 3 },
    },
    async (request, reply) => {
      const items = request.body.items.map(packItem);
      const answer = await database[items.length > 0 ? "write" : "read"](async (session) => {
        const player = await requirePlayer(session, tokenOf(request));
        checkMeant(player, request.query);
        return exchange(session, player, request.body.cursor, items);
      });
      markSync(reply, tokenOf(request), true, clock());
      return answer;
    },
  );
};
