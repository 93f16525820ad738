import { allGames, countGames } from "../../../game/record/queries.ts";
import {
  formatEntry,
  formatHeader,
  formatItem,
  MAX_RECORD_BYTES,
  type RecordContents,
  RecordFileError,
  RecordReader,
} from "../../../game/record/record-file.ts";
import type { Needs } from "../../app/services.ts";

type Parts = Needs<"record" | "progress" | "resets">;

/** Each is a few milliseconds of work, after which the page has its turn. */
const GAMES_AT_A_TIME = 100;
const BYTES_AT_A_TIME = 16_384;

/** Takes the share of the work that is done, from 0 to 1. */
type OnProgress = (done: number) => void;

/** The whole record as a file, and the number of games in it. */
export async function exportRecord(
  app: Parts,
  progress: OnProgress,
): Promise<{ readonly file: Blob; readonly count: number }> {
  const { database } = app.record;
  const items = app.progress.items();
  const total = await countGames(database);
  const parts: Blob[] = [];
  let count = 0;
  for await (const games of allGames(database, GAMES_AT_A_TIME)) {
    parts.push(new Blob(games.map(formatEntry)));
    count += games.length;
    progress(count / Math.max(count, total));
  }
  const lines = [formatHeader(count, items.length), ...parts, ...items.map(formatItem)];
  return { file: new Blob(lines, { type: "application/jsonl" }), count };
}

async function readRecord(file: Blob, progress: OnProgress): Promise<RecordContents> {
  if (file.size > MAX_RECORD_BYTES) {
    throw new RecordFileError({ code: "too_large", most: MAX_RECORD_BYTES / 1e6 });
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
  app: Parts,
  file: Blob,
  progress: OnProgress,
): Promise<{ readonly added: number; readonly known: number }> {
  const { record } = app;
  const { games, items } = await readRecord(file, (done) => progress(done / 2));
  app.progress.merge(items);
  // Games that the player brings back on purpose are not to be asked about.
  const [oldest] = [...games].sort((a, b) => a.endedAt - b.endedAt);
  if (oldest && app.resets.hasRemoved(oldest)) app.resets.settle();
  let added = 0;
  try {
    for (let start = 0; start < games.length; start += GAMES_AT_A_TIME) {
      added += await record.database.add(games.slice(start, start + GAMES_AT_A_TIME));
      progress((1 + start / games.length) / 2);
    }
  } finally {
    record.changed();
  }
  return { added, known: games.length - added };
}
