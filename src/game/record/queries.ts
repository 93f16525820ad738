// What only later screens ask of the record. Each read costs the same however many games there are.

import { fromRows, type RecordDatabase } from "./database.ts";
import { type GameRow, momentOf } from "./database-schema.ts";
import type { FinishedGame } from "./finished.ts";
import type { RecordSummary } from "./summary.ts";

export const summaries = (record: RecordDatabase): Promise<RecordSummary[]> =>
  record.use((database) => database.getAll("tallies"));

export const countGames = async (record: RecordDatabase): Promise<number> =>
  (await summaries(record)).reduce((sum, { history }) => sum + history.length, 0);

export interface GamesWanted {
  readonly index: "ended" | "won";
  /** The `tableKey` of their rules. */
  readonly table: string;
  readonly count: number;
  /** Only games that ended before this one. */
  readonly before?: FinishedGame | undefined;
}

/** The latest games, or wins, newest first. */
export function latestGames(record: RecordDatabase, wanted: GamesWanted): Promise<FinishedGame[]> {
  const { index, table, count, before } = wanted;
  return record.use(async (database) => {
    const range = IDBKeyRange.bound(
      [table],
      before ? momentOf(before) : [table, Infinity],
      false,
      true,
    );
    const rows: GameRow[] = [];
    const { store } = database.transaction("games");
    for await (const { value } of store.index(index).iterate(range, "prev")) {
      if (rows.push(value) === count) break;
    }
    return fromRows(rows);
  });
}

/** Every game, some at a time. */
export async function* allGames(
  record: RecordDatabase,
  batch: number,
): AsyncGenerator<FinishedGame[]> {
  for (let after = ""; ; ) {
    const range = IDBKeyRange.lowerBound(after, true);
    const rows = await record.use((database) => database.getAll("games", range, batch));
    if (rows.length === 0) return;
    after = (rows.at(-1) as GameRow).id;
    yield fromRows(rows);
  }
}

export function storePar(
  record: RecordDatabase,
  id: string,
  par: Pick<FinishedGame, "par" | "parProved">,
): Promise<void> {
  return record.use(async (database) => {
    const { store, done } = database.transaction("games", "readwrite");
    const write = async (): Promise<unknown> => {
      const row = await store.get(id);
      return row && store.put({ ...row, ...par });
    };
    await Promise.all([write(), done]);
  });
}
