import { Command } from "commander";
import { formatBoard } from "../rules/board.ts";
import { deal, parseDealNumber } from "../rules/deal.ts";

export const dealCommand: Command = new Command("deal")
  .description("print a numbered deal")
  .argument("<N>", "the game number, from 1 to 8589934591")
  .action((number: string) => {
    process.stdout.write(formatBoard(deal(parseDealNumber(number))));
  });
