// Sorts sightings into eight evenly spaced columns, and the loose cards of cells and foundations.
import { STANDARD_RULES } from "../rules/variants.ts";
import { cardWidthOf, isClear, type Sighting } from "./find-cards.ts";
import { median, sortedBy, sum } from "./numbers.ts";
import { LEAST_HEIGHT, OUT_OF_LINE, type Pile, pileFollower, stepsOf } from "./piles.ts";

const { columns: COLUMNS } = STANDARD_RULES;

interface Spacing {
  /** Midway between the fourth column and the fifth. */
  readonly middle: number;
  /** From one column to the next. */
  readonly pitch: number;
}

export interface Table extends Spacing {
  readonly cardWidth: number;
  /** Where the columns start. */
  readonly top: number;
  readonly columns: readonly (readonly Sighting[])[];
  readonly loose: readonly Sighting[];
}

/** In card widths. */
const USUAL_PITCH = 1.2;
/** From the table's middle, in columns. */
const FARTHEST_CELL = 4.1;
/** The odds of a card that was not seen, at a place where one could be. */
const UNSEEN_ODDS = -6;
/** Eight loose cards, and as many things that may look like them. */
const MOST_LOOSE = 16;

const columnX = ({ middle, pitch }: Spacing, column: number): number =>
  middle + (column - (COLUMNS - 1) / 2) * pitch;

/**
 * Two cards far apart may be a cell's card above a column. They make a pile only if a longer pile
 * of the row is as widely spread.
 */
function withoutLeaps(row: readonly Pile[], cardWidth: number): Pile[] {
  const spreads = row.filter(({ length }) => length > 2).flatMap(stepsOf);
  const most = Math.max(LEAST_HEIGHT * cardWidth, ...spreads.map((step) => 1.2 * step));
  return row.map((pile) => (stepsOf(pile).some((step) => step > most) ? [pile[0]] : pile));
}

/** The piles that start level and hide the most cards. */
function columnRow(
  clear: readonly Sighting[],
  follow: (first: Sighting) => Pile,
  cardWidth: number,
): Pile[] {
  const rows = clear.map(({ y }) => {
    const level = clear.filter((other) => Math.abs(other.y - y) < (OUT_OF_LINE / 2) * cardWidth);
    return withoutLeaps(level.map(follow), cardWidth);
  });
  const weight = (row: Pile[]): number =>
    sum(
      row.flatMap((pile) => pile.map(({ odds }, depth) => Math.min(odds, 5) * (depth ? 1 : 0.2))),
    );
  return sortedBy(rows, (row) => -weight(row))[0] ?? [];
}

/** Where the outer columns are empty, the cards above and the picture's own middle decide. */
function spacingOf(
  row: Pile[],
  above: readonly Sighting[],
  cardWidth: number,
  pictureWidth: number,
): Spacing {
  const xs = row.map((pile) => median(pile.map(({ x }) => x)));
  const anchor = sortedBy(row, (pile) => -pile.length).map((pile) => xs[row.indexOf(pile)])[0] ?? 0;
  const places = Array.from({ length: COLUMNS }, (_, column) => column);
  const pitches = xs
    .flatMap((x) => xs.flatMap((other) => places.slice(1).map((apart) => (x - other) / apart)))
    .filter((pitch) => pitch > 0.9 * cardWidth && pitch < 3 * cardWidth);
  const spacings = [...pitches, USUAL_PITCH * cardWidth].flatMap((pitch) =>
    places.map((column) => ({ pitch, middle: anchor - columnX({ middle: 0, pitch }, column) })),
  );
  const misfit = (spacing: Spacing): number => {
    const { middle, pitch } = spacing;
    const astray = row.map((pile, at) => {
      const off = Math.min(
        ...places.map((column) => Math.abs(columnX(spacing, column) - (xs[at] ?? 0))),
      );
      return pile.length * Math.min(1, off / cardWidth / OUT_OF_LINE);
    });
    const beyond = above.map(({ x }) => Math.max(0, Math.abs(x - middle) / pitch - FARTHEST_CELL));
    const offCentre = Math.abs(middle - pictureWidth / 2) / pitch;
    const unusual = Math.abs(Math.log(pitch / cardWidth / USUAL_PITCH));
    return (
      2 * sum(astray) + Math.min(1.5, 3 * sum(beyond)) + Math.min(offCentre, 4) / 4 + unusual / 2
    );
  };
  return sortedBy(spacings, misfit)[0] as Spacing;
}

export function findTable(sightings: readonly Sighting[], pictureWidth: number): Table | undefined {
  const cardWidth = cardWidthOf(sightings);
  const alike = sightings.filter(({ width }) => Math.abs(Math.log(width / cardWidth)) < 0.25);
  const follow = pileFollower(alike, cardWidth);
  const row = columnRow(alike.filter(isClear), follow, cardWidth);
  if (row.length === 0) return undefined;
  const top = median(row.map(([first]) => first.y));
  const above = alike.filter(({ y, odds }) => odds > 1 && y < top - cardWidth);
  const spacing = spacingOf(row, above, cardWidth, pictureWidth);
  const isNear = (one: number, other: number): boolean =>
    Math.abs(one - other) < OUT_OF_LINE * cardWidth;
  const piles = Array.from({ length: COLUMNS }, (_, column) => {
    const x = columnX(spacing, column);
    const first = alike.find((one) => isNear(one.x, x) && isNear(one.y, top));
    return follow(first ?? { x, y: top, width: cardWidth, odds: UNSEEN_ODDS });
  });
  const usualStep = median(piles.flatMap(stepsOf)) || cardWidth / 3;
  const columns = withoutLeaps(piles, cardWidth).map((pile) => {
    const last = pile.at(-1) as Sighting;
    const next = { ...last, y: last.y + (stepsOf(pile).at(-1) ?? usualStep), odds: UNSEEN_ODDS };
    const x = median(pile.map((card) => card.x));
    return [...pile, ...(isClear(last) ? [next] : [])].map((card) => ({ ...card, x }));
  });
  // Whatever else is seen on a column is its cards' artwork.
  const isOnColumn = ({ x, y }: Sighting): boolean =>
    y > top - OUT_OF_LINE * cardWidth &&
    columns.some((cards) =>
      cards.some(
        (card) => Math.abs(card.x - x) < 0.7 * cardWidth && y < card.y + LEAST_HEIGHT * cardWidth,
      ),
    );
  // So is what is seen on a card of the top row, where cards do not overlap.
  const isOnTopRowCard = ({ x, y }: Sighting): boolean =>
    above.some((card) => {
      const below = (y - card.y) / cardWidth;
      return card.odds > 3 && isNear(card.x, x) && below > 2 * OUT_OF_LINE && below < LEAST_HEIGHT;
    });
  const loose = sortedBy(
    alike.filter((one) => !isOnColumn(one) && !isOnTopRowCard(one)),
    ({ odds }) => -odds,
  ).slice(0, MOST_LOOSE);
  return { ...spacing, cardWidth, top, columns, loose };
}
