// The proofs name what a card lies on, and not its pile.
import {
  cardsIn,
  isCell,
  isColumn,
  type Pile,
  type Position,
  pileOf,
  sources,
} from "../rules/position.ts";

/** What a card can lie on or move to, besides another card. */
export const Place = { floor: 52, cell: 53, home: 54 } as const;

/** The pile of a card, or the leftmost that is free to be a place. */
export function pileAt(position: Position, place: number): Pile {
  if (place === Place.home) return "h";
  if (place < Place.floor) return pileOf(position, place);
  const empty = sources(position).filter((pile) => cardsIn(position, pile).length === 0);
  return empty.find(place === Place.cell ? isCell : isColumn) as Pile;
}
