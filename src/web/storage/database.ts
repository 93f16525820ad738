import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { FinishedGame } from "../../game/finished.ts";
import { type Deal, dealKey } from "../../game/origin.ts";
import { emptyTally, type Tally, withGames } from "../../game/tally.ts";

/** The deal, then 1 for a win with hints, then moves and time: the lowest key of a deal is Best. */
type Rank = [deal: string, hinted: number, moveCount: number, timeMs: number];
type Moment = [cells: number, endedAt: number, id: string];

/** Only wins have these keys, which keeps losses out of their indexes. */
export type StoredGame = FinishedGame & { readonly rank?: Rank; readonly wonAt?: Moment };

interface RecordSchema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { rank: Rank; ended: Moment; won: Moment } };
  tallies: { key: number; value: Tally };
}

export type Database = IDBPDatabase<RecordSchema>;

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  return openDB<RecordSchema>("freecell", 1, {
    upgrade(database) {
      const games = database.createObjectStore("games", { keyPath: "id" });
      games.createIndex("rank", "rank");
      games.createIndex("ended", ["cells", "endedAt", "id"]);
      games.createIndex("won", "wonAt");
      database.createObjectStore("tallies", { keyPath: "cells" });
    },
    // A newer page in another tab is waiting to upgrade the database.
    blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
  });
}

/** Safari drops connections without notice, so a failure gets one more try on a new one. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  try {
    connection ??= connect();
    return await work(await connection);
  } catch {
    connection = connect();
    return work(await connection);
  }
}

export const momentOf = ({ cells, endedAt, id }: FinishedGame): Moment => [cells, endedAt, id];

function withKeys(game: FinishedGame): StoredGame {
  const rank: Rank = [dealKey(game), Number(game.hinted), game.moveCount, game.timeMs];
  return game.won ? { ...game, rank, wonAt: momentOf(game) } : game;
}

/**
 * Adds games and their totals, all or none, and gives the number that were new. A game is there
 * once, by its id: a win replaces a loss, and nothing else is replaced.
 */
export function storeGames(games: readonly FinishedGame[]): Promise<number> {
  const winsLast = [...games].sort((a, b) => Number(a.won) - Number(b.won));
  const distinct = [...new Map(winsLast.map((game) => [game.id, game])).values()];
  return withDatabase(async (database) => {
    const work = database.transaction(["games", "tallies"], "readwrite", { durability: "strict" });
    const [store, tallies] = [work.objectStore("games"), work.objectStore("tallies")];
    const write = async (): Promise<number> => {
      const known = await Promise.all(distinct.map(({ id }) => store.get(id)));
      const added = distinct.filter(({ won }, at) => !known[at] || (won && !known[at].won));
      const replaced = distinct.flatMap(({ won }, at) =>
        won && known[at] && !known[at].won ? [known[at]] : [],
      );
      await Promise.all(added.map((game) => store.put(withKeys(game))));
      for (const cells of new Set([...added, ...replaced].map((game) => game.cells))) {
        const ofKind = (game: FinishedGame): boolean => game.cells === cells;
        const tally = (await tallies.get(cells)) ?? emptyTally(cells);
        await tallies.put(withGames(tally, added.filter(ofKind), replaced.filter(ofKind)));
      }
      return added.length;
    };
    return (await Promise.all([write(), work.done]))[0];
  });
}

export function storedBest(deal: Deal): Promise<FinishedGame | undefined> {
  const key = dealKey(deal);
  return withDatabase((database) =>
    database.getFromIndex("games", "rank", IDBKeyRange.bound([key], [key, 2])),
  );
}
