// The library's analyse and identify. Results are copied field by field, so that the solver's own
// can change without breaking a caller.
import { checkPosition } from "../rules/board-format.ts";
import { type Card, DECK, formatCard } from "../rules/cards.ts";
import * as deals from "../rules/identify.ts";
import { InputError } from "../rules/input.ts";
import type { Move } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import { parseDealtCards } from "../rules/text/played.ts";
import * as solver from "../solver/analysis.ts";
import type { Outlook } from "../solver/analysis-result.ts";
import type { SolveOptions } from "../solver/verdict.ts";
import { checkOptions } from "./options.ts";

type Finding =
  | {
      readonly status: "solved";
      /** The length of `solution`, the shortest win found. */
      readonly moves: number;
      /** Whether no win is shorter. */
      readonly proved: boolean;
      readonly solution: readonly Move[];
    }
  | { readonly status: "unwinnable" | "unknown" };

export type Analysis = Finding & {
  /** Every legal move that changes the position, best first. Its win starts with the move itself. */
  readonly options: readonly (Finding & { readonly move: Move })[];
};

function finding(outlook: Outlook): Finding {
  if (outlook.status !== "solved")
    return { status: outlook.status === "unwinnable" ? "unwinnable" : "unknown" };
  const { status, win, proved } = outlook;
  return { status, moves: win.length, proved, solution: win };
}

/** Whether a position can be won, in how many moves, and the same for each move in it. */
export async function analyse(
  position: Position,
  { timeLimitMs, memoryMb, signal }: Omit<SolveOptions, "effort"> = {},
): Promise<Analysis> {
  checkPosition(position);
  checkOptions({ timeLimitMs, memoryMb });
  const analysis = await solver.analyse(position, { timeLimitMs, memoryMb, signal });
  const options = analysis.options.map((option) => ({ move: option.move, ...finding(option) }));
  return { ...finding(analysis), options };
}

/** The numbers below 2^31 that give a whole fresh deal or a first row, either of which may be text. */
export function identify(cards: Position | readonly Card[] | string): { deals: number[] } {
  if (typeof cards === "string") return { deals: deals.identify(parseDealtCards(cards)) };
  if ("columns" in cards) checkPosition(cards);
  else if (cards.every((card) => DECK.includes(card)))
    return identify(cards.map(formatCard).join(" "));
  else throw new InputError("A card is a whole number from 0 to 51.");
  return { deals: deals.identify(cards) };
}
