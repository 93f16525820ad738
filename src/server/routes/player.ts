import { Readable } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import sql from "sql-template-tag";
import { dayOf } from "../../game/daily/dates.ts";
import { newRecoveryCode } from "../../protocol/codes.ts";
import type { CurrentPlayer, MeantPlayer, RecoveryCode } from "../../protocol/player.ts";
import type { PLAYER_ROUTES } from "../../protocol/routes.ts";
import type { SqlSession } from "../db/session.ts";
import { addressOf } from "../http/address.ts";
import { clearToken, setToken, tokenOf } from "../http/cookie.ts";
import { Pacer } from "../http/pacer.ts";
import { Slots } from "../http/slots.ts";
import { exportPlayer } from "../players/export.ts";
import { parseName } from "../players/names.ts";
import {
  checkMeant,
  findPlayer,
  readPlayer,
  recover,
  rename,
  requirePlayer,
  setRecoveryCode,
  signOutDevices,
} from "../players/players.ts";
import { deletePlayer, readHistory } from "../players/records.ts";
import { hashOf } from "../players/secrets.ts";
import type { Context, Handlers } from "./context.ts";

type MeantRequest = FastifyRequest<{ Querystring: MeantPlayer }>;

export function playerHandlers({
  database,
  write,
  clock,
}: Context): Handlers<typeof PLAYER_ROUTES> {
  const exports = new Slots("exports", "A player", { each: 2, all: 64 });
  const exportsByAddress = new Slots("exports", "An address", { each: 32, all: 64 });
  const pacer = new Pacer();

  /** Does work that ends the caller's token. With none to end, there is nothing to do. */
  async function leave(
    request: MeantRequest,
    reply: FastifyReply,
    work: (session: SqlSession, player: number, token: string) => Promise<void>,
  ): Promise<CurrentPlayer> {
    const token = tokenOf(request);
    const ended = await write(request, async (session) => {
      const player = await findPlayer(session, token);
      if (player === undefined || token === undefined) return undefined;
      checkMeant(player, request.query);
      await work(session, player, token);
      return token;
    });
    if (ended) clearToken(reply, ended);
    return { player: null };
  }

  const keepCode = (request: MeantRequest, code: string): Promise<RecoveryCode> =>
    write(request, async (session) => {
      const player = await requirePlayer(session, tokenOf(request));
      checkMeant(player, request.query);
      await setRecoveryCode(session, player, code);
      return { code };
    });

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

    "DELETE /player": (request, reply) => leave(request, reply, deletePlayer),

    "POST /player/sign-out": (request, reply) =>
      leave(request, reply, (session, player, token) =>
        signOutDevices(session, player, sql`token_hash = ${hashOf(token)}`),
      ),

    "GET /player/history": (request) =>
      database.read(async (session) =>
        readHistory(session, await findPlayer(session, tokenOf(request)), dayOf(clock())),
      ),

    "GET /player/export": async (request, reply) => {
      const player = await database.read((session) => requirePlayer(session, tokenOf(request)));
      exports.hold(player, reply);
      exportsByAddress.hold(addressOf(request), reply);
      reply.header("content-disposition", 'attachment; filename="freecell-daily.json"');
      const pieces = exportPlayer(database, player, request.query.items !== "no");
      const json = Readable.from(pacer.pace(pieces), { objectMode: false });
      // The schema describes what the stream holds.
      return reply.type("application/json; charset=utf-8").send(json) as never;
    },

    "POST /player/recovery-code": (request) => keepCode(request, newRecoveryCode()),
    "PUT /player/recovery-code": (request) => keepCode(request, request.body.code),

    "POST /player/recover": async (request, reply) => {
      const old = tokenOf(request);
      const isOldOurs = (await database.read((session) => findPlayer(session, old))) !== undefined;
      const { player, token } = await write(request, async (session) => {
        const recovered = await recover(session, request.body.code, clock());
        return { token: recovered.token, player: await readPlayer(session, recovered.player) };
      });
      setToken(reply, token, isOldOurs ? old : token);
      return { player };
    },
  };
}
