import { Command } from "commander";
import { formatBoard } from "../rules/board-format.ts";
import { formatCard } from "../rules/cards.ts";
import { deal } from "../rules/deal.ts";
import { type Position, rulesOf } from "../rules/position.ts";
import { formatRules } from "../rules/text/write.ts";
import { makeRules, type RulesRequest } from "../rules/variants.ts";
import { countDeals, inBatches, parseDealList } from "./deal-list.ts";
import { jsonOption } from "./input.ts";
import { withRulesOptions } from "./options.ts";
import { gameFields, jsonLine, print, titleOf } from "./output.ts";

const DEALS_PER_WRITE = 256;

function asJson(number: number, position: Position): string {
  return jsonLine({
    ...gameFields({ deal: number, position }),
    board: formatBoard(position),
    cards: {
      columns: position.columns.map((cards) => cards.map(formatCard)),
      cells: position.cells.map((card) => (card === null ? null : formatCard(card))),
    },
  });
}

/** Unusual rules go below the board, where Freecell Solver has stopped reading. */
const bare = (_: number, position: Position): string =>
  formatBoard(position) + formatRules(rulesOf(position));
const titled = (number: number, position: Position): string =>
  `${titleOf(number)}\n${formatRules(rulesOf(position))}${formatBoard(position)}\n`;

async function run(args: string[], flags: RulesRequest & { json?: true }): Promise<void> {
  const list = parseDealList(args);
  const rules = makeRules(flags);
  const format = flags.json ? asJson : countDeals(list) > 1 ? titled : bare;
  for (const numbers of inBatches(list, DEALS_PER_WRITE)) {
    await print(numbers.map((number) => format(number, deal(number, rules))).join(""));
  }
}

export const dealCommand: Command = withRulesOptions(new Command("deal"))
  .description("print numbered deals")
  .argument("<DEALS...>", "game numbers, from 1 to 8589934591, and ranges such as 1-100")
  .addOption(jsonOption())
  .action(run);
