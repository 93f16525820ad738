// The reads of the record's screen. Each costs the same however many games there are.
import type { FinishedGame } from "../../game/finished.ts";
import type { Tally } from "../../game/tally.ts";
import { momentOf, type StoredGame, withDatabase } from "./database.ts";

export const storedTallies = (): Promise<Tally[]> =>
  withDatabase((database) => database.getAll("tallies"));

export const storedGame = (id: string): Promise<FinishedGame | undefined> =>
  withDatabase((database) => database.get("games", id));

/** The latest games, or wins, with this many cells that ended before a given one. Newest first. */
export function latestGames(
  index: "ended" | "won",
  cells: number,
  count: number,
  before?: FinishedGame,
): Promise<FinishedGame[]> {
  const range = IDBKeyRange.bound([cells], before ? momentOf(before) : [cells + 1], false, true);
  return withDatabase(async (database) => {
    const games: FinishedGame[] = [];
    const { store } = database.transaction("games");
    for await (const { value } of store.index(index).iterate(range, "prev")) {
      if (games.push(value) === count) break;
    }
    return games;
  });
}

/** Every game, some at a time, without the keys that only the database needs. */
export async function* allGames(batch: number): AsyncGenerator<FinishedGame[]> {
  for (let after = ""; ; ) {
    const range = IDBKeyRange.lowerBound(after, true);
    const games = await withDatabase((database) => database.getAll("games", range, batch));
    if (games.length === 0) return;
    after = (games.at(-1) as StoredGame).id;
    yield games.map(({ rank, wonAt, ...game }) => game);
  }
}

export function storePar(id: string, par: number): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("games", "readwrite");
    const write = async (): Promise<unknown> => {
      const game = await store.get(id);
      return game && store.put({ ...game, par });
    };
    await Promise.all([write(), done]);
  });
}
