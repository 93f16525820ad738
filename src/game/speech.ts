import { type Card, cardOf, rankOf, SUITS, type Suit, suitOf } from "../rules/cards.ts";
import type { Step } from "../rules/play.ts";
import {
  cardsIn,
  cellNames,
  isCell,
  isWon,
  type Pile,
  type Position,
  pileOf,
  roomFor,
} from "../rules/position.ts";

const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"] as const;
const RANK_NAMES: Readonly<Record<number, string>> = {
  1: "ace",
  11: "jack",
  12: "queen",
  13: "king",
};

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const cardName = (card: Card): string =>
  `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;

export function pileName(pile: Pile): string {
  return pile === "h" ? "home" : `${isCell(pile) ? "cell" : "column"} ${pile}`;
}

export function runName(cards: readonly Card[]): string {
  const more = cards.length > 1 ? ` and ${plural(cards.length - 1, "more card")}` : "";
  return cardName(cards[0] as Card) + more;
}

/** One sentence for the move and one that sums up its automatic moves. */
export function describeStep({ cards, move, automatic, position }: Step): string {
  const place = move.to === "h" ? "home" : `to ${pileName(move.to)}`;
  const sentences = [`${runName(cards)} ${place}.`];
  if (automatic.length > 0) {
    const names = automatic.map(({ card }) => cardName(card));
    sentences.push(
      `${names.length > 2 ? `${names.length} cards` : names.join(" and ")} went home.`,
    );
  }
  if (isWon(position)) sentences.push("You won!");
  return sentences.map(capitalised).join(" ");
}

export function describeFoundation({ home }: Position, suit: Suit): string {
  const rank = home[suit] ?? 0;
  return `Home for ${SUIT_NAMES[suit]}: ${rank ? cardName(cardOf(rank, suit)) : "empty"}`;
}

/** A column is read from its most buried card to its open one. */
export function describePile(position: Position, pile: Pile): string {
  if (pile === "h") return SUITS.map((suit) => describeFoundation(position, suit)).join(". ");
  const names = cardsIn(position, pile).map(cardName).join(", ");
  return `${capitalised(pileName(pile))}: ${names || "empty"}`;
}

export function describeCard(position: Position, card: Card): string {
  const pile = pileOf(position, card);
  const cards = pile === "h" ? [card] : cardsIn(position, pile);
  const above = cards.length - 1 - cards.indexOf(card);
  const depth = above > 0 ? `, under ${plural(above, "card")}` : "";
  return `${capitalised(cardName(card))}, ${pileName(pile)}${depth}`;
}

export function describeTopRow(position: Position): string {
  const piles = [...cellNames(position), "h" as const].map((pile) => describePile(position, pile));
  return `${piles.join(". ")}. Room to move ${plural(roomFor(position), "card")}.`;
}
