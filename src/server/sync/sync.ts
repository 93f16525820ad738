import sql from "sql-template-tag";
import { ITEM_OVERHEAD_BYTES, MAX_SYNCED_BYTES, MAX_SYNCED_ITEMS } from "../../protocol/limits.ts";
import type { SyncAnswer, SyncStatus } from "../../protocol/sync.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { formatCursor, randomMark, readCursor, writersAfter } from "./cursor.ts";
import { itemsAfter, kindAndId, type PackedItem, supersedes, unpackItem } from "./items.ts";

/** What a device sends in one exchange. */
export interface Delivery {
  readonly player: number;
  readonly cursor: string | undefined;
  readonly items: readonly PackedItem[];
  /** This run of the server. */
  readonly run: number;
  /** Hears by how many bytes the database is about to grow, and throws to refuse that. */
  readonly onGrowth: (bytes: number) => void;
}

const findSync = (session: SqlSession, player: number): Promise<Row<"syncs"> | undefined> =>
  session.first(sql`select * from syncs where player = ${player}`);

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

export function switchOn(session: SqlSession, player: number): void {
  session.insert("syncs", [{ player, epoch: randomMark() }], sql`on conflict do nothing`);
}

export function switchOff(session: SqlSession, player: number): void {
  session.send(sql`delete from syncs where player = ${player}`);
}

/** After a restore, devices may hold what the backup lacks, so every cursor must start again. */
export function voidCursors(session: SqlSession): void {
  session.send(sql`update syncs set epoch = ${randomMark()}`);
}

/** The sent items that supersede what is stored, and what is stored in their place. */
async function chooseWinners(
  session: SqlSession,
  { player, items: sent }: Delivery,
): Promise<{ item: PackedItem; stored: PackedItem | undefined }[]> {
  if (sent.length === 0) return [];
  // A tie is broken by comparing texts, for which a stored one need be read only past the sent one.
  const longest = new Map(
    sent.toSorted((a, b) => a.bytes - b.bytes).map((item) => [kindAndId(item), item]),
  );
  const keys = [...longest.values()].map(({ kind, id, bytes }) => ({ player, kind, id, bytes }));
  const rows = await session.all<PackedItem>(sql`
    select s.kind, s.id, s.version, s.revision, s.digest, s.bytes,
      substr(s.data, 1, cast(c.bytes + 1 as integer)) as data
    from (${session.rows(keys)}) c
    left join sync_items s on s.player = c.player and s.kind = c.kind and s.id = c.id
  `);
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
  delivery: Delivery,
): Promise<Row<"syncs">> {
  const { player } = sync;
  const winners = await chooseWinners(session, delivery);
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
  delivery.onGrowth(bytes - sync.bytes + (items - sync.items) * ITEM_OVERHEAD_BYTES);
  session.insert(
    "sync_items",
    rows,
    sql`on conflict (player, kind, id) do update set change = excluded.change,
      version = excluded.version, revision = excluded.revision, digest = excluded.digest,
      bytes = excluded.bytes, data = excluded.data`,
  );
  const writers = writersAfter(sync, delivery.run, last_change);
  session.send(sql`
    update syncs set items = ${items}, bytes = ${bytes}, last_change = ${last_change}, writers = ${writers}
    where player = ${player}
  `);
  return { ...sync, items, bytes, last_change, writers };
}

/** Writes only if items are sent, and then under the player's lock, which numbers them in order. */
export async function exchange(session: SqlSession, delivery: Delivery): Promise<SyncAnswer> {
  const { player, items: sent } = delivery;
  const before = await findSync(session, player);
  if (!before) throw new ApiError("sync_off", "This player's record is not kept on the server.");
  const seen = readCursor(before, delivery.cursor);

  const after = await merge(session, before, delivery);
  const { last_change } = after;
  const page = await itemsAfter(session, player, seen ?? 0);
  const reached = page.at(-1)?.change ?? last_change;
  const own = new Map(sent.map((item) => [kindAndId(item), item]));
  const news = page.filter((row) => {
    const copy = own.get(kindAndId(row));
    return !copy || supersedes(row, copy);
  });
  return {
    items: news.map(unpackItem),
    cursor: formatCursor(after, reached),
    more: reached < last_change,
    reset: seen === undefined,
  };
}
