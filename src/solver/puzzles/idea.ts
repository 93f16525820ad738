// Names the idea of a combination, from what its moves do. Reading this loads no solver.
import type { Card } from "../../rules/cards.ts";
import { isNextHome, type Step } from "../../rules/play.ts";
import { cardsIn, isCell, isColumn, type Position, pileOf, roomFor } from "../../rules/position.ts";

export type Idea =
  /** `card` goes on `base`, which could have gone home, or which an earlier move uncovered or placed. */
  | {
      readonly kind: "hold-back" | "uncover-base" | "place-base";
      readonly base: Card;
      readonly card: Card;
    }
  /** `card` waits in a cell and comes out again; leads a run that needed more room; and so on. */
  | {
      readonly kind: "borrow-cell" | "make-room" | "use-column" | "send-home" | "build" | "park";
      readonly card: Card;
    };

interface Turn {
  readonly start: Position;
  readonly earlier: readonly Step[];
  readonly before: Position;
  readonly step: Step;
  readonly card: Card;
  /** The card that it lands on. */
  readonly base: Card | undefined;
}

/** From the most telling to the least. */
const FINDERS: readonly ((turn: Turn) => Idea | false)[] = [
  ({ before, card, base }) =>
    base !== undefined && isNextHome(before.home, base) && { kind: "hold-back", base, card },
  ({ start, step, card }) => step.cards.length > roomFor(start) && { kind: "make-room", card },
  ({ earlier, step, card }) =>
    isCell(step.move.from) &&
    earlier.some(({ cards, move }) => cards[0] === card && isCell(move.to)) && {
      kind: "borrow-cell",
      card,
    },
  ({ start, step: { move }, card, base }) =>
    isColumn(move.to) &&
    base === undefined &&
    cardsIn(start, move.to).length > 0 && { kind: "use-column", card },
  ({ start, before, card, base }) =>
    base !== undefined &&
    pileOf(start, base) === pileOf(before, base) &&
    !start.columns.some((cards) => cards.at(-1) === base) && { kind: "uncover-base", base, card },
  ({ earlier, card, base }) =>
    base !== undefined &&
    earlier.some(({ cards }) => cards.includes(base)) && { kind: "place-base", base, card },
  ({ step, card }) => step.move.to === "h" && { kind: "send-home", card },
  ({ card, base }) => base !== undefined && { kind: "build", card },
];

export function ideaOf(start: Position, steps: readonly Step[]): Idea {
  const turns = steps.map((step, index): Turn => {
    const before = steps[index - 1]?.position ?? start;
    const base = isColumn(step.move.to) ? cardsIn(before, step.move.to).at(-1) : undefined;
    return {
      start,
      earlier: steps.slice(0, index),
      before,
      step,
      card: step.cards[0] as Card,
      base,
    };
  });
  for (const find of FINDERS) {
    const idea = turns.map(find).find(Boolean);
    if (idea) return idea;
  }
  return { kind: "park", card: (turns[0] as Turn).card };
}
