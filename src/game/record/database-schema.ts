// The record's stores and indexes in IndexedDB, and the upgrades that lead to them.

import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";
import { makeRules } from "../../rules/variants.ts";
import { dealKey, tableKey } from "../origin.ts";
import type { FlatGame } from "../storage/schemas.ts";
import { FINISHED_GAME, type FinishedGame } from "./finished.ts";
import type { RecordSummary } from "./summary.ts";

/** The deal, then 1 for a win with hints, then moves and time: the lowest key of a deal is Best. */
type Rank = [deal: string, hinted: number, moveCount: number, timeMs: number];
type Moment = [table: string, endedAt: number, id: string];

/** Only wins have `rank` and `wonAt`, which keeps losses out of those indexes. */
export type GameRow = FlatGame<FinishedGame> & {
  readonly moment: Moment;
  readonly rank?: Rank;
  readonly wonAt?: Moment;
};

interface RecordSchema extends DBSchema {
  games: { key: string; value: GameRow; indexes: { rank: Rank; ended: Moment; won: Moment } };
  tallies: { key: string; value: RecordSummary };
  /** The revision of each game that the server may not have, by its id. */
  unsynced: { key: string; value: number };
}

export type Connection = IDBPDatabase<RecordSchema>;
type Upgrading = IDBPTransaction<RecordSchema, StoreNames<RecordSchema>[], "versionchange">;

const ROWS_PER_STEP = 1000;

/** Version 1 knew only FreeCell on eight columns, and filed a game under its number of cells. */
async function fileByTable(database: Connection, upgrading: Upgrading): Promise<void> {
  const games = upgrading.objectStore("games");
  games.deleteIndex("ended");
  let rows = await games.getAll(null, ROWS_PER_STEP);
  while (rows.length > 0) {
    const writes = rows.map((row) => {
      const moment: Moment = [`${row.cells}`, row.endedAt, row.id];
      return games.put({ ...row, moment, ...(row.won && { wonAt: moment }) });
    });
    await Promise.all(writes);
    rows = await games.getAll(IDBKeyRange.lowerBound(rows.at(-1)?.id, true), ROWS_PER_STEP);
  }
  games.createIndex("ended", "moment");
  const older = (await upgrading.objectStore("tallies").getAll()) as (RecordSummary & {
    cells: number;
  })[];
  database.deleteObjectStore("tallies");
  const tallies = database.createObjectStore("tallies", { keyPath: "table" });
  await Promise.all(
    older.map(({ cells, ...summary }) =>
      tallies.put({ ...summary, table: `${cells}`, rules: makeRules({ cells }) }),
    ),
  );
}

/** The first step makes version 1 of the database, and so on. Add to the list, and never change it. */
const UPGRADES: readonly ((database: Connection, upgrading: Upgrading) => unknown)[] = [
  (database) => {
    const games = database.createObjectStore("games", { keyPath: "id" });
    games.createIndex("rank", "rank");
    games.createIndex("ended", ["cells", "endedAt", "id"]);
    games.createIndex("won", "wonAt");
    database.createObjectStore("tallies", { keyPath: "cells" });
  },
  fileByTable,
  (database) => void database.createObjectStore("unsynced"),
];

export const momentOf = (game: FinishedGame): Moment => [
  tableKey(game.rules),
  game.endedAt,
  game.id,
];

export function toRow(game: FinishedGame): GameRow {
  const rank: Rank = [dealKey(game), Number(game.hinted), game.moveCount, game.timeMs];
  const moment = momentOf(game);
  const stored = FINISHED_GAME.stamp(game) as FlatGame<FinishedGame> & { version: number };
  return { ...stored, moment, ...(game.won && { rank, wonAt: moment }) };
}

export function connect(name: string): Promise<Connection> {
  return openDB<RecordSchema>(name, UPGRADES.length, {
    // A request that fails aborts the whole upgrade, and opening then reports it.
    async upgrade(database, oldVersion, _newVersion, upgrading) {
      for (const upgrade of UPGRADES.slice(oldVersion)) await upgrade(database, upgrading);
    },
    // A newer page in another tab is waiting to upgrade the database.
    blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
  });
}
