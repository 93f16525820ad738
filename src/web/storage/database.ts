import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { FinishedGame } from "../../game/finished.ts";
import { type Deal, dealKey } from "../../game/origin.ts";

/** The deal, then 1 for a win with hints, then moves and time: the lowest key of a deal is Best. */
type Rank = [deal: string, hinted: number, moveCount: number, timeMs: number];

interface RecordSchema extends DBSchema {
  games: {
    key: string;
    /** Only wins have a rank, which keeps losses out of its index. */
    value: FinishedGame & { readonly rank?: Rank };
    indexes: { rank: Rank; endedAt: number };
  };
}

export type Database = IDBPDatabase<RecordSchema>;

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  return openDB<RecordSchema>("freecell", 1, {
    upgrade(database) {
      const games = database.createObjectStore("games", { keyPath: "id" });
      games.createIndex("rank", "rank");
      games.createIndex("endedAt", "endedAt");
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

/** Adds games all or none. A game is there once, by its id, and nothing replaces a win. */
export function storeGames(games: readonly FinishedGame[]): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("games", "readwrite", { durability: "strict" });
    const put = async (game: FinishedGame): Promise<void> => {
      if ((await store.get(game.id))?.won) return;
      const rank: Rank = [dealKey(game), Number(game.hinted), game.moveCount, game.timeMs];
      await store.put(game.won ? { ...game, rank } : game);
    };
    await Promise.all([...games.map(put), done]);
  });
}

export function storedBest(deal: Deal): Promise<FinishedGame | undefined> {
  const key = dealKey(deal);
  return withDatabase((database) =>
    database.getFromIndex("games", "rank", IDBKeyRange.bound([key], [key, 2])),
  );
}
