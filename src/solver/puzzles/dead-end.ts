// A loss that a person can see through: few positions are left, and in none of them is the game won.
import { type Card, cardOf, KING, SUITS } from "../../rules/cards.ts";
import { isWon, type Position } from "../../rules/position.ts";
import { emptyCellsIn } from "./goal.ts";
import { optionsAt, searchKey } from "./options.ts";

/** Every position that play can reach. Undefined where there are more than `most`, or one is a way out. */
export function reachable(
  start: Position,
  most: number,
  isWayOut: (position: Position) => boolean = isWon,
): Position[] | undefined {
  const reached = new Map([[searchKey(start), start]]);
  for (const position of reached.values()) {
    for (const { position: next } of optionsAt(position)) {
      if (isWayOut(next)) return undefined;
      reached.set(searchKey(next), next);
    }
    if (reached.size > most) return undefined;
  }
  return [...reached.values()];
}

/** Why no win is left. */
export type DeadEnd =
  | { readonly kind: "no-moves" | "deep" }
  /** `card` is next to go home in its suit, and no line of play uncovers it. */
  | { readonly kind: "locked"; readonly card: Card; readonly areCellsFull: boolean };

const MOST_EXPLAINED = 3000;

/** For a position that cannot be won. */
export function deadEndAt(position: Position): DeadEnd {
  const positions = reachable(position, MOST_EXPLAINED);
  if (positions?.length === 1) return { kind: "no-moves" };
  const coverOf = (card: Card, { columns }: Position): number => {
    const column = columns.find((cards) => cards.includes(card));
    return column ? column.length - 1 - column.indexOf(card) : 0;
  };
  const [card] = SUITS.filter((suit) => position.home[suit] !== KING)
    .map((suit) => cardOf((position.home[suit] as number) + 1, suit))
    .filter((next) => positions?.every((later) => coverOf(next, later) > 0))
    .sort((a, b) => coverOf(a, position) - coverOf(b, position));
  if (card === undefined) return { kind: "deep" };
  return { kind: "locked", card, areCellsFull: emptyCellsIn(position) === 0 };
}
