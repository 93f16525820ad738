import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InvalidArgumentError, Option } from "commander";
import { parseBoard } from "../rules/board.ts";
import { deal, parseDealNumber } from "../rules/deal.ts";
import { InputError, MAX_TEXT_LENGTH, TOO_LARGE } from "../rules/input.ts";
import { MAX_CELLS, type Position, withCells } from "../rules/position.ts";
import { parseSolutions } from "../rules/solutions.ts";

export interface Game {
  /** A board from a file has no number. */
  readonly deal?: number;
  readonly position: Position;
}

export interface WrittenGame extends Game {
  readonly words: readonly string[];
}

async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > MAX_TEXT_LENGTH) throw new InputError(TOO_LARGE);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Reads a file, or standard input for `-`, and puts its name in front of any fault. */
async function readWith<Result>(path: string, parse: (text: string) => Result): Promise<Result> {
  try {
    return parse(await readText(path));
  } catch (error) {
    const systemFault = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    const cause = error instanceof InputError ? error.message : systemFault;
    if (!cause) throw error;
    throw new InputError(
      `${path === "-" ? "standard input" : path.replace(/\p{Cc}/gu, "?")}: ${cause}`,
    );
  }
}

export async function readGame(argument: string, cells: number): Promise<Game> {
  if (/^#?\d[\d,]*$/.test(argument)) {
    const number = parseDealNumber(argument);
    return { deal: number, position: deal(number, cells) };
  }
  return { position: await readWith(argument, (text) => withCells(parseBoard(text), cells)) };
}

/** Pairs each solution in a file with its deal: the one given, or else that of its `#N` line. */
export async function readSolutions(
  dealArgument: string | undefined,
  path: string,
  cells: number,
): Promise<WrittenGame[]> {
  if (dealArgument === "-" && path === "-") {
    throw new InputError("The board and the solution cannot both come from standard input.");
  }
  const given = dealArgument === undefined ? undefined : await readGame(dealArgument, cells);
  return readWith(path, (text) => {
    const games = parseSolutions(text).flatMap(({ deal: number, words }): WrittenGame[] => {
      if (given) {
        const isForAnother = given.deal && number && given.deal !== number;
        return isForAnother ? [] : [{ ...given, words }];
      }
      if (number) return [{ deal: number, position: deal(number, cells), words }];
      throw new InputError(
        "A solution has no line such as #617 above it. Add one, or name the deal.",
      );
    });
    if (games.length === 0) throw new InputError(`None of its solutions is for #${given?.deal}.`);
    return games;
  });
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export const cellsOption = (): Option =>
  new Option("--cells <0-4>", "the number of free cells")
    .argParser(wholeNumber(0, MAX_CELLS))
    .default(MAX_CELLS);

export const jsonOption = (): Option => new Option("--json", "print one JSON object per line");
