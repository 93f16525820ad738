import type { Card } from "../../rules/cards.ts";
import { play, type Step } from "../../rules/play.ts";
import {
  type ColumnName,
  cardsIn,
  isColumn,
  isWon,
  type Position,
  pileOf,
  runIn,
  type Source,
} from "../../rules/position.ts";

/**
 * What a move is for. `after` is how many more moves the line makes before that comes about, and
 * `wait` is what keeps `card` from going on `base` straight after the move: the base is still
 * covered, the card is buried, or its run lacks the room to move.
 */
export type Purpose = { readonly after: number } & (
  | { readonly kind: "wins" | "frees-cell" }
  | { readonly kind: "empties"; readonly column: ColumnName }
  | { readonly kind: "frees" | "follows-home" | "uncovers"; readonly card: Card }
  | {
      readonly kind: "uncovers-base" | "becomes-base";
      readonly base: Card;
      readonly card: Card;
      readonly wait: "nothing" | "base" | "buried" | "room";
    }
);

/** A player cannot be expected to see more moves ahead than this. */
export const HORIZON = 7;

const sentHome = ({ move, cards, automatic }: Step): Card[] => [
  ...(move.to === "h" ? cards : []),
  ...automatic.map(({ card }) => card),
];

function buildOn(
  kind: "uncovers-base" | "becomes-base",
  base: Card,
  steps: readonly Step[],
  after: number,
): Purpose {
  const { position } = steps[0] as Step;
  const card = (steps[after] as Step).cards[0] as Card;
  const [from, to] = [pileOf(position, card), pileOf(position, base)] as [Source, Source];
  const count = cardsIn(position, from).length - cardsIn(position, from).indexOf(card);
  const facts = { kind, base, card, after };
  if (cardsIn(position, to).at(-1) !== base) return { ...facts, wait: "base" };
  if (count > runIn(position, from)) return { ...facts, wait: "buried" };
  return { ...facts, wait: play(position, { from, to, count }).ok ? "nothing" : "room" };
}

/** The first thing that the line does with the cards that its first move uncovers. */
function gainBelow(
  column: ColumnName,
  steps: readonly Step[],
  start: Position,
): Purpose | undefined {
  const pile = cardsIn(start, column);
  const below = pile.slice(0, -(steps[0] as Step).cards.length);
  for (const [after, step] of steps.entries()) {
    const base = cardsIn(steps[after - 1]?.position ?? start, column).at(-1);
    if (step.move.to === column && base !== undefined) {
      const card = step.cards[0] as Card;
      // A card is never offered a place in the column that it has just left.
      return pile.includes(card) ? undefined : buildOn("uncovers-base", base, steps, after);
    }
    // A card that has left the column by then owes its way home to that later move too.
    const card = sentHome(step).find((home) => below.includes(home));
    if (card !== undefined) return { kind: "frees", card, after };
    if (cardsIn(step.position, column).length === 0) return { kind: "empties", column, after };
  }
  return undefined;
}

/** The first card that the line puts on the cards that its first move has placed. */
function gainAbove(steps: readonly Step[]): Purpose | undefined {
  const { move, cards } = steps[0] as Step;
  const base = cards.at(-1) as Card;
  if (!isColumn(move.to)) return undefined;
  for (const [after, step] of steps.entries()) {
    if (after > 0 && step.move.to === move.to) {
      return buildOn("becomes-base", base, steps, after);
    }
    if (cardsIn(step.position, move.to).at(-1) !== base) break;
  }
  return undefined;
}

/** Reads off a winning line what its first move achieves, soonest first. */
export function purposeOf(start: Position, line: readonly Step[]): Purpose {
  const steps = line.slice(0, HORIZON);
  const first = steps[0] as Step;
  const { from } = first.move;
  if (isWon(first.position)) return { kind: "wins", after: 0 };
  const below = isColumn(from) ? gainBelow(from, steps, start) : undefined;
  if (below?.after === 0) return below;
  const follower = first.automatic.find(({ card }) => !first.cards.includes(card));
  if (follower) return { kind: "follows-home", card: follower.card, after: 0 };
  if (below) return below;
  const above = gainAbove(steps);
  if (above && (isColumn(from) || above.after <= 2)) return above;
  return isColumn(from)
    ? { kind: "uncovers", card: cardsIn(first.position, from).at(-1) as Card, after: 0 }
    : { kind: "frees-cell", after: 0 };
}
