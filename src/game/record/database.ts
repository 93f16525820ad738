import { type Deal, dealKey, tableKey } from "../origin.ts";
import type { Connection, GameRow } from "./database-schema.ts";
import { connect, toRow } from "./database-schema.ts";
import { endingOf, FINISHED_GAME, type FinishedGame, revisionOf } from "./finished.ts";
import { emptySummary, withGames } from "./summary.ts";

/** The games of these rows, upgraded. One that a newer release wrote is passed over. */
export function fromRows(rows: readonly (GameRow | undefined)[]): FinishedGame[] {
  return rows.flatMap((row) => {
    const read = FINISHED_GAME.read(row);
    return read.ok ? [read.value] : [];
  });
}

/** The record of finished games, in IndexedDB. */
export class RecordDatabase {
  readonly #name: string;
  #connection: Promise<Connection> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  /** Safari drops connections without notice, so a failure gets one more try on a new one. */
  async use<T>(work: (database: Connection) => Promise<T>): Promise<T> {
    try {
      this.#connection ??= connect(this.#name);
      return await work(await this.#connection);
    } catch {
      this.#connection = connect(this.#name);
      return work(await this.#connection);
    }
  }

  /** Gives the number of games that were new. */
  add(games: readonly FinishedGame[]): Promise<number> {
    return this.use((database) => addGames(database, games));
  }

  async get(id: string): Promise<FinishedGame | undefined> {
    return fromRows([await this.use((database) => database.get("games", id))])[0];
  }

  /** A deal's wins, the best first. */
  async winsOn(deal: Deal, count?: number): Promise<FinishedGame[]> {
    const range = (): IDBKeyRange => IDBKeyRange.bound([dealKey(deal)], [dealKey(deal), 2]);
    return fromRows(
      await this.use((database) => database.getAllFromIndex("games", "rank", range(), count)),
    );
  }
}

/** Two tabs can win one game in two ways, and the later win then needs an id of its own. */
function apartFrom(known: GameRow | FinishedGame | undefined, game: FinishedGame): FinishedGame {
  const isOtherWin = known?.won && game.won && endingOf(known) !== endingOf(game);
  return isOtherWin ? { ...game, id: `${game.id.slice(0, 40)}-${endingOf(game)}` } : game;
}

/**
 * Adds games and their totals, all or none, and gives the number that were new. A game is there
 * once, by its id: a win replaces a loss, and nothing else is replaced.
 */
async function addGames(database: Connection, games: readonly FinishedGame[]): Promise<number> {
  const work = database.transaction(["games", "tallies", "unsynced"], "readwrite", {
    durability: "strict",
  });
  const [rows, summaries] = [work.objectStore("games"), work.objectStore("tallies")];
  const write = async (): Promise<number> => {
    const found = await Promise.all(games.map(({ id }) => rows.get(id)));
    const stored = new Map(found.flatMap((row) => (row ? [[row.id, row]] : [])));
    const added = new Map<string, FinishedGame>();
    for (const offered of games) {
      const game = apartFrom(added.get(offered.id) ?? stored.get(offered.id), offered);
      const known =
        added.get(game.id) ?? (game === offered ? stored.get(game.id) : await rows.get(game.id));
      if (!known || (game.won && !known.won)) added.set(game.id, game);
    }
    const replaced = fromRows([...added.keys()].map((id) => stored.get(id)));
    await Promise.all([...added.values()].map((game) => rows.put(toRow(game))));
    await Promise.all(
      [...added.values()].map((game) =>
        work.objectStore("unsynced").put(revisionOf(game), game.id),
      ),
    );
    const tables = new Map(
      [...added.values(), ...replaced].map((game) => [tableKey(game.rules), game]),
    );
    for (const [table, sample] of tables) {
      const ofKind = (game: FinishedGame): boolean => tableKey(game.rules) === table;
      const summary = (await summaries.get(table)) ?? emptySummary(sample.rules);
      await summaries.put(
        withGames(summary, [...added.values()].filter(ofKind), replaced.filter(ofKind)),
      );
    }
    return added.size;
  };
  return (await Promise.all([write(), work.done]))[0];
}
