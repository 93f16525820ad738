import { InputError } from "../rules/input.ts";
import { parseMoves } from "../rules/notation.ts";
import { replay } from "../rules/replay.ts";
import { type FinishedGame, readFinished } from "./finished.ts";
import { dealtPosition } from "./origin.ts";
import { attempt, ensure, ensureVersion, isCount, parseFields } from "./stored.ts";

// JSON Lines: a header, then a finished game on each line, so it can be read a little at a time.

const FORMAT = "freecell-record";
const VERSION = 1;

export const MAX_RECORD_GAMES = 250_000;
export const MAX_RECORD_BYTES = 200_000_000;
/** Replaying a longer game in one go would hold up the page. */
const MAX_LINE_LENGTH = 500_000;

export const formatHeader = (games: number): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, games })}\n`;

export const formatEntry = (game: FinishedGame): string => `${JSON.stringify(game)}\n`;

function parseHeader(line: string): number {
  const fields = attempt(() => parseFields(line));
  if (fields instanceof InputError || fields.format !== FORMAT) {
    throw new InputError("it is not a FreeCell record");
  }
  ensureVersion(fields, "version", VERSION);
  ensure(isCount(fields.games), "games");
  if (fields.games > MAX_RECORD_GAMES) {
    throw new InputError(`a file holds up to ${MAX_RECORD_GAMES.toLocaleString("en")} games`);
  }
  return fields.games;
}

function parseEntry(line: string): FinishedGame {
  const game = readFinished(parseFields(line));
  const moves = parseMoves(game.moves);
  const played = replay(dealtPosition(game), moves);
  if (played.status === "illegal") throw new InputError(`move ${played.at} cannot be made`);
  ensure(played.steps.length === game.moveCount && moves.length === game.moveCount, "moveCount");
  ensure(game.won === (played.status === "won"), "won");
  ensure(game.timeMs >= (game.times.at(-1) ?? 0), "timeMs");
  return game;
}

/** Takes a file's text in pieces of any size, and checks every game by replaying it. */
export class RecordReader {
  readonly #games: FinishedGame[] = [];
  #expected: number | undefined;
  #rest = "";
  #lineNumber = 0;

  /** Throws an `InputError` that names the line at fault. */
  read(text: string): void {
    const lines = (this.#rest + text).split("\n");
    this.#rest = lines.pop() as string;
    for (const line of lines) this.#readLine(line);
    if (this.#rest.length > MAX_LINE_LENGTH) this.#readLine(this.#rest);
  }

  /** All the games, once the file is known to be whole. */
  end(): FinishedGame[] {
    this.#readLine(this.#rest);
    if (this.#expected === undefined) throw new InputError("it is empty");
    if (this.#games.length < this.#expected) {
      throw new InputError(`it ends after ${this.#games.length} of its ${this.#expected} games`);
    }
    return this.#games;
  }

  #readLine(line: string): void {
    this.#lineNumber++;
    if (line.length <= MAX_LINE_LENGTH && !line.trim()) return;
    if (this.#expected === undefined) {
      this.#expected = parseHeader(line);
      return;
    }
    try {
      if (line.length > MAX_LINE_LENGTH) throw new InputError("it is too long");
      if (this.#games.length === this.#expected) {
        throw new InputError("it is one game more than the first line counts");
      }
      this.#games.push(parseEntry(line));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`on line ${this.#lineNumber}, ${error.message}`);
    }
  }
}
