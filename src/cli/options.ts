import { type Command, InvalidArgumentError, Option } from "commander";
import { VARIANT_NAMES } from "../rules/variants.ts";
import { MEMORY_MB } from "../solver/budget.ts";
import type { SolveOptions } from "../solver/verdict.ts";
import { wholeNumber } from "./input.ts";

export interface SearchFlags {
  readonly timeLimit?: number;
  readonly memory?: number;
  readonly jobs?: number;
}

const MAX_JOBS = 256;

function seconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Use a number of seconds above 0, such as 0.5.");
}

/** Adds the flags that limit searches. */
export function withSearchOptions(command: Command): Command {
  return command
    .option("--time-limit <seconds>", "the most time for each deal", seconds)
    .option(
      "--memory <MB>",
      `the most memory for one search, up to ${MEMORY_MB.most} (default: ${MEMORY_MB.usual})`,
      wholeNumber(MEMORY_MB.least, MEMORY_MB.most),
    )
    .option("--jobs <count>", "threads for a list (default: all cores)", wholeNumber(1, MAX_JOBS));
}

export function searchLimits({ timeLimit, memory }: SearchFlags): SolveOptions {
  return { timeLimitMs: timeLimit && timeLimit * 1000, memoryMb: memory };
}

/** Adds the flags that choose a game. `makeRules(flags)` checks them and gives the rules. */
export function withRulesOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--variant <name>", "the game (default: freecell)").choices(VARIANT_NAMES),
    )
    .option("--columns <4-10>", "the number of columns (default: the game's own)")
    .option("--cells <0-8>", "the number of free cells (default: the game's own)");
}

export const databaseOption = (): Option =>
  new Option(
    "--database <FILE|URL>",
    "a SQLite file or a postgres:// URL (default: a file in your data folder)",
  ).env("DATABASE_URL");
