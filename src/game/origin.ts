import { formatBoard, parseFormattedBoard } from "../rules/board-format.ts";
import { deal } from "../rules/deal.ts";
import { findDealNumber } from "../rules/identify.ts";
import { type Position, rulesOf } from "../rules/position.ts";
import { makeRules, type Rules, STANDARD_RULES } from "../rules/variants.ts";

/**
 * Where a game's cards came from. A `board` is text as `formatBoard` writes it. A `day`, for a
 * Daily's cards played outside it, and a race's `round` in its room serve only as names.
 */
export type Origin =
  | { readonly kind: "number"; readonly number: number }
  | { readonly kind: "board"; readonly board: string; readonly day?: string | undefined }
  | { readonly kind: "daily"; readonly date: string; readonly board: string }
  | {
      readonly kind: "race";
      readonly room: number;
      readonly race: number;
      readonly round?: number | undefined;
      readonly board: string;
    };

/** Everything that fixes a game's first position. */
export interface Deal {
  readonly origin: Origin;
  readonly rules: Rules;
}

/** The deal alone, out of a game or a save. */
export const dealOf = ({ origin, rules }: Deal): Deal => ({ origin, rules });

export const numbered = (number: number, rules: Partial<Rules> = {}): Deal => ({
  origin: { kind: "number", number },
  rules: makeRules(rules),
});

/** An imported position, under its number if it is one of Windows' deals. */
export function imported(position: Position): Deal {
  const number = findDealNumber(position);
  const origin: Origin = number
    ? { kind: "number", number }
    : { kind: "board", board: formatBoard(position) };
  return { origin, rules: rulesOf(position) };
}

/** The same cards as a deal that anyone may start: a Daily's or a race's becomes a plain board. */
export function undated({ origin, rules }: Deal): Deal {
  if (origin.kind === "number" || origin.kind === "board") return { origin, rules };
  const day = origin.kind === "daily" && { day: origin.date };
  return { origin: { kind: "board", board: origin.board, ...day }, rules };
}

/** The cards as dealt, before any automatic move. */
export function dealtPosition({ origin, rules }: Deal): Position {
  return origin.kind === "number"
    ? deal(origin.number, rules)
    : parseFormattedBoard(origin.board, rules);
}

/** Equal for two games exactly when they share statistics. Stored keys hold it, so it must last. */
export function tableKey({ variant, columns, cells }: Rules): string {
  const isFirstTable = variant === STANDARD_RULES.variant && columns === STANDARD_RULES.columns;
  return isFirstTable ? `${cells}` : `${variant}-${columns}-${cells}`;
}

/** Equal for two games exactly when they share a Best. */
export function dealKey({ origin, rules }: Deal): string {
  const table = tableKey(rules);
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
