import { formatBoard, parseBoard } from "../rules/board.ts";
import { deal, findDealNumber } from "../rules/deal.ts";
import { InputError } from "../rules/input.ts";
import { settle } from "../rules/play.ts";
import { isWon, MAX_CELLS, type Position, withCells } from "../rules/position.ts";

/** Where a game's cards came from. A `board` is text in the board format. */
export type Origin =
  | { readonly kind: "number"; readonly number: number }
  | { readonly kind: "board"; readonly board: string }
  | { readonly kind: "daily"; readonly date: string; readonly board: string };

export interface Deal {
  readonly origin: Origin;
  readonly cells: number;
}

export const numbered = (number: number, cells: number = MAX_CELLS): Deal => ({
  origin: { kind: "number", number },
  cells,
});

/** An imported position, under its number if it is one of Windows' deals. */
export function imported(position: Position): Deal {
  if (isWon(settle(position).position)) {
    throw new InputError("That board is already won: every card goes home by itself.");
  }
  const number = findDealNumber(position);
  const cells = position.cells.length;
  return number
    ? numbered(number, cells)
    : { origin: { kind: "board", board: formatBoard(position) }, cells };
}

/** The cards as dealt, before any automatic move. */
export function dealtPosition({ origin, cells }: Deal): Position {
  return origin.kind === "number"
    ? deal(origin.number, cells)
    : withCells(parseBoard(origin.board), cells);
}

/** Equal for two games exactly when they share a Best. */
export function dealKey({ origin, cells }: Deal): string {
  if (origin.kind === "number") return `${cells}:${origin.number}`;
  return `${cells}:${origin.kind === "daily" ? origin.date : origin.board}`;
}

export function dealName({ origin }: Deal): string {
  if (origin.kind === "number") return `Game ${origin.number}`;
  return origin.kind === "daily" ? `Daily ${origin.date}` : "Imported board";
}
