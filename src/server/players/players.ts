import { sql } from "kysely";
import type { MeantPlayer, Player } from "../../protocol/player.ts";
import { ApiError, noPlayer } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { generateName, type NameLanguage } from "./generated-names.ts";
import { hashOf, hashOfRecoveryCode, newRecoveryCode, newToken } from "./secrets.ts";

const MAX_DEVICES = 20;

/** The player of each token that has one. */
async function playersOf(
  session: SqlSession,
  tokens: readonly string[],
): Promise<Map<string, number>> {
  if (tokens.length === 0) return new Map();
  const byHash = new Map(tokens.map((token) => [hashOf(token), token]));
  const wanted = session.rows([...byHash.keys()].map((token_hash) => ({ token_hash })));
  const { rows } = await sql<{ token_hash: string; player: number }>`
    select token_hash, player from devices where token_hash in (${wanted})
  `.execute(session.query);
  return new Map(rows.map(({ token_hash, player }) => [byHash.get(token_hash) as string, player]));
}

export async function findPlayer(
  { query }: SqlSession,
  token: string | undefined,
): Promise<number | undefined> {
  if (token === undefined) return undefined;
  const device = await query
    .selectFrom("devices")
    .select("player")
    .where("token_hash", "=", hashOf(token))
    .executeTakeFirst();
  return device?.player;
}

export async function requirePlayer(
  session: SqlSession,
  token: string | undefined,
): Promise<number> {
  const player = await findPlayer(session, token);
  if (player === undefined) throw noPlayer();
  return player;
}

export function checkMeant(player: number, meant: MeantPlayer): void {
  if (meant.player === undefined || Number(meant.player) === player) return;
  throw new ApiError("other_player", "This browser is now another player. Nothing was changed.");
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

/** Each caller's player, which is made if need be. A token that we did not issue is never adopted. */
export async function identifyAll(
  session: SqlSession,
  callers: readonly Visitor[],
): Promise<Identity[]> {
  const known = await playersOf(
    session,
    callers.flatMap(({ token }) => token ?? []),
  );
  const strangers = callers.filter(({ token }) => !known.has(token ?? ""));
  const names = strangers.map(({ language }) => ({ name: generateName(language) }));
  const made = await session.insert<"players", { id: number }>("players", names, "returning id");
  const devices: Row<"devices">[] = [];
  const identities = callers.map(({ token = "", now }) => {
    const player = known.get(token);
    if (player !== undefined) return { token, player };
    const identity = { token: newToken(), player: made[devices.length]?.id as number };
    devices.push({ token_hash: hashOf(identity.token), player: identity.player, added_at: now });
    return identity;
  });
  await session.insert("devices", devices);
  return identities;
}

export async function identify(session: SqlSession, visitor: Visitor): Promise<Identity> {
  return (await identifyAll(session, [visitor]))[0] as Identity;
}

export async function readPlayer({ query }: SqlSession, id: number): Promise<Player> {
  const row = await query
    .selectFrom("players")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return {
    id,
    name: row.name,
    nameHidden: row.name_hidden === 1,
    hasRecoveryCode: row.recovery_hash !== null,
  };
}

export async function rename({ query }: SqlSession, player: number, name: string): Promise<void> {
  await query.updateTable("players").set({ name }).where("id", "=", player).execute();
}

/** Only the hash is kept, so a code is shown once, and a new one ends the last. */
export async function issueRecoveryCode({ query }: SqlSession, player: number): Promise<string> {
  const code = newRecoveryCode();
  await query
    .updateTable("players")
    .set({ recovery_hash: hashOfRecoveryCode(code) })
    .where("id", "=", player)
    .execute();
  return code;
}

/** Gives one more device a token for the code's player. The oldest beyond the limit loses its own. */
export async function recover(
  { query }: SqlSession,
  code: string,
  now: number,
): Promise<{ player: number; token: string }> {
  const owner = await query
    .selectFrom("players")
    .select("id")
    .where("recovery_hash", "=", hashOfRecoveryCode(code))
    .executeTakeFirst();
  if (!owner) throw new ApiError("unknown_code", "No player has that recovery code.");
  const newest = query
    .selectFrom("devices")
    .select("token_hash")
    .where("player", "=", owner.id)
    .orderBy("added_at", "desc")
    .limit(MAX_DEVICES - 1);
  await query
    .deleteFrom("devices")
    .where("player", "=", owner.id)
    .where("token_hash", "not in", newest)
    .execute();
  const token = newToken();
  await query
    .insertInto("devices")
    .values({ token_hash: hashOf(token), player: owner.id, added_at: now })
    .execute();
  return { player: owner.id, token };
}
