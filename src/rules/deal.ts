import { type Card, DECK } from "./cards.ts";
import { gameError } from "./english.ts";
import { type InputError, shorten } from "./input.ts";
import { ALL_COLUMN_NAMES, inVariant, type Position } from "./position.ts";
import { makeRules, type Rules, STANDARD_RULES, variantOf } from "./variants.ts";

export const MAX_DEAL = 2 ** 33 - 1;
/** New Game picks from 1 up to here. */
export const MAX_NEW_GAME = 1_000_000;
/** The step of Microsoft's random numbers. */
export const SHUFFLE_STEP = { multiplier: 214013, increment: 2531011 } as const;

const notADeal = (text: string): InputError =>
  gameError({ code: "not_a_deal", word: shorten(text) });

export function isDealNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= MAX_DEAL;
}

/** Arabic and Persian digits, whose code points end in their value. */
const EASTERN_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Reads `617`, `#617`, `11,982`, `11.982` or `٦١٧`, and gives NaN for anything else. */
export function readWholeNumber(text: string): number {
  const plain = text.normalize("NFKC").replace(EASTERN_DIGIT, (one) => `${one.charCodeAt(0) % 16}`);
  const digits = /^#? ?(\d+|\d{1,3}(?:[,. _'’٬]\d{3})+)$/.exec(plain.trim())?.[1];
  return Number(digits?.replace(/\D/g, ""));
}

export function parseDealNumber(text: string): number {
  const number = readWholeNumber(text);
  if (!isDealNumber(number)) throw notADeal(text);
  return number;
}

/** Deals the whole deck; `pick` chooses one of the cards that are left, from 0. */
export function shuffle(
  pick: (cardsLeft: number) => number,
  rules: Rules = STANDARD_RULES,
): Position {
  const { dealtCells } = variantOf(rules);
  const deck = DECK.slice();
  const columns = ALL_COLUMN_NAMES.slice(0, rules.columns).map((): Card[] => []);
  const cells = Array<Card | null>(rules.cells).fill(null);
  for (let left = deck.length; left > 0; left--) {
    const index = pick(left);
    const card = deck[index] as Card;
    if (left <= dealtCells.length) cells[dealtCells.at(-left) as number] = card;
    else columns[(deck.length - left) % rules.columns]?.push(card);
    deck[index] = deck[left - 1] as Card;
  }
  return inVariant(rules.variant, { columns, cells, home: [0, 0, 0, 0] });
}

/** A numbered game as it is dealt, before any automatic move. A number for `rules` is the cells. */
export function deal(number: number, rules: Partial<Rules> | number = {}): Position {
  if (!isDealNumber(number)) throw notADeal(String(number));
  let state = number | 0;
  const pick = (cardsLeft: number): number => {
    state = (Math.imul(state, SHUFFLE_STEP.multiplier) + SHUFFLE_STEP.increment) | 0;
    const bits = state >>> 16;
    // Microsoft draws 15 bits. FreeCell Pro varies the 16th to reach further deals.
    if (number < 2 ** 31) return (bits & 0x7fff) % cardsLeft;
    return (number < 2 ** 32 ? bits | 0x8000 : bits + 1) % cardsLeft;
  };
  return shuffle(pick, makeRules(typeof rules === "number" ? { cells: rules } : rules));
}
