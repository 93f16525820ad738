// JSON Lines: a header, a line for each finished game, one for each item of progress, and then
// what the server holds of the player, which is there to be read and is not imported.
// So it can be read a little at a time.
import * as v from "valibot";
import { parseMoves } from "../../rules/notation.ts";
import { replay } from "../../rules/replay.ts";
import { dealtPosition } from "../origin.ts";
import { type DataFault, Format, faulty, isNewer, type Read } from "../storage/format.ts";
import { Count, canBeDealt } from "../storage/schemas.ts";
import { FINISHED_GAME, type FinishedGame } from "./finished.ts";
import { PROGRESS_ITEM, type ProgressItem } from "./progress.ts";

const MAX_RECORD_GAMES = 250_000;
export const MAX_RECORD_BYTES = 200_000_000;
/** Replaying a longer game in one go would hold up the page. */
const MAX_LINE_LENGTH = 500_000;

const FORMAT_NAME = "freecell-record";
const HeaderSchema = v.object({
  format: v.literal(FORMAT_NAME),
  games: Count,
  items: Count,
  server: Count,
});
type Header = v.InferOutput<typeof HeaderSchema>;
const HEADER = new Format(HeaderSchema, [
  (gamesOnly) => ({ ...gamesOnly, items: 0 }),
  (older) => ({ ...older, server: 0 }),
]);

export interface RecordContents {
  readonly games: FinishedGame[];
  readonly items: ProgressItem[];
}

export type RecordFileFault =
  | { readonly code: "empty" | "not_a_record" | "newer" }
  | { readonly code: "too_large" | "too_many_games"; readonly most: number }
  | { readonly code: "cut_short"; readonly found: number; readonly expected: number }
  | { readonly code: "extra_line" | "long_line"; readonly line: number }
  | { readonly code: "bad_line"; readonly line: number; readonly cause: DataFault };

export class RecordFileError extends Error {
  override name = "RecordFileError";
  readonly fault: RecordFileFault;

  constructor(fault: RecordFileFault) {
    super(JSON.stringify(fault));
    this.fault = fault;
  }
}

export const formatHeader = (games: number, items = 0, server = 0): string =>
  `${HEADER.write({ format: FORMAT_NAME, games, items, server })}\n`;

export const formatEntry = (game: FinishedGame): string => `${FINISHED_GAME.write(game)}\n`;

export const formatItem = (item: ProgressItem): string => `${PROGRESS_ITEM.write(item)}\n`;

/** A line for each field of the server's export, or for each entry of one that is a list. */
export const serverLines = (onServer: object): string[] =>
  Object.entries(onServer).flatMap(([server, field]) =>
    [field].flat().map((value) => `${JSON.stringify({ server, value })}\n`),
  );

function parseHeader(line: string): Header {
  const header = HEADER.parse(line);
  if (!header.ok) {
    const isOurs = isNewer(header) && line.includes(FORMAT_NAME);
    throw new RecordFileError({ code: isOurs ? "newer" : "not_a_record" });
  }
  if (Math.max(header.value.games, header.value.items) > MAX_RECORD_GAMES) {
    throw new RecordFileError({ code: "too_many_games", most: MAX_RECORD_GAMES });
  }
  return header.value;
}

/** Checks a game that came from outside, by replaying it. */
export function checkByReplay(read: Read<FinishedGame>): Read<FinishedGame> {
  if (!read.ok) return read;
  const game = read.value;
  if (!canBeDealt(game)) return faulty({ code: "bad_field", field: "origin" });
  const played = replay(dealtPosition(game), parseMoves(game.moves));
  if (played.status === "illegal") return faulty({ code: "bad_move", move: played.at });
  const checks = {
    moveCount: played.steps.length === game.moveCount,
    won: game.won === (played.status === "won"),
    timeMs: game.timeMs >= (game.times.at(-1) ?? 0),
  };
  const field = Object.entries(checks).find(([, holds]) => !holds)?.[0];
  return field ? faulty({ code: "bad_field", field }) : read;
}

/** Takes a file's text in pieces of any size. It throws a `RecordFileError` at the first fault. */
export class RecordReader {
  readonly #contents: RecordContents = { games: [], items: [] };
  #header: Header | undefined;
  #rest = "";
  #lineNumber = 0;
  #serverLines = 0;

  read(text: string): void {
    const lines = (this.#rest + text).split("\n");
    this.#rest = lines.pop() as string;
    for (const line of lines) this.#readLine(line);
    if (this.#rest.length > MAX_LINE_LENGTH) this.#readLine(this.#rest);
  }

  /** All that the file holds, once it is known to be whole. */
  end(): RecordContents {
    this.#readLine(this.#rest);
    if (!this.#header) throw new RecordFileError({ code: "empty" });
    const found = this.#contents.games.length + this.#contents.items.length;
    const expected = this.#header.games + this.#header.items;
    if (found < expected) throw new RecordFileError({ code: "cut_short", found, expected });
    return this.#contents;
  }

  #readLine(text: string): void {
    const line = ++this.#lineNumber;
    const { games, items } = this.#contents;
    const valueOrFault = <Value>(read: Read<Value>): Value => {
      if (!read.ok) throw new RecordFileError({ code: "bad_line", line, cause: read.fault });
      return read.value;
    };
    if (text.length <= MAX_LINE_LENGTH && !text.trim()) return;
    if (!this.#header) this.#header = parseHeader(text);
    else if (text.length > MAX_LINE_LENGTH) throw new RecordFileError({ code: "long_line", line });
    else if (games.length < this.#header.games) {
      games.push(valueOrFault(checkByReplay(FINISHED_GAME.parse(text))));
    } else if (items.length < this.#header.items)
      items.push(valueOrFault(PROGRESS_ITEM.parse(text)));
    else if (++this.#serverLines > this.#header.server)
      throw new RecordFileError({ code: "extra_line", line });
  }
}
