// Says, for each sighting on a table, how much it looks like each card.
import { DECK, KING, rankOf, SUITS, suitOf } from "../rules/cards.ts";
import { isClear, type Sighting } from "./find-cards.ts";
import type { Table } from "./find-table.ts";
import { loadNetwork } from "./network.ts";
import { costsOf } from "./numbers.ts";
import { type Box, type Picture, resample } from "./pixels.ts";
import weights from "./weights/namer.json" with { type: "json" };

/** A place where a card may be. A cost is minus the logarithm of a chance. */
export interface Spot {
  /** Left out for a cell or a foundation. */
  readonly column?: number;
  /** The part of the card that was read. */
  readonly box: Box;
  /** The cost of taking it for each card of the deck. */
  readonly costs: readonly number[];
  /** The logarithm of the odds that it is a card at all. */
  readonly odds: number;
}

/** The namer sees the top of a card in this many pixels, of which the card's width takes `SCALE`. */
const STRIP = { width: 88, height: 48 };
const SCALE = 80;
const MARGIN = (STRIP.width - SCALE) / 2;

const namer = loadNetwork(weights);

function name(
  picture: Picture,
  sighting: Sighting,
  cardWidth: number,
  others: readonly Sighting[],
): Spot {
  const { x, y } = sighting;
  const unit = cardWidth / SCALE;
  const over = others.filter((next) => next.y > y && Math.abs(next.x - x) < cardWidth / 2);
  const shown = Math.min(...over.map((next) => next.y - y), (STRIP.height - MARGIN) * unit);
  const box = { x: x - cardWidth / 2, y, width: cardWidth, height: shown };
  const around = {
    x: box.x - MARGIN * unit,
    y: y - MARGIN * unit,
    width: STRIP.width * unit,
    height: STRIP.height * unit,
  };
  const strip = resample(picture, around, STRIP.width, STRIP.height);
  // The next card's rank and suit must not be taken for this one's.
  strip.values.fill(0, Math.round(MARGIN + shown / unit) * STRIP.width * strip.channels);
  const scores = [...namer(strip).values];
  const ranks = costsOf(scores.slice(0, KING));
  const suits = costsOf(scores.slice(KING, KING + SUITS.length));
  const costs = DECK.map((card) => (ranks[rankOf(card) - 1] ?? 0) + (suits[suitOf(card)] ?? 0));
  return { box, costs, odds: sighting.odds + Math.min(scores[KING + SUITS.length] ?? 0, 4) };
}

/** The spots of a column come in order, from its most buried card. */
export function nameCards(picture: Picture, { columns, loose, cardWidth }: Table): Spot[] {
  const inColumns = columns.flatMap((cards, column) => {
    // A faint sighting past the last clear one is most often that card's own artwork.
    const last = Math.max(...cards.filter(isClear).map(({ y }) => y));
    const covering = cards.filter(({ y }) => y <= last);
    return cards.map((card) => ({ ...name(picture, card, cardWidth, covering), column }));
  });
  return [
    ...inColumns,
    ...loose.map((card) =>
      name(
        picture,
        card,
        cardWidth,
        loose.filter(({ odds }) => odds > card.odds / 2),
      ),
    ),
  ];
}
