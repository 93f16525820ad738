/** 0 to 51: four times the rank above the ace, plus the suit in the order ♣ ♦ ♥ ♠. */
export type Card = number;
export type Suit = 0 | 1 | 2 | 3;

export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const SUIT_LETTERS = "CDHS";
const SUIT_SYMBOLS = "♣♦♥♠";
export const RANK_LETTERS = "A23456789TJQK";
export const KING = 13;
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

/** 1 for an ace, up to 13 for a king. */
export const rankOf = (card: Card): number => (card >> 2) + 1;
export const suitOf = (card: Card): Suit => (card & 3) as Suit;
export const cardOf = (rank: number, suit: Suit): Card => (rank - 1) * 4 + suit;
export const isRed = (card: Card): boolean => suitOf(card) === 1 || suitOf(card) === 2;

export function buildsOn(card: Card, base: Card, bySuit = false): boolean {
  const matches = bySuit ? suitOf(base) === suitOf(card) : isRed(base) !== isRed(card);
  return matches && rankOf(base) === rankOf(card) + 1;
}

/** The card as files write it: `TD`. */
export function formatCard(card: Card): string {
  return RANK_LETTERS.charAt(rankOf(card) - 1) + SUIT_LETTERS.charAt(suitOf(card));
}

export function rankLabel(rank: number): string {
  return rank === 10 ? "10" : RANK_LETTERS.charAt(rank - 1);
}

/** The card as people read it: `10♦`. */
export function cardLabel(card: Card): string {
  return rankLabel(rankOf(card)) + SUIT_SYMBOLS.charAt(suitOf(card));
}

export function parseRank(text: string): number | undefined {
  if (text === "1") return 1;
  if (text === "10") return 10;
  const index = text.length === 1 ? RANK_LETTERS.indexOf(text.toUpperCase()) : -1;
  return index < 0 ? undefined : index + 1;
}

export function parseSuit(text: string): Suit | undefined {
  const index = [...SUIT_LETTERS, ...SUIT_SYMBOLS, ..."♧♢♡♤"].indexOf(text.toUpperCase());
  return index < 0 ? undefined : ((index % 4) as Suit);
}

/** Phones follow a suit symbol with a selector that makes it an emoji. */
export const withoutEmojiStyle = (text: string): string => text.replace(/\ufe0e|\ufe0f/g, "");

export function parseCard(text: string): Card | undefined {
  const plain = withoutEmojiStyle(text);
  const rank = parseRank(plain.slice(0, -1));
  const suit = parseSuit(plain.slice(-1));
  return rank === undefined || suit === undefined ? undefined : cardOf(rank, suit);
}
