import { parseBoard } from "../rules/board.ts";
import { parseCard } from "../rules/cards.ts";
import { readSolution } from "../rules/dialects.ts";
import { InputError, splitLines, splitWords } from "../rules/input.ts";
import { formatMoves, parseMove } from "../rules/notation.ts";
import { type Position, withCells } from "../rules/position.ts";
import { parseSolutions, type WrittenSolution } from "../rules/solutions.ts";
import { type Deal, dealtPosition, imported, numbered } from "./origin.ts";
import type { PlayedGame } from "./replay-link.ts";
import { attempt } from "./stored.ts";

/** A board, solutions, or a board with its solution below it. */
export interface Pasted {
  readonly board?: Position;
  readonly solutions: readonly WrittenSolution[];
}

const COLUMNS = 8;
const isCard = (word: string): boolean => parseCard(word) !== undefined;
const isMove = (word: string): boolean => parseMove(word) !== undefined;
const isOnlyMove = (word: string): boolean => isMove(word) && !isCard(word);

/** `5h` is both a card and a move, so a line must show a word that can only be a card. */
function isBoardLine(line: string): boolean {
  const words = splitWords(line.replace(/^\s*:/, ""));
  if (/^found/i.test(words[0] ?? "") && line.includes(":")) return true;
  const cards = words.filter(isCard);
  return cards.length * 2 > words.length && !cards.every(isMove) && !words.some(isOnlyMove);
}

/** Tells boards from solutions. Throws an `InputError` that names the fault. */
export function parsePasted(text: string): Pasted {
  const lines = splitLines(text);
  if (!text.trim()) throw new InputError("There is nothing to import. Paste a board or moves.");
  const whole = attempt(() => parseBoard(text));
  if (!(whole instanceof InputError)) return { board: whole, solutions: [] };

  const boardLines = lines.flatMap((line, index) => (isBoardLine(line) ? [index] : []));
  const hasMoves = (from: number): boolean =>
    lines.slice(from).some((line) => splitWords(line).some(isOnlyMove));
  if (boardLines.length < 2) {
    if (boardLines.length === 1 && !hasMoves(0)) throw whole;
    if (!text.includes("#") && !lines.some((line) => splitWords(line).some(isMove))) {
      throw new InputError("There is no board or solution here: no line holds cards or moves.");
    }
    return { solutions: parseSolutions(text) };
  }
  const end = (boardLines.at(-1) as number) + 1;
  const boardUpTo = (last: number): Position => parseBoard(lines.slice(0, last).join("\n"));
  // The last columns may hold only cards that read as moves too.
  for (let last = end; last < Math.min(end + COLUMNS, lines.length); last++) {
    const board = attempt(() => boardUpTo(last));
    if (board instanceof InputError) continue;
    const solutions = attempt(() => parseSolutions(lines.slice(last).join("\n")));
    if (solutions instanceof InputError || !solutions[0]?.words.some(isMove)) throw whole;
    return { board, solutions };
  }
  if (hasMoves(end)) boardUpTo(end);
  throw whole;
}

/** One game of a paste, restated in our dialect. Moves that name no deal are for `current`. */
export function pastedGame({ board, solutions }: Pasted, index: number, current: Deal): PlayedGame {
  const solution = solutions[index];
  let deal = current;
  if (board) deal = imported(withCells(board, current.cells));
  else if (solution?.deal) deal = numbered(solution.deal, current.cells);
  const reading = readSolution(dealtPosition(deal), solution?.words ?? []);
  if (reading.status === "illegal") throw new InputError(`Move ${reading.at}: ${reading.reason}`);
  return { deal, moves: reading.moves };
}

/** A game as text that `parsePasted` reads back. */
export function formatPlayed({ deal: { origin }, moves }: PlayedGame): string {
  const heading = origin.kind === "number" ? `#${origin.number}` : origin.board.trim();
  return `${heading}\n${formatMoves(moves)}\n`;
}
