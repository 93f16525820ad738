// Changes to the record other than adding games. Only later screens make them.
import { tableKey } from "../origin.ts";
import { type Breakdown, emptyBreakdown, recounted } from "./breakdown.ts";
import { fromRows, type RecordDatabase } from "./database.ts";
import type { FinishedGame } from "./finished.ts";
import { allGames, summaries } from "./queries.ts";
import { emptySummary, type RecordSummary, withGames } from "./summary.ts";

const GAMES_AT_A_TIME = 200;

const isSameHistory = (a: RecordSummary, b: RecordSummary): boolean =>
  a.history.length === b.history.length && a.history.every((entry, at) => entry === b.history[at]);

/**
 * Gives a whole breakdown to each summary from an earlier release, and says whether any lacked one.
 * It reads a little at a time and holds no lock, so it starts again if a game is added meanwhile.
 */
export async function completeSummaries(record: RecordDatabase): Promise<boolean> {
  const lacking = (await summaries(record)).filter(({ breakdown }) => !breakdown?.unaided);
  if (lacking.length === 0) return false;
  const breakdowns = new Map<RecordSummary, Breakdown>();
  for await (const games of allGames(record, GAMES_AT_A_TIME)) {
    for (const summary of lacking) {
      const own = games.filter((game) => tableKey(game.rules) === summary.table);
      breakdowns.set(summary, recounted(breakdowns.get(summary) ?? emptyBreakdown(), own));
    }
  }
  await record.use(async (database) => {
    const { store, done } = database.transaction("tallies", "readwrite");
    const complete = async (read: RecordSummary): Promise<void> => {
      const stored = await store.get(read.table);
      if (!stored || stored.breakdown?.unaided || !isSameHistory(stored, read)) return;
      await store.put({ ...stored, breakdown: breakdowns.get(read) ?? emptyBreakdown() });
    };
    await Promise.all([...lacking.map(complete), done]);
  });
  await completeSummaries(record);
  return true;
}

/** Gives games their levels, by id, and moves them to those groups of their summaries. */
export function storeLevels(
  record: RecordDatabase,
  levels: ReadonlyMap<string, NonNullable<FinishedGame["level"]>>,
): Promise<void> {
  return record.use(async (database) => {
    const work = database.transaction(["games", "tallies"], "readwrite");
    const [rows, tallies] = [work.objectStore("games"), work.objectStore("tallies")];
    const write = async (): Promise<void> => {
      const changed = new Map<string, RecordSummary>();
      for (const [id, level] of levels) {
        const row = await rows.get(id);
        const [game] = fromRows([row]);
        const summary =
          game && (changed.get(tableKey(game.rules)) ?? (await tallies.get(tableKey(game.rules))));
        if (!row || !game || game.level || !summary?.breakdown) continue;
        await rows.put({ ...row, level });
        const breakdown = recounted(summary.breakdown, [{ ...game, level }], [game]);
        changed.set(summary.table, { ...summary, breakdown });
      }
      for (const summary of changed.values()) await tallies.put(summary);
    };
    await Promise.all([write(), work.done]);
  });
}

/** Removes the games that had ended by a time, all or none. */
export function removeGames(record: RecordDatabase, until: number): Promise<void> {
  return record.use(async (database) => {
    const work = database.transaction(["games", "tallies"], "readwrite", { durability: "strict" });
    const [rows, tallies] = [work.objectStore("games"), work.objectStore("tallies")];
    // Clearing the store and putting back the few later games is far quicker than deleting rows.
    const write = async (): Promise<void> => {
      const all = await tallies.getAll();
      const later = await Promise.all(
        all.map(({ table }) =>
          rows.index("ended").getAll(IDBKeyRange.bound([table, until + 1], [table, Infinity])),
        ),
      );
      await Promise.all([rows.clear(), tallies.clear()]);
      for (const [at, { rules }] of all.entries()) {
        const kept = later[at] ?? [];
        await Promise.all(kept.map((row) => rows.put(row)));
        if (kept.length > 0) await tallies.put(withGames(emptySummary(rules), fromRows(kept)));
      }
    };
    await Promise.all([write(), work.done]);
  });
}
