import sql from "sql-template-tag";
import { MAX_ITEM_BYTES, MAX_ITEM_DEPTH } from "../../protocol/limits.ts";
import type { SyncItem } from "../../protocol/sync.ts";
import { ApiError } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { hashOf } from "../players/secrets.ts";

const PAGE_ITEMS = 500;
const PAGE_BYTES = 128 * 1024;

export type PackedItem = Omit<Row<"sync_items">, "player" | "change">;

export const kindAndId = ({ kind, id }: Pick<SyncItem, "kind" | "id">): string => `${kind} ${id}`;

const isDeeperThan = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1)));

/** JSON can spell a number that no double holds, and would write it back as null. */
const hasEndlessNumber = (value: unknown): boolean =>
  typeof value === "object" && value !== null
    ? Object.values(value).some(hasEndlessNumber)
    : typeof value === "number" && !Number.isFinite(value);

export function packItem({ kind, id, version, revision, data }: SyncItem): PackedItem {
  const refuse = (fault: string): ApiError =>
    new ApiError("bad_item", `The ${kind} item ${JSON.stringify(id)} is ${fault}.`);
  if (isDeeperThan(data, MAX_ITEM_DEPTH)) throw refuse(`nested more than ${MAX_ITEM_DEPTH} deep`);
  if (hasEndlessNumber(data)) throw refuse("holding a number that is too large to store");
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

/** A total order, so that the same copy is kept whichever arrives first. The page uses the same. */
export function supersedes(item: PackedItem, other: PackedItem): boolean {
  const lead = item.revision - other.revision || item.version - other.version;
  return lead === 0 ? item.digest !== other.digest && item.data > other.data : lead > 0;
}

/** The next page of a player's items, in the order in which they last changed. */
export function itemsAfter(
  session: SqlSession,
  player: number,
  change: number,
): Promise<Row<"sync_items">[]> {
  // `change > 0` is always true, but the index is open only to a query that says so.
  const later = sql`from sync_items where player = ${player} and change > ${change} and change > 0`;
  return session.all(sql`
    select * ${later} and change <= (
      select max(change) from (
        select change, sum(bytes) over (order by change) - bytes as bytes_before
        from (select change, bytes ${later} order by change limit ${PAGE_ITEMS}) sizes
      ) totals where bytes_before < ${PAGE_BYTES}
    ) order by change
  `);
}
