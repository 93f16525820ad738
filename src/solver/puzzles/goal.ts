// What a combination is to achieve. Reading this loads no solver.
import { type Card, rankOf, suitOf } from "../../rules/cards.ts";
import { isWon, type Position } from "../../rules/position.ts";

/** `position` is where the combination starts. */
export type Goal = { readonly position: Position } & (
  | { readonly kind: "save" | "finish" | "empty" | "clear" }
  | { readonly kind: "dig"; readonly card: Card }
);

export const emptyCellsIn = ({ cells }: Position): number =>
  cells.filter((card) => card === null).length;

export const emptyColumnsIn = ({ columns }: Position): number =>
  columns.filter((cards) => cards.length === 0).length;

/** The empty cells and columns. */
export const spaceIn = (position: Position): number =>
  emptyCellsIn(position) + emptyColumnsIn(position);

/** How many cells and columns must be empty before a game that was in danger counts as saved. */
export const safeSpace = (start: Position): number => Math.max(2, spaceIn(start) + 1);

/** It says nothing of whether the game can still be won. */
export function isReached(goal: Goal, now: Position): boolean {
  switch (goal.kind) {
    case "save":
      return spaceIn(now) >= safeSpace(goal.position);
    case "finish":
      return isWon(now);
    case "empty":
      return emptyColumnsIn(now) > emptyColumnsIn(goal.position);
    case "clear":
      return emptyCellsIn(now) === now.cells.length;
    case "dig":
      return (now.home[suitOf(goal.card)] as number) >= rankOf(goal.card);
  }
}
