import { type Card, cardLabel } from "./cards.ts";
import type { Step } from "./play.ts";
import { cardsIn, isCell, type Position } from "./position.ts";

/** A move in words: "9♥ and 2 more onto 10♣". */
export function describeStep(before: Position, { move, cards }: Step): string {
  const lead = cardLabel(cards[0] as Card);
  const moved = cards.length > 1 ? `${lead} and ${cards.length - 1} more` : lead;
  if (move.to === "h") return `${moved} home`;
  if (isCell(move.to)) return `${moved} to a free cell`;
  const base = cardsIn(before, move.to).at(-1);
  return base === undefined ? `${moved} to an empty column` : `${moved} onto ${cardLabel(base)}`;
}
