// Follows a pile down from its first card. Its cards are evenly spaced, so a double step hides a
// card that was not seen, and a faint line out of step is artwork.
import type { Sighting } from "./find-cards.ts";
import { sortedBy } from "./numbers.ts";

export type Pile = readonly [first: Sighting, ...others: Sighting[]];

// Lengths in card widths.
export const OUT_OF_LINE = 0.16;
/** No card is shorter, so one that starts sooner lies on it. */
export const LEAST_HEIGHT = 1.1;
/** Tall phones spread their columns this far. */
const MOST_STEP = 1.5;
const LEAST_STEP = 0.1;
/** How far a step may differ from the last and still be even. */
const slackOf = (step: number): number => 0.02 + 0.08 * step;

// A pile's worth is the sum of its cards' odds, within these bounds, less what is irregular.
const MOST_ODDS = 6;
const IN_STEP = 2.5;
const CHANGE_OF_STEP = 6;
const MISSED_CARD = 5;

interface Rest {
  readonly cards: readonly Sighting[];
  readonly worth: number;
}

export const stepsOf = (cards: readonly Sighting[]): number[] =>
  cards.slice(1).map(({ y }, at) => y - (cards[at] as Sighting).y);

export function pileFollower(
  sightings: readonly Sighting[],
  cardWidth: number,
): (first: Sighting) => Pile {
  const known = new Map<string, Rest>();

  /** The best way on from a card, which lies `step` below the one before, if there is one. */
  function restAfter(card: Sighting, step?: number): Rest {
    const key = `${card.x} ${card.y} ${step}`;
    const found = known.get(key);
    if (found) return found;
    const ways: Rest[] = [{ cards: [], worth: 0 }];
    for (const next of sightings) {
      const gap = (next.y - card.y) / cardWidth;
      if (gap < LEAST_STEP || Math.abs(next.x - card.x) > OUT_OF_LINE * cardWidth) continue;
      for (const missed of [0, 1]) {
        const nextStep = gap / (missed + 1);
        const isEven = Math.abs(nextStep - (step ?? nextStep)) < slackOf(nextStep);
        const mayChange = !missed && Math.max(nextStep, step ?? 0) < LEAST_HEIGHT;
        if (nextStep > (missed ? LEAST_HEIGHT / 2 : MOST_STEP) || !(isEven || mayChange)) continue;
        const rest = restAfter(next, nextStep);
        const between = missed ? [{ ...next, y: (card.y + next.y) / 2, odds: -1 }] : [];
        const irregular = missed * MISSED_CARD + (isEven ? 0 : CHANGE_OF_STEP);
        const worth = rest.worth + Math.min(next.odds, MOST_ODDS) + IN_STEP - irregular;
        ways.push({ cards: [...between, next, ...rest.cards], worth });
      }
    }
    const best = sortedBy(ways, ({ worth }) => -worth)[0] as Rest;
    known.set(key, best);
    return best;
  }

  return (first) => [first, ...restAfter(first).cards];
}
