import { randomInt } from "node:crypto";
import { sql } from "kysely";
import { MAX_SYNCED_BYTES, MAX_SYNCED_ITEMS } from "../../protocol/limits.ts";
import type { SyncAnswer, SyncStatus } from "../../protocol/sync.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import {
  type ItemStamp,
  itemsAfter,
  kindAndId,
  type PackedItem,
  supersedes,
  unpackItem,
} from "./items.ts";

const newEpoch = (): number => randomInt(2 ** 47);

const findSync = ({ query }: SqlSession, player: number): Promise<Row<"syncs"> | undefined> =>
  query.selectFrom("syncs").selectAll().where("player", "=", player).executeTakeFirst();

export async function readSyncStatus(
  session: SqlSession,
  player: number | undefined,
): Promise<SyncStatus> {
  const sync = player === undefined ? undefined : await findSync(session, player);
  return {
    player: player ?? null,
    on: sync !== undefined,
    items: sync?.items ?? 0,
    bytes: sync?.bytes ?? 0,
  };
}

export async function switchOn(session: SqlSession, player: number): Promise<void> {
  await session.insert("syncs", [{ player, epoch: newEpoch() }], "on conflict do nothing");
}

export async function switchOff({ query }: SqlSession, player: number): Promise<void> {
  await query.deleteFrom("syncs").where("player", "=", player).execute();
}

/** After a restore, devices may hold what the backup lacks, so every cursor must start again. */
export async function voidCursors({ query }: SqlSession): Promise<void> {
  await query.updateTable("syncs").set({ epoch: newEpoch() }).execute();
}

/** The sent items that supersede what is stored, and what is stored in their place. */
async function chooseWinners(
  session: SqlSession,
  player: number,
  sent: readonly PackedItem[],
): Promise<{ item: PackedItem; stored: ItemStamp | undefined }[]> {
  if (sent.length === 0) return [];
  const { rows } = await sql<ItemStamp>`
    select s.kind, s.id, s.version, s.revision, s.digest, s.bytes
    from (${session.rows(sent.map(({ kind, id }) => ({ player, kind, id })))}) c
    left join sync_items s on s.player = c.player and s.kind = c.kind and s.id = c.id
  `.execute(session.query);
  const stored = new Map(rows.filter(({ id }) => id !== null).map((row) => [kindAndId(row), row]));
  const winners = new Map<string, PackedItem>();
  for (const item of sent) {
    const holder = winners.get(kindAndId(item)) ?? stored.get(kindAndId(item));
    if (!holder || supersedes(item, holder)) winners.set(kindAndId(item), item);
  }
  return [...winners].map(([key, item]) => ({ item, stored: stored.get(key) }));
}

/** Gives the totals that follow. */
async function merge(
  session: SqlSession,
  sync: Row<"syncs">,
  sent: readonly PackedItem[],
): Promise<Row<"syncs">> {
  const { player } = sync;
  const winners = await chooseWinners(session, player, sent);
  if (winners.length === 0) return sync;
  let { items, bytes, last_change } = sync;
  const rows = winners.map(({ item, stored }) => {
    items += stored ? 0 : 1;
    bytes += item.bytes - (stored?.bytes ?? 0);
    return { player, change: ++last_change, ...item };
  });
  if (items > MAX_SYNCED_ITEMS || bytes > MAX_SYNCED_BYTES) {
    const most = `${MAX_SYNCED_ITEMS.toLocaleString("en")} items and ${MAX_SYNCED_BYTES / 2 ** 20} MB`;
    throw new ApiError("sync_full", `The server keeps up to ${most} for a player.`);
  }
  await session.insert(
    "sync_items",
    rows,
    `on conflict (player, kind, id) do update set change = excluded.change,
      version = excluded.version, revision = excluded.revision, digest = excluded.digest,
      bytes = excluded.bytes, data = excluded.data`,
  );
  const totals = { items, bytes, last_change };
  await session.query.updateTable("syncs").set(totals).where("player", "=", player).execute();
  return { ...sync, ...totals };
}

/** Writes only if items are sent. */
export async function exchange(
  session: SqlSession,
  player: number,
  cursor: string | undefined,
  sent: readonly PackedItem[],
): Promise<SyncAnswer> {
  const before = await findSync(session, player);
  if (!before) throw new ApiError("sync_off", "This player's record is not kept on the server.");
  const [, owner, change] = /^(\d+-\d+-)(\d{1,15})$/.exec(cursor ?? "") ?? [];
  const prefix = `${player}-${before.epoch}-`;
  const reset = owner !== prefix || Number(change) > before.last_change;
  const seen = reset ? 0 : Number(change);

  const { last_change } = await merge(session, before, sent);
  const page = await itemsAfter(session, player, seen);
  const reached = page.at(-1)?.change ?? last_change;
  const own = new Map(sent.map((item) => [kindAndId(item), item]));
  const news = page.filter((row) => {
    const copy = own.get(kindAndId(row));
    return !copy || supersedes(row, copy);
  });
  return {
    items: news.map(unpackItem),
    cursor: prefix + reached,
    more: reached < last_change,
    reset,
  };
}
