import sql, { type Sql } from "sql-template-tag";
import type { MeantPlayer, Player } from "../../protocol/player.ts";
import { ApiError, noPlayer } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { noteChangesAround } from "../rooms/changes.ts";
import { generateName, type NameLanguage } from "./generated-names.ts";
import { hashOf, hashOfRecoveryCode, newToken } from "./secrets.ts";

const MAX_DEVICES = 20;

/** The player of each token that has one. None of them can be deleted during this transaction. */
export async function playersOfTokens(
  session: SqlSession,
  tokens: readonly string[],
): Promise<Map<string, number>> {
  if (tokens.length === 0) return new Map();
  const byHash = new Map(tokens.map((token) => [hashOf(token), token]));
  const wanted = session.rows([...byHash.keys()].map((token_hash) => ({ token_hash })));
  const devices = sql`from devices where token_hash in (${wanted})`;
  session.keep("players", sql`id = any (array(select player ${devices}))`);
  const rows = await session.all<Row<"devices">>(sql`select token_hash, player ${devices}`);
  return new Map(rows.map(({ token_hash, player }) => [byHash.get(token_hash) as string, player]));
}

/** Selects the `player` of a token. */
export const playerOfToken = (token: string | undefined): Sql =>
  sql`select player from devices where token_hash = ${hashOf(token ?? "")}`;

/** In a write, it locks the player. */
export async function findPlayer(
  session: SqlSession,
  token: string | undefined,
): Promise<number | undefined> {
  if (token === undefined) return undefined;
  const own = playerOfToken(token);
  session.lock("players", sql`id = (${own})`);
  return (await session.first<{ player: number }>(own))?.player;
}

export async function requirePlayer(
  session: SqlSession,
  token: string | undefined,
): Promise<number> {
  const player = await findPlayer(session, token);
  if (player === undefined) throw noPlayer();
  return player;
}

export const otherPlayer = (): ApiError =>
  new ApiError("other_player", "This browser is now another player. Nothing was changed.");

export function checkMeant(player: number, meant: MeantPlayer): void {
  if (meant.player !== undefined && Number(meant.player) !== player) throw otherPlayer();
}

export interface Visitor {
  /** From the cookie, if there is one. */
  readonly token: string | undefined;
  readonly now: number;
  /** Of the name that a new player gets. */
  readonly language?: NameLanguage | undefined;
}

export interface Identity {
  readonly token: string;
  readonly player: number;
}

/** A new player for each, with a new token: one that we did not issue is never adopted. */
async function createPlayers(
  session: SqlSession,
  visitors: readonly Visitor[],
): Promise<Identity[]> {
  if (visitors.length === 0) return [];
  const names = session.rows(visitors.map(({ language }) => ({ name: generateName(language) })));
  const made = await session.all<{ id: number }>(
    sql`insert into players (name) ${names} returning id`,
  );
  const identities = made.map(({ id }) => ({ token: newToken(), player: id }));
  session.insert(
    "devices",
    identities.map(({ token, player }, index) => ({
      token_hash: hashOf(token),
      player,
      added_at: visitors[index]?.now,
    })),
  );
  return identities;
}

/** Each caller's player, which is made if need be. They are not locked, so none holds up the rest. */
export async function identifyAll(
  session: SqlSession,
  callers: readonly Visitor[],
): Promise<Identity[]> {
  const known = await playersOfTokens(
    session,
    callers.flatMap(({ token }) => token ?? []),
  );
  const strangers = callers.filter(({ token }) => !known.has(token ?? ""));
  const made = (await createPlayers(session, strangers)).values();
  return callers.map(({ token = "" }) => {
    const player = known.get(token);
    return player === undefined ? (made.next().value as Identity) : { token, player };
  });
}

/** The caller's player, locked, or a new one. */
export async function identify(session: SqlSession, visitor: Visitor): Promise<Identity> {
  const player = await findPlayer(session, visitor.token);
  if (player !== undefined) return { token: visitor.token as string, player };
  return (await createPlayers(session, [visitor]))[0] as Identity;
}

export async function readPlayer(session: SqlSession, id: number): Promise<Player> {
  const row = await session.first<Row<"players">>(sql`select * from players where id = ${id}`);
  if (!row) throw noPlayer();
  return {
    id,
    name: row.name,
    nameHidden: row.name_hidden === 1,
    hasRecoveryCode: row.recovery_hash !== null,
  };
}

export function rename(session: SqlSession, player: number, name: string): void {
  session.send(sql`update players set name = ${name} where id = ${player}`);
}

/** Only the hash is kept, so a code is shown once, and a new one ends the last. */
export async function setRecoveryCode(
  session: SqlSession,
  player: number,
  code: string,
): Promise<void> {
  const hash = hashOfRecoveryCode(code);
  const others = sql`select id from players where recovery_hash = ${hash} and id <> ${player}`;
  if (await session.first(others)) throw new ApiError("id_reused", "Choose a code at random.");
  session.send(sql`update players set recovery_hash = ${hash} where id = ${player}`);
}

/** Ends the tokens of those of a locked player's devices that meet a condition, and their streams. */
export async function signOutDevices(
  session: SqlSession,
  player: number,
  which: Sql,
): Promise<void> {
  const ended = await session.all(
    sql`delete from devices where player = ${player} and ${which} returning player`,
  );
  if (ended.length > 0) noteChangesAround(session, player);
}

/** Gives one more device a token for the code's player. The oldest beyond the limit loses its own. */
export async function recover(session: SqlSession, code: string, now: number): Promise<Identity> {
  const hasCode = sql`recovery_hash = ${hashOfRecoveryCode(code)}`;
  session.lock("players", hasCode);
  const owner = await session.first<{ id: number }>(sql`select id from players where ${hasCode}`);
  if (!owner) throw new ApiError("unknown_code", "No player has that recovery code.");
  const newest = sql`
    select token_hash from devices where player = ${owner.id}
    order by added_at desc limit ${MAX_DEVICES - 1}`;
  await signOutDevices(session, owner.id, sql`token_hash not in (${newest})`);
  const token = newToken();
  session.insert("devices", [{ token_hash: hashOf(token), player: owner.id, added_at: now }]);
  return { player: owner.id, token };
}
