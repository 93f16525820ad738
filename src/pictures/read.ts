import { type Card, DECK, rankOf, suitOf } from "../rules/cards.ts";
import { InputError, orInputError } from "../rules/input.ts";
import type { Position } from "../rules/position.ts";
import { textError } from "../rules/text/english.ts";
import { STANDARD_RULES } from "../rules/variants.ts";
import { checkAgainstDeal } from "./check-deal.ts";
import { findCards, isClear, type Sighting } from "./find-cards.ts";
import { findTable, type Table } from "./find-table.ts";
import { checkSize } from "./limits.ts";
import { isHome, type Match, matchDeck, PLAIN_ODDS } from "./match-deck.ts";
import { nameCards, type Spot } from "./name-cards.ts";
import { sortedBy } from "./numbers.ts";
import type { Box, Picture } from "./pixels.ts";

export interface PictureReading {
  readonly position: Position;
  /** The cards that may really lie elsewhere. */
  readonly doubtful: readonly Card[];
}

export interface PlacedReading extends PictureReading {
  /** Where in the picture each card was read. */
  readonly boxes: ReadonlyMap<Card, Box>;
}

const { cells: CELLS } = STANDARD_RULES;
/** With more cards than this guessed at, a reading would be no help. */
const MOST_GUESSED = 6;
/** More plain cards than this with no place mean another game, or a table that was misread. */
const MOST_SURPLUS = 2;
/** So many cards plainly read are part of a table, and no accident. */
const SOME_CARDS = 10;

/** Cells in a row above the columns keep their places. Others are filled in reading order. */
function fillCells(
  held: readonly (readonly [Card, Spot])[],
  table: Table,
  side: number,
): (Card | null)[] {
  const cells = Array<Card | null>(CELLS).fill(null);
  const inOrder = sortedBy(held, ([, { box }]) => box.x + CELLS * box.y);
  let next = 0;
  inOrder.forEach(([card, { box }], at) => {
    const fromMiddle = (box.x + box.width / 2 - table.middle) / table.pitch;
    // Programs leave up to a column's width between the cells and the foundations.
    const place = Math.round(side > 0 ? fromMiddle + CELLS - 0.25 : fromMiddle - 0.75);
    const isAbove = box.y < table.top - box.width;
    next = Math.min(Math.max(next, isAbove ? place : 0), CELLS - inOrder.length + at);
    cells[next++] = card;
  });
  return cells;
}

/** Lays out the matched cards. One that has no place goes home if it can, or else to a column. */
function layOut(match: Match, spots: readonly Spot[], table: Table): PlacedReading {
  const cardAt = new Map([...match.spots].map(([card, spot]) => [spot, card]));
  const placed = spots.flatMap((spot) => {
    const card = cardAt.get(spot);
    return card === undefined ? [] : [[card, spot] as const];
  });
  const columns = table.columns.map((_, column) =>
    placed.filter(([, spot]) => spot.column === column).map(([card]) => card),
  );
  const loose = placed.filter(
    ([card, { column }]) => column === undefined && !isHome(card, match.home),
  );
  const held = sortedBy(loose, ([, { odds }]) => -odds).slice(0, CELLS);
  const cells = fillCells(held, table, match.side);
  const home = [...match.home];
  const laid = new Set([...columns.flat(), ...cells]);
  const unplaced = DECK.filter((card) => !laid.has(card) && !isHome(card, home));
  const sure = match.spots.size - match.doubtful.length;
  const surplus =
    loose.length -
    held.length +
    spots.filter((spot) => spot.odds > PLAIN_ODDS && !cardAt.has(spot)).length;
  if (
    match.guessed.length > MOST_GUESSED ||
    surplus > MOST_SURPLUS ||
    sure < match.spots.size / 4
  ) {
    throw textError({ code: sure < SOME_CARDS ? "no_table" : "part_of_table" });
  }
  for (const card of unplaced) {
    if (home[suitOf(card)] === rankOf(card) - 1) home[suitOf(card)] = rankOf(card);
    else sortedBy(columns, ({ length }) => length || Infinity)[0]?.push(card);
  }
  const unsure = [...match.doubtful, ...unplaced];
  // What lies under a foundation's top card is no surer than it.
  const liesUnder = (card: Card, top: Card): boolean =>
    suitOf(card) === suitOf(top) && card < top && isHome(top, home);
  return {
    position: { columns, cells, home },
    doubtful: DECK.filter((card) =>
      unsure.some((other) => card === other || liesUnder(card, other)),
    ),
    boxes: new Map(placed.map(([card, { box }]) => [card, box])),
  };
}

function readSightings(picture: Picture, sightings: readonly Sighting[]): PlacedReading {
  const table = findTable(sightings, picture.width);
  if (!table) throw textError({ code: "no_table" });
  const spots = nameCards(picture, table);
  const match = matchDeck(spots, table.middle);
  const checked = checkAgainstDeal(spots, match);
  return layOut(checked ? matchDeck(checked, table.middle) : match, checked ?? spots, table);
}

/** Reads a screenshot of standard FreeCell. Throws an `InputError` if it shows no whole table. */
export function readTable(picture: Picture): PlacedReading {
  const { width, height, data } = picture;
  checkSize(width, height);
  if (data?.length !== width * height * 4) throw textError({ code: "not_a_picture" });
  const sightings = findCards(picture);
  const reading = orInputError(() => readSightings(picture, sightings));
  if (!(reading instanceof InputError)) return reading;
  // A deck with a frame on every card shows twice the edges, and the cards' own are the clearest.
  const clear = sightings.filter(isClear);
  if (clear.length <= DECK.length) throw reading;
  return readSightings(picture, sortedBy(clear, ({ odds }) => -odds).slice(0, DECK.length));
}
