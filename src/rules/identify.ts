// A deal's number from its cards. The shuffle's state has 31 bits and each card dealt tells nearly
// six of them, so the first eight leave one number, or none.
import { type Card, DECK } from "./cards.ts";
import { deal, SHUFFLE_STEP } from "./deal.ts";
import { settle } from "./play.ts";
import { isSamePosition, type Position, rulesOf } from "./position.ts";

/** So many cards, in the order of dealing, fit two numbers about once in 14,000 deals. */
export const TELLING_CARDS = 8;

const { multiplier: MULTIPLIER, increment: INCREMENT } = SHUFFLE_STEP;
const CARDS = DECK.length;
const STATES = 2 ** 31;
/** A draw is the state's top 15 bits, so this many states give each one. */
const STATES_PER_DRAW = 2 ** 16;
const DRAWS = STATES / STATES_PER_DRAW;
/** Times `MULTIPLIER` it is 1, in 31 bits. */
const INVERSE = 0x39b33155;

const next = (state: number): number => (Math.imul(state, MULTIPLIER) + INCREMENT) & (STATES - 1);
const previous = (state: number): number => Math.imul(state - INCREMENT, INVERSE) & (STATES - 1);

/** Where each card stood among those that were left when it was dealt. */
function picksOf(cards: readonly Card[]): number[] {
  const deck = DECK.slice();
  return cards.map((card) => {
    const index = deck.indexOf(card);
    deck[index] = deck.at(-1) as Card;
    deck.pop();
    return index;
  });
}

function makesPicks(first: number, picks: readonly number[]): boolean {
  let state = first;
  for (let dealt = 0; dealt < picks.length; dealt++) {
    if ((state >>> 16) % (CARDS - dealt) !== picks[dealt]) return false;
    state = next(state);
  }
  return true;
}

/** Every number below 2^31 whose deal starts with these cards: four or more, row by row. */
export function dealsStartingWith(cards: readonly Card[]): number[] {
  const picks = picksOf(cards);
  const [firstPick = -1, secondPick = -1] = picks;
  if (new Set(cards).size < cards.length || secondPick < 0) return [];
  const numbers: number[] = [];
  for (let first = firstPick; first < DRAWS; first += CARDS) {
    const lowest = first * STATES_PER_DRAW;
    const base = next(lowest);
    // From one state to the one above, the state after it rises by the multiplier, and wraps round.
    // So each second draw that fits names the only state that could lead to it.
    for (let lap = -base; lap < MULTIPLIER * STATES_PER_DRAW; lap += STATES) {
      for (let second = secondPick; second < DRAWS; second += CARDS - 1) {
        const above = Math.ceil((lap + second * STATES_PER_DRAW) / MULTIPLIER);
        if (above >= 0 && above < STATES_PER_DRAW && makesPicks(lowest + above, picks)) {
          numbers.push(previous(lowest + above));
        }
      }
    }
  }
  return [...new Set(numbers)].filter((number) => number > 0).sort((a, b) => a - b);
}

/** The number below 2^31 of a fresh deal, before or after its automatic moves. */
export function findDealNumber(position: Position): number | undefined {
  const { columns } = position;
  const firstCards = Array.from(
    { length: TELLING_CARDS },
    (_, dealt) => columns[dealt % columns.length]?.[Math.floor(dealt / columns.length)],
  );
  if (!firstCards.every((card) => card !== undefined)) return undefined;
  const settled = settle(position).position;
  return dealsStartingWith(firstCards).find((number) =>
    isSamePosition(settle(deal(number, rulesOf(position))).position, settled),
  );
}

/** The numbers below 2^31 that give a whole fresh deal, or a first row. */
export function identify(cards: Position | readonly Card[]): number[] {
  if (!("columns" in cards)) return dealsStartingWith(cards);
  const number = findDealNumber(cards);
  return number ? [number] : [];
}
