// Cards that play cannot have moved lie as they were dealt. If they are those of a numbered deal,
// the number says what each of them is, however little of it shows.
import { type Card, rankOf } from "../rules/cards.ts";
import { deal } from "../rules/deal.ts";
import { dealsStartingWith } from "../rules/identify.ts";
import { STANDARD_RULES } from "../rules/variants.ts";
import type { Match } from "./match-deck.ts";
import type { Spot } from "./name-cards.ts";

interface Read {
  readonly card: Card;
  readonly spot: Spot;
}

/** So few cards fit some twenty deals, among which the rest decide. */
const FIRST_CARDS = 5;
/** Each guess at the first cards takes a search. */
const MOST_GUESSES = 8;
/** Chance does not make so many ranks agree. */
const LEAST_AGREEING = 16;
/** The cost, as in `Spot`, of going against the number. */
const AGAINST_THE_DEAL = 12;

/** Moves add only falling ranks to a column, so it is as dealt down to where they start. */
function unmoved(column: readonly Read[]): readonly Read[] {
  const falls = ({ card }: Read, depth: number): boolean =>
    depth === 0 || rankOf((column[depth - 1] as Read).card) === rankOf(card) + 1;
  return column.slice(0, column.map(falls).lastIndexOf(false) + 1);
}

/** The other card of that rank and colour, for which a doubtful one is most often taken. */
const twinOf = (card: Card): Card => card ^ 3;

function guessesAt(first: readonly Read[], doubtful: readonly Card[]): Card[][] {
  let guesses: Card[][] = [[]];
  for (const { card } of first) {
    const choices = doubtful.includes(card) ? [card, twinOf(card)] : [card];
    guesses = choices.flatMap((choice) => guesses.map((cards) => [...cards, choice]));
  }
  return guesses.slice(0, MOST_GUESSES);
}

/** The spots with what the deal's number tells of them, if the table is from a numbered deal. */
export function checkAgainstDeal(spots: readonly Spot[], match: Match): Spot[] | undefined {
  const reads = [...match.spots].flatMap(([card, spot]) => (spot ? [{ card, spot }] : []));
  const columns = Array.from({ length: STANDARD_RULES.columns }, (_, column) =>
    reads.filter(({ spot }) => spot.column === column).sort((a, b) => a.spot.box.y - b.spot.box.y),
  );
  const first = columns.slice(0, FIRST_CARDS).flatMap((cards) => cards.slice(0, 1));
  if (first.length < FIRST_CARDS) return undefined;
  for (const guess of guessesAt(first, match.doubtful)) {
    for (const number of dealsStartingWith(guess)) {
      const dealt = new Map<Spot, Card | undefined>();
      let agreeing = 0;
      deal(number).columns.forEach((cards, column) => {
        const still = unmoved(columns[column] ?? []);
        const agrees = still.map(({ card }, depth) => rankOf(card) === rankOf(cards[depth] ?? -1));
        const count = agrees.filter(Boolean).length;
        // A card that was missed shifts those after it, and then the column is left alone.
        if (count < 0.7 * still.length) return;
        agreeing += count;
        const known = still.slice(0, agrees.lastIndexOf(true) + 1);
        for (const [depth, { spot }] of known.entries()) dealt.set(spot, cards[depth]);
      });
      if (agreeing < LEAST_AGREEING) continue;
      return spots.map((spot) => {
        const known = dealt.get(spot);
        if (known === undefined) return spot;
        const costs = spot.costs.map((cost, card) =>
          card === known ? 0 : cost + AGAINST_THE_DEAL,
        );
        return { ...spot, costs, odds: Math.max(spot.odds, 1) };
      });
    }
  }
  return undefined;
}
