// Each card is at one spot, or under a foundation's top card. The cheapest way to make that so
// mends most misreadings, and a card is in doubt if it could lie elsewhere for little more.
import { type Card, DECK, rankOf, SUITS, suitOf } from "../rules/cards.ts";
import { assign } from "./assignment.ts";
import type { Spot } from "./name-cards.ts";
import { sortedBy, sum } from "./numbers.ts";

interface Foundations {
  readonly home: readonly number[];
  /** -1 if they are left of the table's middle, and 1 if right. */
  readonly side: number;
}

interface Fit extends Foundations {
  /** Each card that should show, with its spot if one was found. */
  readonly spots: ReadonlyMap<Card, Spot | undefined>;
  readonly cost: number;
}

export interface Match extends Fit {
  readonly doubtful: readonly Card[];
  /** Those of them that were not seen, or look unlike their spots. */
  readonly guessed: readonly Card[];
}

// Costs, as in `Spot`.
const UNSEEN = 9;
const WRONG_SIDE = 7;
const FOUNDATIONS_LEFT = 0.5;
/** A spot with such odds is plainly a card. */
export const PLAIN_ODDS = 6;
const NEVER = 1000;
/** A card is sure if every reading that has it elsewhere costs this much more. */
const SURE_MARGIN = 4;
/** A card that looks so little like its spot is in doubt, though no other card is left for it. */
const UNLIKE = 5;
const TOPS_TRIED = 4;
const HOMES_TRIED = 16;

const shownCards = (home: readonly number[]): Card[] =>
  DECK.filter((card) => rankOf(card) >= (home[suitOf(card)] ?? 0));
export const isHome = (card: Card, home: readonly number[]): boolean =>
  rankOf(card) <= (home[suitOf(card)] ?? 0);
const costAt = (spot: Spot, card: Card): number => (spot.costs[card] ?? NEVER) - spot.odds;

/** The heights of the foundations that the loose cards and the count of all cards suggest. */
function likelyHomes(spots: readonly Spot[]): number[][] {
  const loose = spots.filter(({ column }) => column === undefined);
  const asTop = (card: Card): number => Math.min(NEVER, ...loose.map((spot) => costAt(spot, card)));
  let homes: number[][] = [[]];
  for (const suit of SUITS) {
    const tops = sortedBy(
      DECK.filter((card) => suitOf(card) === suit && asTop(card) < UNSEEN),
      asTop,
    );
    const heights = [0, ...tops.slice(0, TOPS_TRIED).map(rankOf)];
    homes = homes.flatMap((home) => heights.map((height) => [...home, height]));
  }
  const unlikeness = (card: Card, among: readonly Spot[]): number =>
    Math.min(
      UNSEEN,
      ...among.map(({ costs, odds }) => (costs[card] ?? 0) + Math.max(0, PLAIN_ODDS - odds)),
    );
  const anywhere = DECK.map((card) => unlikeness(card, spots));
  const onTop = DECK.map((card) => unlikeness(card, loose));
  // Each card that should show needs a spot like it, and each spot such a card.
  const roughCost = (home: number[]): number => {
    const cards = shownCards(home);
    const ofCards = cards.map((card) => (isHome(card, home) ? onTop : anywhere)[card] ?? 0);
    const ofSpots = spots.map((spot) => Math.min(0, ...cards.map((card) => costAt(spot, card))));
    return sum(ofCards) + sum(ofSpots);
  };
  return sortedBy(homes, roughCost).slice(0, HOMES_TRIED);
}

function fitDeck(
  spots: readonly Spot[],
  middle: number,
  { home, side }: Foundations,
  barred?: readonly [Card, Spot],
): Fit {
  const cards = shownCards(home);
  const costOf = (card: Card, spot: Spot): number => {
    const isTop = isHome(card, home);
    if (card === barred?.[0] && spot === barred[1]) return NEVER;
    if (spot.column !== undefined) return isTop ? NEVER : costAt(spot, card);
    const isOnHomeSide = (spot.box.x + spot.box.width / 2 - middle) * side > 0;
    return costAt(spot, card) + (isOnHomeSide === isTop ? 0 : WRONG_SIDE);
  };
  const costs = cards.map((card) => [
    ...spots.map((spot) => costOf(card, spot)),
    ...cards.map((other) => (other === card ? UNSEEN : NEVER)),
  ]);
  const chosen = assign(costs);
  return {
    home,
    side,
    spots: new Map(cards.map((card, row) => [card, spots[chosen[row] as number]])),
    cost: sum(chosen.map((at, row) => costs[row]?.[at] ?? 0)) + (side < 0 ? FOUNDATIONS_LEFT : 0),
  };
}

export function matchDeck(spots: readonly Spot[], middle: number): Match {
  const fits = likelyHomes(spots).flatMap((home) =>
    [1, -1].map((side) => fitDeck(spots, middle, { home, side })),
  );
  const best = sortedBy(fits, ({ cost }) => cost)[0] as Fit;
  const isRival = ({ cost }: Fit): boolean => cost < best.cost + SURE_MARGIN;
  // An ace in a cell goes home at once, so it is the same in either place.
  const agrees = (rival: Fit, card: Card): boolean =>
    rival.spots.get(card) === best.spots.get(card) &&
    (rankOf(card) === 1 || isHome(card, rival.home) === isHome(card, best.home));
  const rivals = fits.filter(isRival);
  const guessed: Card[] = [];
  const doubtful: Card[] = [];
  for (const [card, spot] of best.spots) {
    const isGuess = !spot || spot.odds < 0 || (spot.costs[card] ?? 0) > UNLIKE;
    if (isGuess) guessed.push(card);
    const isContested = rivals.some((rival) => !agrees(rival, card));
    if (isGuess || isContested || isRival(fitDeck(spots, middle, best, [card, spot])))
      doubtful.push(card);
  }
  return { ...best, doubtful, guessed };
}
