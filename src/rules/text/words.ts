import { type Card, cardOf, parseRank, parseSuit } from "../cards.ts";
import { parseMove } from "../notation.ts";

/** The words of a line, whether a person, a spreadsheet or a program set them apart. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;|"'`“”‘’«»[\]{}()<>]+/g) ?? [];
}

/** Programs number the court cards too. */
export const readRank = (text: string): number | undefined =>
  /^1[1-3]$/.test(text) ? Number(text) : parseRank(text);

export const isSuitFirst = (word: string): boolean => parseSuit(word.charAt(0)) !== undefined;

/** Reads `QD` or `DQ`. No letter is both a rank and a suit, so the order is never in doubt. */
export function readCard(word: string): Card | undefined {
  const [rankText, suitText] = isSuitFirst(word)
    ? [word.slice(1), word.charAt(0)]
    : [word.slice(0, -1), word.slice(-1)];
  const [rank, suit] = [readRank(rankText), parseSuit(suitText)];
  return rank === undefined || suit === undefined ? undefined : cardOf(rank, suit);
}

export const isCard = (word: string): boolean => readCard(word) !== undefined;
export const isMove = (word: string): boolean => parseMove(word) !== undefined;
export const isEmptyPlace = (word: string): boolean =>
  /^(?:[-–—*_]+|null|none|nil|empty)$/i.test(word);
export const isProse = (word: string): boolean => /\p{L}{3}/u.test(word) && !isMove(word);

/** A move such as `3a`. Others are also cards (`5h`), numbers (`38`) or English (`be`). */
export const isSurelyMove = (word: string): boolean =>
  /\d\D|\D\d/.test(word) && isMove(word) && !isCard(word);

/** A move, or a slip of the finger in one. */
export const looksLikeMove = (word: string): boolean =>
  isMove(word) || /^(?:\d\w|\w\d)(?:v\w*)?$/i.test(word);

const PILE = "(10|[0-9a-k])";
const JOINED_PILES = new RegExp(
  `(^|[\\s,;])${PILE} ?(?:[-–=]*>|[-–→]) ?${PILE}(?=v\\w|[\\s,;]|\\.?$)`,
  "gi",
);

/** Respells moves that are written `8-3` or `8->3`, or run together as in our links. */
export function withPlainMoves(text: string): string {
  return text.replace(JOINED_PILES, "$1$2$3").replace(/\w{4,}/g, (word) => {
    const moves = word.match(/..?(?:v.)?/gi) ?? [];
    // Neither a number nor English, though `1200` and `face` are two moves each.
    const isRun = /\d/.test(word) && (/\D/.test(word) || word.length > 10) && !isMove(word);
    return isRun && moves.every(looksLikeMove) && moves.some(isMove) ? moves.join(" ") : word;
  });
}

export const countOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.reduce((count, item) => count + Number(test(item)), 0);
