import { createReadStream } from "node:fs";
import { InvalidArgumentError, Option } from "commander";
import { deal, parseDealNumber } from "../rules/deal.ts";
import { InputError, MAX_TEXT_LENGTH, TOO_LARGE } from "../rules/input.ts";
import type { DealtGame } from "../rules/link.ts";
import { isSamePosition, rulesOf } from "../rules/position.ts";
import { textError } from "../rules/text/english.ts";
import { dealtGame, parseGame, underRulesOf } from "../rules/text/played.ts";
import { GAME_START, GameReader, type WrittenGame } from "../rules/text/read.ts";
import { makeRules, type RulesRequest, statedRules, unusualRules } from "../rules/variants.ts";
import { systemFault } from "./output.ts";

export type Game = DealtGame;
export type Solution = Game & Pick<WrittenGame, "words" | "unsolved">;

/** The text of a file, or of standard input for `-`, as it arrives. */
async function* textOf(path: string): AsyncGenerator<string> {
  // Solving numbered deals reads no file, and starts sooner without the decoder.
  const { decodeChunks } = await import("../rules/text/decode.ts");
  yield* decodeChunks(path === "-" ? process.stdin : createReadStream(path));
}

function withinLimit(text: string): string {
  if (text.length > MAX_TEXT_LENGTH) throw new InputError(TOO_LARGE);
  return text;
}

/** The games in a file as they arrive. The limit of size is for each game, so a list has none. */
async function* gamesIn(path: string, rules: RulesRequest): AsyncGenerator<WrittenGame> {
  const reader = new GameReader(rules);
  let unread = "";
  for await (const text of textOf(path)) {
    const lines = withinLimit(unread + text).split("\n");
    const cut = lines.slice(0, -1).findLastIndex((line) => GAME_START.test(line));
    if (cut > 0) yield* reader.read(`${lines.splice(0, cut).join("\n")}\n`, false);
    unread = lines.join("\n");
  }
  yield* reader.read(unread, true);
}

/** Puts a file's name in front of a fault in it. */
function inFile(path: string, error: unknown): unknown {
  const cause = error instanceof InputError ? error.message : systemFault(error);
  const name = path === "-" ? "standard input" : path.replace(/\p{Cc}/gu, "?");
  return cause ? new InputError(`${name}: ${cause}`) : error;
}

/** The flags that choose a game, without the others. */
const rulesIn = ({ variant, columns, cells }: RulesRequest): RulesRequest =>
  statedRules({ variant, columns, cells });

/** Reads a whole file with `parse`. Flags overrule the rules that it states. */
export async function parseFile<Parsed>(
  path: string,
  flags: RulesRequest,
  parse: (text: string, rules: RulesRequest) => Parsed,
): Promise<Parsed> {
  try {
    let whole = "";
    for await (const text of textOf(path)) whole = withinLimit(whole + text);
    return parse(whole, rulesIn(flags));
  } catch (error) {
    throw inFile(path, error);
  }
}

/** A game number, or a file with one game in it. */
export async function readGame(argument: string, flags: RulesRequest): Promise<Game> {
  if (/^#?\d[\d,]*$/.test(argument)) {
    const number = parseDealNumber(argument);
    return { deal: number, position: deal(number, makeRules(flags)) };
  }
  return parseFile(argument, flags, parseGame);
}

/** The game that a solution is for, unless that is another than the one given. */
function gameOf(written: WrittenGame, given?: Game): Game | undefined {
  if (given) {
    const game = underRulesOf(written, given);
    const isAnother = written.board
      ? !isSamePosition(written.board, game.position)
      : written.deal && given.deal && written.deal !== given.deal;
    return isAnother ? undefined : game;
  }
  const game = dealtGame(written);
  if (game) return game;
  throw new InputError("A solution has no line such as #617 above it. Add one, or name the deal.");
}

async function* solutionsIn(
  path: string,
  rules: RulesRequest,
  given?: Game,
): AsyncGenerator<Solution> {
  let isEmpty = true;
  for await (const written of gamesIn(path, rules)) {
    const { words, unsolved } = written;
    const game = unsolved && !given ? dealtGame(written) : gameOf(written, given);
    if (!game) continue;
    isEmpty = false;
    yield { deal: game.deal, position: game.position, words, unsolved };
  }
  if (!isEmpty) return;
  if (!given) throw textError({ code: "no_moves" });
  throw new InputError(
    `None of its solutions is for ${given.deal ? `#${given.deal}` : "that board"}.`,
  );
}

/** The solutions in a file, one at a time, each with its deal: the one given, or else its own. */
export async function* readSolutions(
  dealArgument: string | undefined,
  path: string,
  flags: RulesRequest,
): AsyncGenerator<Solution> {
  if (dealArgument === "-" && path === "-") {
    throw new InputError("The board and the solution cannot both come from standard input.");
  }
  const given = dealArgument === undefined ? undefined : await readGame(dealArgument, flags);
  // A board's own file may state rules that the solution's does not.
  const rules = { ...(given && unusualRules(rulesOf(given.position))), ...rulesIn(flags) };
  try {
    yield* solutionsIn(path, rules, given);
  } catch (error) {
    throw inFile(path, error);
  }
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export const jsonOption = (): Option => new Option("--json", "print one JSON object per line");
