// Finished games and items of progress, to and from the form in which the server keeps both.

import { FINISHED_GAME, type FinishedGame, revisionOf } from "../../../game/record/finished.ts";
import { PROGRESS_ITEM, type ProgressItem } from "../../../game/record/progress.ts";
import { checkByReplay, type RecordContents } from "../../../game/record/record-file.ts";
import { isNewer } from "../../../game/storage/format.ts";
import { flatGame } from "../../../game/storage/schemas.ts";
import { MAX_BODY_BYTES, MAX_ITEM_BYTES, MAX_ITEMS_IN_A_SYNC } from "../../../protocol/limits.ts";
import type { SyncItem } from "../../../protocol/sync.ts";

const GAME_KIND = "finished-game";
/** Leaves room for the cursor. */
const PARCEL_BYTES = MAX_BODY_BYTES - 1024;
/** A few milliseconds of replays, after which the page has its turn. */
const REPLAYS_AT_A_TIME = 25;

/** What one request settles. That includes what is too large ever to send. */
export interface Parcel extends RecordContents {
  readonly sent: SyncItem[];
  tooLarge: number;
}

const gameToSend = (game: FinishedGame): SyncItem => ({
  kind: GAME_KIND,
  id: game.id,
  version: FINISHED_GAME.version,
  revision: revisionOf(game),
  data: flatGame(game),
});

const itemToSend = (item: ProgressItem): SyncItem => ({ version: PROGRESS_ITEM.version, ...item });

/** As much as fits in one request. */
export function pack({ games, items }: RecordContents): Parcel {
  const parcel: Parcel = { games: [], items: [], sent: [], tooLarge: 0 };
  let room = PARCEL_BYTES;
  const settle = (item: SyncItem): boolean => {
    const bytes = new Blob([JSON.stringify(item), ","]).size;
    if (bytes > MAX_ITEM_BYTES) {
      parcel.tooLarge++;
      return true;
    }
    if (bytes > room || parcel.sent.length === MAX_ITEMS_IN_A_SYNC) return false;
    room -= bytes;
    parcel.sent.push(item);
    return true;
  };
  for (const item of items) if (settle(itemToSend(item))) parcel.items.push(item);
  for (const game of games) if (settle(gameToSend(game))) parcel.games.push(game);
  return parcel;
}

/** Replays every game, and leaves out what is unsound. Gives `newer` if a later release wrote any. */
export async function unpack(received: readonly SyncItem[]): Promise<RecordContents | "newer"> {
  const contents: RecordContents = { games: [], items: [] };
  for (const [index, item] of received.entries()) {
    if (index % REPLAYS_AT_A_TIME === REPLAYS_AT_A_TIME - 1) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    const read =
      item.kind === GAME_KIND
        ? checkByReplay(FINISHED_GAME.read({ ...(item.data as object), version: item.version }))
        : PROGRESS_ITEM.read(item);
    if (isNewer(read)) return "newer";
    if (!read.ok) console.warn("A synced item was left out.", item.kind, item.id, read.fault);
    else if ("kind" in read.value) contents.items.push(read.value);
    else contents.games.push(read.value);
  }
  return contents;
}
