import type { ProgressItem } from "../../../game/record/progress.ts";
import { allGames, countGames } from "../../../game/record/queries.ts";
import {
  formatEntry,
  formatHeader,
  formatItem,
  MAX_RECORD_BYTES,
  type RecordContents,
  RecordFileError,
  RecordReader,
  serverLines,
} from "../../../game/record/record-file.ts";
import { RESET_KIND } from "../../../game/record/resets.ts";
import type { Needs } from "../../app/services.ts";
import { unpack } from "./parcels.ts";

type Parts = Needs<"record" | "progress" | "resets">;

/** Each is a few milliseconds of work, after which the page has its turn. */
const GAMES_AT_A_TIME = 100;
const BYTES_AT_A_TIME = 16_384;

/** Takes the share of the work that is done, from 0 to 1. */
type OnProgress = (done: number) => void;

/** What a record holds, in the player's terms. */
export type Counts = Readonly<Record<"games" | "lessons" | "puzzles", number>>;

const PUZZLE_KINDS = ["puzzle-result", "puzzle-save", "puzzle-finish", "own-puzzle"];

export function countsOf(games: number, items: readonly ProgressItem[]): Counts {
  const count = (kinds: readonly string[]): number =>
    items.filter(({ kind, data }) => data && kinds.includes(kind)).length;
  return { games, lessons: count(["lesson"]), puzzles: count(PUZZLE_KINDS) };
}

/** The whole record as a file, with what the server holds of the player if that is given. */
export async function exportRecord(
  app: Parts,
  progress: OnProgress,
  onServer: object = {},
): Promise<{ readonly file: Blob; readonly counts: Counts }> {
  await app.record.storeWaiting();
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
  const server = serverLines(onServer);
  const header = formatHeader(count, items.length, server.length);
  const lines = [header, ...parts, ...items.map(formatItem), ...server];
  return { file: new Blob(lines, { type: "application/jsonl" }), counts: countsOf(count, items) };
}

const SERVER_EXPORT_START = /^\s*\{\s*"format":\s*1,\s*"player"/;

/** The server's own export has the record as it was synced. */
async function readServerExport(file: Blob): Promise<RecordContents> {
  const items: unknown = await new Response(file).json().then(
    (data) => data.items ?? [],
    () => undefined,
  );
  if (!Array.isArray(items) || items.includes(null)) {
    throw new RecordFileError({ code: "not_a_record" });
  }
  const contents = await unpack(items);
  if (contents === "newer") throw new RecordFileError({ code: "newer" });
  return contents;
}

async function readRecord(file: Blob, progress: OnProgress): Promise<RecordContents> {
  if (file.size > MAX_RECORD_BYTES) {
    throw new RecordFileError({ code: "too_large", most: MAX_RECORD_BYTES / 1e6 });
  }
  const [reader, decoder] = [new RecordReader(), new TextDecoder()];
  for (let start = 0; start < file.size; start += BYTES_AT_A_TIME) {
    const bytes = await file.slice(start, start + BYTES_AT_A_TIME).arrayBuffer();
    const text = decoder.decode(bytes, { stream: true });
    if (start === 0 && SERVER_EXPORT_START.test(text)) return readServerExport(file);
    reader.read(text);
    progress(start / file.size);
  }
  return reader.end();
}

/** Merges in another record, on the player's word, and gives the number of games that were new. */
export async function takeIn(
  app: Parts,
  { games, items }: RecordContents,
  progress: OnProgress = () => {},
): Promise<number> {
  const { record, resets } = app;
  // A reset holds only for the record in which it was made.
  app.progress.merge(items.filter(({ kind }) => kind !== RESET_KIND));
  // Games that the player brings back on purpose are not to be asked about.
  const [oldest] = [...games].sort((a, b) => a.endedAt - b.endedAt);
  if (oldest && resets.hasRemoved(oldest)) resets.settle();
  let added = 0;
  try {
    for (let start = 0; start < games.length; start += GAMES_AT_A_TIME) {
      added += await record.database.add(games.slice(start, start + GAMES_AT_A_TIME));
      progress(start / games.length);
    }
  } finally {
    record.changed();
  }
  return added;
}

/** Merges a file into the record. Nothing is stored unless every game in it is sound. */
export async function importRecord(
  app: Parts,
  file: Blob,
  progress: OnProgress,
): Promise<{ readonly added: Counts; readonly known: number }> {
  const contents = await readRecord(file, (done) => progress(done / 2));
  const nameOf = ({ kind, id }: ProgressItem): string => `${kind} ${id}`;
  const had = new Set(app.progress.items().map(nameOf));
  const games = await takeIn(app, contents, (done) => progress((1 + done) / 2));
  const newItems = contents.items.filter((item) => !had.has(nameOf(item)));
  return { added: countsOf(games, newItems), known: contents.games.length - games };
}
