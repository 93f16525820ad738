// A cursor says how far a device has read, and in which history. A database that goes back to an
// earlier copy gives the same numbers to other changes, but through another run of the server.
import { randomInt } from "node:crypto";
import type { Row } from "../db/tables.ts";

/** A device that has been away for more runs than these starts again, which loses nothing. */
const WRITERS_KEPT = 64;
/** Stands for every run of the releases whose cursors named none. */
const UNNAMED = 0;

/** The runs that have written a player's items, each with its last change. The latest is last. */
type Writers = [run: number, lastChange: number][];

/** For an epoch, or a run of the server. */
export const randomMark = (): number => randomInt(1, 2 ** 47);

function writersOf({ writers, last_change }: Row<"syncs">): Writers {
  const known: Writers = JSON.parse(writers);
  return known.at(-1)?.[1] === last_change ? known : [...known, [UNNAMED, last_change]];
}

/** The `writers` that follow when this run has written up to `lastChange`. */
export function writersAfter(before: Row<"syncs">, run: number, lastChange: number): string {
  const others = writersOf(before).filter(([writer]) => writer !== run);
  return JSON.stringify([...others, [run, lastChange]].slice(-WRITERS_KEPT));
}

export const formatCursor = (sync: Row<"syncs">, seen: number): string =>
  [sync.player, sync.epoch, seen, ...(writersOf(sync).at(-1) ?? [])].join("-");

/** The last change that the device has seen, unless its cursor is not of this record's history. */
export function readCursor(sync: Row<"syncs">, cursor: string | undefined): number | undefined {
  if (!cursor || !/^\d{1,15}(?:-\d{1,15}){2,4}$/.test(cursor)) return undefined;
  const [player, epoch, seen = 0, run = UNNAMED, written = seen] = cursor.split("-").map(Number);
  const isKnown = writersOf(sync).some(([writer, last]) => writer === run && last >= written);
  const isOurs = player === sync.player && epoch === sync.epoch && isKnown && seen <= written;
  return isOurs ? seen : undefined;
}
