import { Command } from "commander";
import { identify } from "../rules/identify.ts";
import { parseDealtCards } from "../rules/text/played.ts";
import type { RulesRequest } from "../rules/variants.ts";
import { jsonOption, parseFile } from "./input.ts";
import { withRulesOptions } from "./options.ts";
import { ExitStatus, jsonLine, print } from "./output.ts";

async function run(path: string, flags: RulesRequest & { json?: true }): Promise<void> {
  const deals = identify(await parseFile(path, flags, parseDealtCards));
  if (deals.length === 0) process.exitCode = ExitStatus.notWon;
  const inWords = deals.map((deal) => `#${deal}\n`).join("");
  await print(
    flags.json ? jsonLine({ deals }) : inWords || "No game below 2,147,483,648 is dealt so.\n",
  );
}

export const identifyCommand: Command = withRulesOptions(new Command("identify"))
  .description("find a deal's number from its cards")
  .argument("<BOARD_FILE | ->", "a whole fresh deal, or its first row")
  .addOption(jsonOption())
  .action(run);
