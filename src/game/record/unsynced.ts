// The record notes each game that it takes in, and the note goes once the server has that game.

import { fromRows, type RecordDatabase } from "./database.ts";
import { type FinishedGame, revisionOf } from "./finished.ts";
import { allGames } from "./queries.ts";

const GAMES_AT_A_TIME = 200;

/** Notes on games that have gone, or that a newer release wrote, are dropped on the way. */
export function nextUnsent(record: RecordDatabase, count: number): Promise<FinishedGame[]> {
  return record.use(async (database) => {
    for (;;) {
      const work = database.transaction(["games", "unsynced"], "readwrite");
      const notes = work.objectStore("unsynced");
      const read = async (): Promise<FinishedGame[] | undefined> => {
        const ids = await notes.getAllKeys(null, count);
        const games = fromRows(
          await Promise.all(ids.map((id) => work.objectStore("games").get(id))),
        );
        const found = new Set(games.map(({ id }) => id));
        await Promise.all(ids.filter((id) => !found.has(id)).map((id) => notes.delete(id)));
        return games.length === 0 && ids.length > 0 ? undefined : games;
      };
      const [games] = await Promise.all([read(), work.done]);
      if (games) return games;
    }
  });
}

/** A loss that has become a win meanwhile stays unsent. */
export function markSent(record: RecordDatabase, games: readonly FinishedGame[]): Promise<void> {
  return record.use(async (database) => {
    const { store, done } = database.transaction("unsynced", "readwrite");
    const mark = async (game: FinishedGame): Promise<void> => {
      const noted = await store.get(game.id);
      if (noted !== undefined && noted <= revisionOf(game)) await store.delete(game.id);
    };
    await Promise.all([...games.map(mark), done]);
  });
}

export async function markAllUnsent(record: RecordDatabase): Promise<void> {
  for await (const games of allGames(record, GAMES_AT_A_TIME)) {
    await record.use(async (database) => {
      const { store, done } = database.transaction("unsynced", "readwrite");
      await Promise.all([...games.map((game) => store.put(revisionOf(game), game.id)), done]);
    });
  }
}
