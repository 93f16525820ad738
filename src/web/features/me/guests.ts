// What was played in this browser while nobody was signed in joins a player only when they ask.
import { RecordDatabase } from "../../../game/record/database.ts";
import { Progress } from "../../../game/record/progress.ts";
import { allGames, countGames } from "../../../game/record/queries.ts";
import { Outbox, UNRECORDED } from "../../../game/storage/outbox.ts";
import { SavedGames } from "../../../game/storage/saved-games.ts";
import { SharedStore } from "../../../game/storage/shared-store.ts";
import { memoryStore } from "../../../game/storage/store.ts";
import type { Needs } from "../../app/services.ts";
import { platformOf } from "../../platform/owner.ts";
import { type Counts, countsOf, takeIn } from "./files.ts";

type Parts = Needs<"platform" | "owners" | "games" | "record" | "progress" | "resets" | "store">;

const GAMES_AT_A_TIME = 200;

function dataOf({ platform }: Parts, guest: string) {
  const { sharedStore, databaseName, now } = platformOf(platform.whole, guest);
  const tab = memoryStore();
  const shared = new SharedStore(sharedStore, tab);
  const saves = new SavedGames({ shared, tab, onFault: console.warn }, now);
  return {
    database: new RecordDatabase(databaseName),
    unrecorded: new Outbox(shared, UNRECORDED).list(),
    items: new Progress(shared, now).items(),
    unfinished: saves
      .list()
      .flatMap(({ id, begun, won, left }) => (begun && !won && !left && saves.read(id)) || []),
  };
}

/** Undefined if the guests have left nothing. */
export async function countGuestGames(app: Parts): Promise<Counts | undefined> {
  const guests = app.owners.otherGuests.map((guest) => dataOf(app, guest));
  let games = 0;
  for (const { database, unrecorded, unfinished } of guests) {
    games += (await countGames(database)) + unrecorded.length + unfinished.length;
  }
  const items = guests.flatMap((guest) => guest.items);
  const counts = countsOf(games, items);
  return Object.values(counts).some(Boolean) ? counts : undefined;
}

/** A guest's data is erased only once all of it is stored, so this can be run again. */
export async function addGuestGames(app: Parts): Promise<void> {
  for (const guest of app.owners.otherGuests) {
    const { database, unrecorded, items, unfinished } = dataOf(app, guest);
    await takeIn(app, { games: unrecorded, items });
    for await (const games of allGames(database, GAMES_AT_A_TIME)) {
      await takeIn(app, { games, items: [] });
    }
    for (const game of unfinished) app.games.setAside(game);
    if (!app.store.hasUnsaved && app.owners.checkOpen()) app.owners.erase(guest);
  }
}
