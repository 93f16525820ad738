import { Command, Option } from "commander";
import { rulesOf } from "../rules/position.ts";
import { makeRules, type RulesRequest } from "../rules/variants.ts";
import { solve } from "../solver/solve.ts";
import type { SolveOptions } from "../solver/verdict.ts";
import { isDealList, parseDealList } from "./deal-list.ts";
import { jsonOption, readGame } from "./input.ts";
import { type SearchFlags, searchLimits, withRulesOptions, withSearchOptions } from "./options.ts";
import { ExitStatus, print } from "./output.ts";
import { runList } from "./run-list.ts";
import { verdictInFull, verdictsAsJson } from "./solve-report.ts";
import { SolveSummary } from "./solve-summary.ts";

interface Flags extends SearchFlags, RulesRequest {
  readonly best?: true;
  readonly shortest?: true;
  readonly summary?: true;
  readonly json?: true;
}

async function solveList(args: string[], options: SolveOptions, flags: Flags): Promise<void> {
  const started = performance.now();
  const summary = new SolveSummary();
  const format = flags.summary ? "none" : flags.json ? "json" : "words";
  const task = { command: "solve", rules: makeRules(flags), options, format } as const;
  await runList(parseDealList(args), task, flags.jobs, (solved) => summary.add(solved));
  if (summary.verdicts.unknown > 0) process.exitCode ??= ExitStatus.notWon;
  if (format === "json") return;
  const seconds = (performance.now() - started) / 1000;
  await print(
    flags.json ? summary.asJson() : (flags.summary ? "" : "\n") + summary.inWords(seconds),
  );
}

async function run(args: string[], flags: Flags): Promise<void> {
  const effort = flags.shortest ? "shortest" : flags.best ? "par" : "quick";
  const options = { ...searchLimits(flags), effort } as const;
  if (flags.summary || isDealList(args)) return solveList(args, options, flags);
  const game = await readGame(args[0] as string, flags);
  const verdict = await solve(game.position, options);
  if (verdict.status === "unknown") process.exitCode = ExitStatus.notWon;
  await print(
    flags.json
      ? verdictsAsJson(rulesOf(game.position))(game.deal ?? game.position, verdict)
      : verdictInFull(game, verdict),
  );
}

const command = new Command("solve")
  .description("find a win, or prove that there is none")
  .argument("<DEALS...>", "game numbers and ranges such as 1-100, or one board file, or -")
  .option("--best", "find par; with --time-limit, the shortest win in that time")
  .addOption(
    new Option("--shortest", "find a win and prove that none is shorter").conflicts("best"),
  );

export const solveCommand: Command = withRulesOptions(withSearchOptions(command))
  .option("--summary", "print only the summary of a list of deals")
  .addOption(jsonOption())
  .action(run);
