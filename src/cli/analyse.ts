import { Command } from "commander";
import { describeStep } from "../rules/describe.ts";
import { formatMove, formatMoves } from "../rules/notation.ts";
import { play, type Step, settle } from "../rules/play.ts";
import type { RulesRequest } from "../rules/variants.ts";
import { analyse } from "../solver/analysis.ts";
import { type Analysis, type Outlook, winOf } from "../solver/analysis-result.ts";
import { type Game, jsonOption, readGame } from "./input.ts";
import { type SearchFlags, searchLimits, withRulesOptions, withSearchOptions } from "./options.ts";
import { ExitStatus, gameFields, jsonLine, plural, print, titleOf } from "./output.ts";

const figures = (outlook: Outlook): object =>
  outlook.status === "solved"
    ? { status: outlook.status, moves: outlook.win.length, proved: outlook.proved }
    : { status: outlook.status };

function asJson(game: Game, analysis: Analysis): string {
  const win = winOf(analysis);
  return jsonLine({
    ...gameFields(game),
    ...figures(analysis),
    solution: win && formatMoves(win),
    options: analysis.options.map((one) => ({ move: formatMove(one.move), ...figures(one) })),
  });
}

function verdict(outlook: Outlook): string {
  if (outlook.status === "unwinnable") return "cannot be won";
  if (outlook.status !== "solved") return "is unknown: the search ran out of time or memory";
  const proof = outlook.proved ? "no win is shorter" : "a shorter win may exist";
  return `can be won in ${plural(outlook.win.length, "move")}, and ${proof}`;
}

function inWords({ deal, position: dealt }: Game, analysis: Analysis): string {
  const { position } = settle(dealt);
  const win = winOf(analysis);
  const rows = analysis.options.map((option) => {
    const length = winOf(option)?.length;
    const isProved = option.status === "solved" && option.proved;
    const outcome = length
      ? `wins in ${length}${isProved ? ", proved" : ""}`
      : option.status.replace("unwinnable", "loses");
    const words = describeStep(position, play(position, option.move) as Step);
    return `  ${formatMove(option.move).padEnd(6)}${outcome.padEnd(21)}${words}\n`;
  });
  const solution = win?.length ? `${formatMoves(win)}\n` : "";
  return `${titleOf(deal)} ${verdict(analysis)}\n${solution}${rows.length ? "\n" : ""}${rows.join("")}`;
}

async function run(
  argument: string,
  flags: SearchFlags & RulesRequest & { json?: true },
): Promise<void> {
  const game = await readGame(argument, flags);
  const analysis = await analyse(game.position, searchLimits(flags));
  if (analysis.status === "unknown") process.exitCode = ExitStatus.notWon;
  await print((flags.json ? asJson : inWords)(game, analysis));
}

export const analyseCommand: Command = withRulesOptions(withSearchOptions(new Command("analyse")))
  .alias("analyze")
  .description("say whether a position can be won, and what each move does to that")
  .argument("<N | BOARD_FILE | ->", "a game number or a board")
  .addOption(jsonOption())
  .action(run);
