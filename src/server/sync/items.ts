import { sql } from "kysely";
import { MAX_ITEM_BYTES, MAX_ITEM_DEPTH } from "../../protocol/limits.ts";
import type { SyncItem } from "../../protocol/sync.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { hashOf } from "../players/secrets.ts";

const PAGE_ITEMS = 500;
const PAGE_BYTES = 128 * 1024;

export type PackedItem = Omit<Row<"sync_items">, "player" | "change">;
export type ItemStamp = Omit<PackedItem, "data">;

export const kindAndId = ({ kind, id }: Pick<SyncItem, "kind" | "id">): string => `${kind} ${id}`;

const isDeeperThan = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1)));

export function packItem({ kind, id, version, revision, data }: SyncItem): PackedItem {
  const refuse = (fault: string): ApiError =>
    new ApiError("bad_item", `The ${kind} item ${JSON.stringify(id)} is ${fault}.`);
  if (isDeeperThan(data, MAX_ITEM_DEPTH)) throw refuse(`nested more than ${MAX_ITEM_DEPTH} deep`);
  const json = JSON.stringify(data);
  const bytes = Buffer.byteLength(json);
  if (bytes > MAX_ITEM_BYTES) throw refuse(`larger than ${MAX_ITEM_BYTES / 1024} KB`);
  return { kind, id, version, revision, bytes, digest: hashOf(json), data: json };
}

export const unpackItem = ({ kind, id, version, revision, data }: PackedItem): SyncItem => ({
  kind,
  id,
  version,
  revision,
  data: JSON.parse(data),
});

/** A total order, so that the same copy is kept whichever arrives first. */
export function supersedes(item: ItemStamp, other: ItemStamp): boolean {
  const lead = item.revision - other.revision || item.version - other.version;
  return lead === 0 ? item.digest > other.digest : lead > 0;
}

/** The next page of a player's items, in the order in which they last changed. */
export async function itemsAfter(
  { query }: SqlSession,
  player: number,
  change: number,
): Promise<Row<"sync_items">[]> {
  const later = query
    .selectFrom("sync_items")
    .where("player", "=", player)
    .where("change", ">", change)
    // Always true, but the index is open only to a query that says so.
    .where(sql<boolean>`change > 0`)
    .orderBy("change");
  const sizes = await later.select(["change", "bytes"]).limit(PAGE_ITEMS).execute();
  let [last, total] = [change, 0];
  for (const size of sizes) {
    if (total >= PAGE_BYTES) break;
    last = size.change;
    total += size.bytes;
  }
  return last === change ? [] : later.selectAll().where("change", "<=", last).execute();
}
