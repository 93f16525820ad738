import { Readable } from "node:stream";
import { dayOf } from "../../game/daily/dates.ts";
import type { PLAYER_ROUTES } from "../../protocol/routes.ts";
import { addressOf } from "../http/address.ts";
import { clearToken, setToken, tokenOf } from "../http/cookie.ts";
import { Pacer } from "../http/pacer.ts";
import { Slots } from "../http/slots.ts";
import { exportPlayer } from "../players/export.ts";
import { parseName } from "../players/names.ts";
import {
  checkMeant,
  findPlayer,
  issueRecoveryCode,
  readPlayer,
  recover,
  rename,
  requirePlayer,
} from "../players/players.ts";
import { deletePlayer, readHistory } from "../players/records.ts";
import type { Context, Handlers } from "./context.ts";

export function playerHandlers({
  database,
  write,
  clock,
}: Context): Handlers<typeof PLAYER_ROUTES> {
  const exports = new Slots("exports", "A player", { each: 2, all: 64 });
  const exportsByAddress = new Slots("exports", "An address", { each: 32, all: 64 });
  const pacer = new Pacer();

  return {
    "GET /player": (request) =>
      database.read(async (session) => {
        const player = await findPlayer(session, tokenOf(request));
        return { player: player === undefined ? null : await readPlayer(session, player) };
      }),

    "PATCH /player": async (request) => {
      const name = parseName(request.body.name);
      return write(request, async (session) => {
        const player = await requirePlayer(session, tokenOf(request));
        checkMeant(player, request.query);
        rename(session, player, name);
        return { player: await readPlayer(session, player) };
      });
    },

    "DELETE /player": async (request, reply) => {
      await write(request, async (session) => {
        const player = await findPlayer(session, tokenOf(request));
        if (player === undefined) return;
        checkMeant(player, request.query);
        await deletePlayer(session, player);
      });
      clearToken(reply);
      return { player: null };
    },

    "GET /player/history": (request) =>
      database.read(async (session) =>
        readHistory(session, await findPlayer(session, tokenOf(request)), dayOf(clock())),
      ),

    "GET /player/export": async (request, reply) => {
      const player = await database.read((session) => requirePlayer(session, tokenOf(request)));
      exports.hold(player, reply);
      exportsByAddress.hold(addressOf(request), reply);
      reply.header("content-disposition", 'attachment; filename="freecell-daily.json"');
      const json = Readable.from(pacer.pace(exportPlayer(database, player)), { objectMode: false });
      // The schema describes what the stream holds.
      return reply.type("application/json; charset=utf-8").send(json) as never;
    },

    "POST /player/recovery-code": (request) =>
      write(request, async (session) => ({
        code: issueRecoveryCode(session, await requirePlayer(session, tokenOf(request))),
      })),

    "POST /player/recover": async (request, reply) => {
      const { player, token } = await write(request, async (session) => {
        const recovered = await recover(session, request.body.code, clock());
        return { token: recovered.token, player: await readPlayer(session, recovered.player) };
      });
      setToken(reply, token);
      return { player };
    },
  };
}
