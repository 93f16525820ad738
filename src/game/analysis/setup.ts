// A position that is being entered: some cards are on the table, and the rest are in the pack.
// Every function here returns a new setup, in which no card is there twice.
import * as v from "valibot";
import { type Card, cardOf, DECK, KING, rankOf, SUITS, suitOf } from "../../rules/cards.ts";
import { TELLING_CARDS } from "../../rules/identify.ts";
import {
  cardsIn,
  cellIndex,
  cellNames,
  columnIndex,
  columnNames,
  inVariant,
  isCell,
  type Pile,
  type Position,
  pileOf,
} from "../../rules/position.ts";
import { type Rules, VARIANT_NAMES, variantOf } from "../../rules/variants.ts";
import { Format } from "../storage/format.ts";
import { areKnownRules, Count } from "../storage/schemas.ts";

/** It has the shape of a position, but may lack cards. */
export interface Setup extends Position {
  /** Cards that may have been misread, and wait for the player's word. */
  readonly doubtful: readonly Card[];
}

/** Where a card goes. In a column, that is under the card at this depth, or else on the last. */
export interface Spot {
  readonly pile: Pile;
  readonly depth?: number | undefined;
}

export const setupOf = (position: Position, doubtful: readonly Card[] = []): Setup => ({
  ...position,
  doubtful,
});

export const emptySetup = ({ variant, columns, cells }: Rules): Setup =>
  setupOf(
    inVariant(variant, {
      columns: Array.from({ length: columns }, () => []),
      cells: Array.from({ length: cells }, () => null),
      home: [0, 0, 0, 0],
    }),
  );

const isHome = ({ home }: Position, card: Card): boolean =>
  rankOf(card) <= (home[suitOf(card)] ?? 0);

/** The cards that have no place yet. */
export const packOf = (setup: Position): Card[] =>
  DECK.filter((card) => pileOf(setup, card) === "h" && !isHome(setup, card));

/** Undefined while a card is missing. */
export function positionOfSetup({ doubtful: _, ...position }: Setup): Position | undefined {
  return packOf(position).length === 0 ? position : undefined;
}

export function spotOf(setup: Setup, card: Card): Spot {
  const pile = pileOf(setup, card);
  return pile === "h" ? { pile } : { pile, depth: cardsIn(setup, pile).indexOf(card) };
}

/** Puts cards back in the pack. One that was home takes those above it along. */
export function without(setup: Setup, cards: readonly Card[]): Setup {
  const stays = (card: Card | null): card is Card => card !== null && !cards.includes(card);
  return {
    ...setup,
    columns: setup.columns.map((column) => column.filter(stays)),
    cells: setup.cells.map((card) => (stays(card) ? card : null)),
    home: setup.home.map((top, suit) =>
      Math.min(top, ...cards.filter((one) => suitOf(one) === suit).map((one) => rankOf(one) - 1)),
    ),
    doubtful: setup.doubtful.filter(stays),
  };
}

/** Puts a card in a place, from wherever it was. At home, it brings those below it in its suit. */
export function withCard(before: Setup, card: Card, { pile, depth = Infinity }: Spot): Setup {
  if (pile === "h") {
    const suit = suitOf(card);
    const below = Array.from({ length: rankOf(card) }, (_, rank) => cardOf(rank + 1, suit));
    const setup = without(before, below);
    return { ...setup, home: setup.home.map((top, at) => (at === suit ? rankOf(card) : top)) };
  }
  const setup = without(before, [card]);
  if (isCell(pile)) {
    const emptied = without(setup, cardsIn(setup, pile));
    const cells = emptied.cells.map((held, at) => (at === cellIndex(pile) ? card : held));
    return { ...emptied, cells };
  }
  const columns = setup.columns.map((cards, at) =>
    at === columnIndex(pile) ? [...cards.slice(0, depth), card, ...cards.slice(depth)] : cards,
  );
  return { ...setup, columns };
}

/** Two cards change places, of which one may be in the pack. Neither may be home. */
export function withSwap(setup: Setup, first: Card, second: Card): Setup {
  const other = (card: Card): Card => (card === first ? second : card === second ? first : card);
  return {
    ...setup,
    columns: setup.columns.map((cards) => cards.map(other)),
    cells: setup.cells.map((card) => (card === null ? null : other(card))),
    doubtful: setup.doubtful.filter((card) => card !== first && card !== second),
  };
}

/** The same cards on another table. Those in piles that it lacks go back to the pack. */
export function underRules(setup: Setup, rules: Rules): Setup {
  const empty = emptySetup(rules);
  const moved = {
    ...empty,
    columns: empty.columns.map((_, at) => setup.columns[at] ?? []),
    cells: empty.cells.map((_, at) => setup.cells[at] ?? null),
    home: setup.home,
  };
  return without({ ...moved, doubtful: setup.doubtful }, packOf(moved));
}

/** Where a dealer would put the next card: row by row, and the last few in cells in some games. */
export function nextDealtSpot(setup: Setup): Spot {
  const lengths = setup.columns.map((cards) => cards.length);
  const cell = variantOf(setup).dealtCells.find((at) => setup.cells[at] === null);
  const isCellsTurn =
    cell !== undefined &&
    setup.columns.flat().length >= DECK.length - variantOf(setup).dealtCells.length;
  const column = columnNames(setup)[lengths.indexOf(Math.min(...lengths))];
  return { pile: (isCellsTurn ? cellNames(setup)[cell] : column) as Pile };
}

/** The cards on the table in the order of dealing, if they are just enough to tell a deal by. */
export function tellingCards(setup: Setup): Card[] | undefined {
  const { columns } = setup;
  const cards = Array.from(
    { length: TELLING_CARDS },
    (_, dealt) => columns[dealt % columns.length]?.[Math.floor(dealt / columns.length)] ?? [],
  ).flat();
  const isAll = packOf(setup).length === DECK.length - TELLING_CARDS;
  return isAll && cards.length === TELLING_CARDS ? cards : undefined;
}

/** The setup with the whole pack at home, if it holds just the lowest cards of each suit. */
export function withRestHome(setup: Setup): Setup | undefined {
  const pack = packOf(setup);
  const home = SUITS.map(
    (suit) => (setup.home[suit] ?? 0) + pack.filter((card) => suitOf(card) === suit).length,
  );
  const whole = { ...setup, home };
  const fits = pack.length > 0 && pack.length < DECK.length && packOf(whole).length === 0;
  return fits ? whole : undefined;
}

const CardSchema = v.pipe(Count, v.maxValue(DECK.length - 1));

function isSound(setup: Setup): boolean {
  const { variant, columns, cells, home } = setup;
  const placed = [...columns.flat(), ...cells.filter((card) => card !== null)];
  const count = home.reduce((sum, top) => sum + top, placed.length + packOf(setup).length);
  const rules = { variant, columns: columns.length, cells: cells.length };
  return count === DECK.length && areKnownRules(rules);
}

export const SETUP = new Format<Setup>(
  v.pipe(
    v.object({
      variant: v.optional(v.picklist(VARIANT_NAMES)),
      columns: v.array(v.array(CardSchema)),
      cells: v.array(v.nullable(CardSchema)),
      home: v.pipe(v.array(v.pipe(Count, v.maxValue(KING))), v.length(SUITS.length)),
      doubtful: v.array(CardSchema),
    }),
    v.check((setup) => isSound(setup)),
  ),
);
