import { Command, Option } from "commander";
import type { Puzzle } from "../library/puzzle.ts";
import { formatBoard } from "../rules/board-format.ts";
import { type Card, cardLabel, formatCard } from "../rules/cards.ts";
import { InputError } from "../rules/input.ts";
import { formatMove, formatMoves } from "../rules/notation.ts";
import { numberInRange } from "../rules/variants.ts";
import { GRADES, MAX_PUZZLE, PUZZLE_KINDS, type PuzzleKind } from "../solver/puzzles/puzzle.ts";
import { jsonOption } from "./input.ts";
import { jsonLine, plural, print } from "./output.ts";

function asJson({ puzzle, kind, position, card, answers, moves, solution, grade }: Puzzle): string {
  return jsonLine({
    puzzle,
    kind,
    board: formatBoard(position),
    ...(card !== undefined && { card: formatCard(card) }),
    ...(answers && { answers: answers.map(formatMove) }),
    moves,
    solution: formatMoves(solution),
    grade,
  });
}

function inWords({
  puzzle,
  kind,
  position,
  card,
  answers,
  moves,
  solution,
  grade,
}: Puzzle): string {
  const within = `in ${plural(moves, "move")}`;
  const task = {
    save: () => "save the game",
    finish: () => `finish ${within}`,
    empty: () => `empty a column ${within}`,
    dig: () => `bring ${cardLabel(card as Card)} home ${within}`,
    clear: () => `clear the cells ${within}`,
  }[kind]();
  const answer = answers
    ? `${answers.map(formatMove).join(" or ")}\nThe way out: ${formatMoves(solution)}`
    : formatMoves(solution);
  return `Puzzle ${puzzle}, grade ${grade} of ${GRADES}: ${task}\n${formatBoard(position)}Answer: ${answer}\n\n`;
}

function parseRange(text: string): [from: number, to: number] {
  const [, first = text, last = first] = /^(\d+)[-–](\d+)$/.exec(text) ?? [];
  const from = numberInRange("puzzle", first, 1, MAX_PUZZLE);
  const to = numberInRange("puzzle", last, 1, MAX_PUZZLE);
  if (from > to) throw new InputError(`The range ${from}-${to} runs backwards.`);
  return [from, to];
}

async function run(range: string, flags: { kind: PuzzleKind; json?: true }): Promise<void> {
  const [from, to] = parseRange(range);
  const { puzzle } = await import("../library/puzzle.ts");
  for (let number = from; number <= to; number++) {
    await print((flags.json ? asJson : inWords)(await puzzle(number, flags.kind)));
  }
}

export const puzzleCommand: Command = new Command("puzzle")
  .description("print numbered puzzles with their answers")
  .argument("<N | FROM-TO>", `a puzzle's number, from 1 to ${MAX_PUZZLE}, or a range of them`)
  .addOption(
    new Option(
      "--kind <kind>",
      "save the game, finish it, empty a column, dig out a card, or clear the cells",
    )
      .choices(PUZZLE_KINDS)
      .makeOptionMandatory(),
  )
  .addOption(jsonOption())
  .action(run);
