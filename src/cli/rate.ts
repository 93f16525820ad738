import { Command } from "commander";
import { difficulty } from "../library/advice.ts";
import { STANDARD_RULES } from "../rules/variants.ts";
import { countDeals, isDealList, parseDealList } from "./deal-list.ts";
import { jsonOption, readGame } from "./input.ts";
import { type SearchFlags, searchLimits, withSearchOptions } from "./options.ts";
import { ExitStatus, plural, print } from "./output.ts";
import { ratingAsJson, ratingInWords } from "./rate-report.ts";
import { runList } from "./run-list.ts";

type Flags = SearchFlags & { readonly json?: true };

async function rateOne(argument: string, flags: Flags): Promise<void> {
  const { deal, position } = await readGame(argument, {});
  const rating = await difficulty(position, searchLimits(flags));
  if (rating.fewestCells === null) process.exitCode = ExitStatus.notWon;
  await print((flags.json ? ratingAsJson : ratingInWords)(deal, rating));
}

async function run(args: string[], flags: Flags): Promise<void> {
  if (!isDealList(args)) return rateOne(args[0] as string, flags);
  const list = parseDealList(args);
  const format = flags.json ? "json" : "words";
  const options = searchLimits(flags);
  const task = { command: "rate", rules: STANDARD_RULES, options, format } as const;
  const levels = { easy: 0, medium: 0, hard: 0, expert: 0, unwinnable: 0, unknown: 0 };
  let rated = 0;
  await runList(list, task, flags.jobs, ({ fewestCells, level }) => {
    rated++;
    levels[level]++;
    if (fewestCells === null) process.exitCode ??= ExitStatus.notWon;
  });
  if (flags.json || countDeals(list) === 1) return;
  const counts = Object.entries(levels).map(([level, count]) => `${count} ${level}`);
  await print(`\n${plural(rated, "deal")}: ${counts.join(", ")}\n`);
}

export const rateCommand: Command = withSearchOptions(new Command("rate"))
  .description("find the fewest free cells that win a deal, and so its level")
  .argument("<DEALS...>", "game numbers and ranges such as 1-100, or one board file, or -")
  .addOption(jsonOption())
  .action(run);
