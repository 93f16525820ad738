import { isWon } from "../../../rules/position.ts";
import { borrowTable } from "../../app/borrow-table.ts";
import type { Viewing } from "../../app/routes.ts";
import { Board, type BoardNeeds } from "./board.ts";
import { marksOf } from "./marks.ts";
import { claimWin } from "./play-on.ts";

/** A board that borrows the table once it is open, and gives it back when it closes. */
export function boardOnTable(app: BoardNeeds, viewing: Viewing): Board {
  const board = new Board(app, viewing);
  const marks = marksOf(board);
  const loan = borrowTable(app, async ({ steps }) => {
    if (!board.takeMoves(steps) || !isWon(board.position.peek())) return;
    // Once this move is over, so that the table sees the game's own last move and celebrates it.
    await Promise.resolve();
    claimWin(app, board);
  });
  board.follow(() => {
    const { line, at } = board.tree.value;
    if (board.isOpen.value) loan.show({ ...board.game, steps: line.slice(0, at) }, marks.value);
  });
  board.closed.addEventListener("abort", () => loan.end());
  return board;
}
