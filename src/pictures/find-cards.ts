// Finds the top edge of every card, whatever its deck and its size.
import { loadNetwork } from "./network.ts";
import { median, sortedBy, sum } from "./numbers.ts";
import { type Picture, resample } from "./pixels.ts";
import weights from "./weights/finder.json" with { type: "json" };

/** What may be a card. `x` is its middle and `y` its top, in the picture's pixels. */
export interface Sighting {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The logarithm of the odds that it is a card. */
  readonly odds: number;
}

// The finder sees a card's width as this many pixels. The height is stretched, since the lines
// between a column's cards are thin and close.
const CARD_ACROSS = 24;
const CARD_DOWN = 48;
/** The finder answers once for each square of this side. */
const CELL = 4;
/** Faint sightings are kept, for the deck may turn out to lack a card. */
const LEAST_ODDS = -2.5;
/** The finder copes with cards this much wider or narrower than it expects. */
const WIDTH_STEP = 1.6;
const LEAST_CARD_WIDTH = 28;
/** Bounds the time and the memory of one look. */
const MOST_PIXELS = 900_000;
/** More than this is no game of one deck. */
const MOST_SIGHTINGS = 140;

const finder = loadNetwork(weights);

export const isClear = ({ odds }: Sighting): boolean => odds > 0;
export const cardWidthOf = (sightings: readonly Sighting[]): number =>
  median(sightings.filter(isClear).map(({ width }) => width));

function look(picture: Picture, cardWidth: number): Sighting[] {
  const cells = (side: number, card: number): number => Math.ceil((side * card) / cardWidth / CELL);
  const [columns, rows] = [cells(picture.width, CARD_ACROSS), cells(picture.height, CARD_DOWN)];
  const [across, down] = [(CELL * cardWidth) / CARD_ACROSS, (CELL * cardWidth) / CARD_DOWN];
  // A margin lets a card be seen at the very top of a cropped picture.
  const box = { x: 0, y: -2 * down, width: columns * across, height: rows * down };
  const { values, channels } = finder(resample(picture, box, columns * CELL, rows * CELL));
  const seen: Sighting[] = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    const output = (channel: number): number => values[cell * channels + channel] as number;
    if (output(0) < LEAST_ODDS) continue;
    seen.push({
      x: ((cell % columns) + 0.5 + output(1)) * across,
      y: box.y + (Math.floor(cell / columns) + 0.5 + output(2)) * down,
      width: cardWidth * Math.exp(output(3)),
      odds: output(0),
    });
  }
  const kept: Sighting[] = [];
  for (const one of sortedBy(seen, ({ odds }) => -odds)) {
    const isSame = ({ x, y, width }: Sighting): boolean =>
      Math.abs(x - one.x) < 0.6 * width && Math.abs(y - one.y) < 0.13 * width;
    if (kept.length < MOST_SIGHTINGS && !kept.some(isSame)) kept.push(one);
  }
  return kept;
}

/** Looks for ever smaller cards, from the widest that eight columns allow. */
export function findCards(picture: Picture): Sighting[] {
  const area = picture.width * picture.height;
  const least = Math.max(
    LEAST_CARD_WIDTH,
    Math.sqrt((area * CARD_ACROSS * CARD_DOWN) / MOST_PIXELS),
  );
  let best = { sightings: [] as Sighting[], weight: 0, expected: 0 };
  for (let expected = picture.width / 10; expected >= least; expected /= WIDTH_STEP) {
    const sightings = look(picture, expected);
    const weight = sum(sightings.filter(isClear).map(({ odds }) => Math.min(odds, 3) / 3));
    if (weight > best.weight) best = { sightings, weight, expected };
    const fits = cardWidthOf(best.sightings) > expected / Math.sqrt(WIDTH_STEP);
    if (best.weight > 12 && fits) break;
  }
  if (best.weight === 0) return [];
  const width = Math.max(least, cardWidthOf(best.sightings));
  return Math.abs(Math.log(width / best.expected)) < 0.08 ? best.sightings : look(picture, width);
}
