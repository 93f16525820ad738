import { Command } from "commander";
import { type Reading, readSolution } from "../rules/dialects.ts";
import { formatMoves } from "../rules/notation.ts";
import type { RulesRequest } from "../rules/variants.ts";
import { type Game, jsonOption, readSolutions } from "./input.ts";
import { withRulesOptions } from "./options.ts";
import { ExitStatus, gameFields, jsonLine, plural, print, titleOf } from "./output.ts";

function asJson(game: Game, reading: Reading): string {
  const { status, dialect, moves } = reading;
  const fault = reading.status === "illegal" && { at: reading.at, reason: reading.reason };
  const solution = formatMoves(moves);
  return jsonLine({
    ...gameFields(game),
    status,
    dialect,
    moves: moves.length,
    solution,
    ...fault,
  });
}

function inWords({ deal }: Game, reading: Reading): string {
  const dialect = `(${reading.dialect} notation)`;
  if (reading.status === "illegal") {
    return `${titleOf(deal)}: move ${reading.at} is illegal ${dialect}. ${reading.reason}\n`;
  }
  const result = reading.status === "won" ? "won in" : "legal but not won after";
  return `${titleOf(deal)}: ${result} ${plural(reading.moves.length, "move")} ${dialect}\n`;
}

async function run(
  first: string,
  second: string | undefined,
  flags: RulesRequest & { json?: true },
): Promise<void> {
  const count = { solutions: 0, won: 0, unsolved: 0 };
  for await (const game of readSolutions(second && first, second ?? first, flags)) {
    if (game.unsolved) {
      count.unsolved++;
      if (!flags.json) await print(`${titleOf(game.deal)}: the solver gave no solution\n`);
      continue;
    }
    const reading = readSolution(game.position, game.words);
    count.solutions++;
    if (reading.status === "won") count.won++;
    else process.exitCode = ExitStatus.notWon;
    await print((flags.json ? asJson : inWords)(game, reading));
  }
  if (flags.json && count.unsolved > 0) {
    console.error(`freecell: passed over ${plural(count.unsolved, "deal")} with no solution.`);
  }
  if (!flags.json && count.solutions > 1)
    await print(`\n${count.won} of ${count.solutions} solutions win\n`);
}

export const verifyCommand: Command = withRulesOptions(new Command("verify"))
  .description("replay solutions and say whether they win")
  .usage("[options] [N | BOARD_FILE] <SOLUTION_FILE | ->")
  .argument("<deal-or-solutions>", "a game number or a board; alone, solutions under #N lines")
  .argument("[solutions]", "a file of moves, or - for standard input")
  .addOption(jsonOption())
  .action(run);
