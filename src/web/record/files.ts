import type { FinishedGame } from "../../game/finished.ts";
import {
  formatEntry,
  formatHeader,
  MAX_RECORD_BYTES,
  RecordReader,
} from "../../game/record-file.ts";
import { InputError } from "../../rules/input.ts";
import { recordChanged } from "../state/record.ts";
import { storeGames } from "../storage/database.ts";
import { allGames } from "../storage/history.ts";

/** Each is a few milliseconds of work, after which the page has its turn. */
const GAMES_AT_A_TIME = 100;
const BYTES_AT_A_TIME = 16_384;

/** Takes the share of the work that is done, from 0 to 1. */
type Progress = (done: number) => void;

/** Hands the whole record to the browser as a download, and gives the number of games in it. */
export async function exportRecord(total: number, progress: Progress): Promise<number> {
  const parts: Blob[] = [];
  let count = 0;
  for await (const games of allGames(GAMES_AT_A_TIME)) {
    parts.push(new Blob(games.map(formatEntry)));
    count += games.length;
    progress(count / Math.max(count, total));
  }
  const file = new Blob([formatHeader(count), ...parts], { type: "application/jsonl" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `freecell-record-${new Date().toISOString().slice(0, 10)}.jsonl`;
  link.click();
  // Safari asks the player first, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 120_000);
  return count;
}

async function readRecord(file: Blob, progress: Progress): Promise<FinishedGame[]> {
  if (file.size > MAX_RECORD_BYTES) {
    throw new InputError(`it is larger than ${MAX_RECORD_BYTES / 1e6} MB`);
  }
  const [reader, decoder] = [new RecordReader(), new TextDecoder()];
  for (let start = 0; start < file.size; start += BYTES_AT_A_TIME) {
    const bytes = await file.slice(start, start + BYTES_AT_A_TIME).arrayBuffer();
    reader.read(decoder.decode(bytes, { stream: true }));
    progress(start / file.size);
  }
  return reader.end();
}

/** Merges a file into the record. Nothing is stored unless every game in it is sound. */
export async function importRecord(
  file: Blob,
  progress: Progress,
): Promise<{ readonly added: number; readonly known: number }> {
  const games = await readRecord(file, (done) => progress(done / 2));
  let added = 0;
  try {
    for (let start = 0; start < games.length; start += GAMES_AT_A_TIME) {
      added += await storeGames(games.slice(start, start + GAMES_AT_A_TIME));
      progress((1 + start / games.length) / 2);
    }
  } finally {
    recordChanged();
  }
  return { added, known: games.length - added };
}
