import { formatBoard, parseFormattedBoard } from "../rules/board-format.ts";
import { deal } from "../rules/deal.ts";
import { findDealNumber } from "../rules/identify.ts";
import { type Position, rulesOf } from "../rules/position.ts";
import {
  makeRules,
  type Rules,
  STANDARD_RULES,
  unusualRules,
  type VariantName,
} from "../rules/variants.ts";

/** Where a game's cards came from. A `board` is text as `formatBoard` writes it. */
export type Origin =
  | { readonly kind: "number"; readonly number: number }
  | { readonly kind: "board"; readonly board: string }
  | { readonly kind: "daily"; readonly date: string; readonly board: string }
  | { readonly kind: "race"; readonly room: number; readonly race: number; readonly board: string };

/** Everything that fixes a game's first position. */
export interface Deal {
  readonly origin: Origin;
  /** Left out, it is FreeCell. */
  readonly variant?: VariantName | undefined;
  /** Left out, it is the number that the game usually has. */
  readonly columns?: number | undefined;
  readonly cells: number;
}

export const rulesOfDeal = (dealt: Omit<Deal, "origin">): Rules => makeRules(dealt);

export const dealUnder = (origin: Origin, rules: Rules): Deal => ({
  origin,
  ...unusualRules(rules),
  cells: rules.cells,
});

/** The deal alone, out of a game or a save. */
export const dealOf = (dealt: Deal): Deal => dealUnder(dealt.origin, rulesOfDeal(dealt));

/** A number for `rules` is the cells of a game of FreeCell. */
export const numbered = (number: number, rules: Partial<Rules> | number = {}): Deal =>
  dealUnder(
    { kind: "number", number },
    makeRules(typeof rules === "number" ? { cells: rules } : rules),
  );

/** An imported position, under its number if it is one of Windows' deals. */
export function imported(position: Position): Deal {
  const number = findDealNumber(position);
  const origin: Origin = number
    ? { kind: "number", number }
    : { kind: "board", board: formatBoard(position) };
  return dealUnder(origin, rulesOf(position));
}

/** The same cards as a deal that anyone may start: a Daily's or a race's becomes a plain board. */
export function undated(dealt: Deal): Deal {
  const { origin } = dealt;
  if (origin.kind === "number") return dealOf(dealt);
  return { ...dealOf(dealt), origin: { kind: "board", board: origin.board } };
}

/** The cards as dealt, before any automatic move. */
export function dealtPosition(dealt: Deal): Position {
  const [{ origin }, rules] = [dealt, rulesOfDeal(dealt)];
  return origin.kind === "number"
    ? deal(origin.number, rules)
    : parseFormattedBoard(origin.board, rules);
}

/** Equal for two games exactly when they share statistics. Stored keys hold it, so it must last. */
export function tableKey(dealt: Omit<Deal, "origin">): string {
  const { variant, columns, cells } = rulesOfDeal(dealt);
  const isFirstTable = variant === STANDARD_RULES.variant && columns === STANDARD_RULES.columns;
  return isFirstTable ? `${cells}` : `${variant}-${columns}-${cells}`;
}

/** Equal for two games exactly when they share a Best. */
export function dealKey(dealt: Deal): string {
  const [{ origin }, table] = [dealt, tableKey(dealt)];
  switch (origin.kind) {
    case "number":
      return `${table}:${origin.number}`;
    case "board":
    case "race":
      return `${table}:${origin.board}`;
    case "daily":
      return `${table}:${origin.date}`;
  }
}
