import { buildsOn, type Card, cardOf, KING, SUITS } from "./cards.ts";
import { gameError } from "./english.ts";
import { makeRules, type Rules, STANDARD_RULES, type VariantName, variantOf } from "./variants.ts";

export const RULES_VERSION = 1;

export const ALL_COLUMN_NAMES = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"] as const;
/** The eighth cell is `k`, as in Freecell Solver, because `h` is home. */
export const ALL_CELL_NAMES = ["a", "b", "c", "d", "e", "f", "g", "k"] as const;
export type ColumnName = (typeof ALL_COLUMN_NAMES)[number];
export type CellName = (typeof ALL_CELL_NAMES)[number];
/** A pile that cards can leave. */
export type Source = ColumnName | CellName;
export type Pile = Source | "h";

export interface Position {
  /** The game. Left out, it is FreeCell. The size of its table is that of the lists below. */
  readonly variant?: VariantName;
  /** Each column has its most buried card first. */
  readonly columns: readonly (readonly Card[])[];
  /** One entry for each free cell that the game has. */
  readonly cells: readonly (Card | null)[];
  /** How many cards of each suit are home, in the order ♣ ♦ ♥ ♠. */
  readonly home: readonly number[];
}

export const isColumn = (pile: Pile): pile is ColumnName => pile <= "9";
export const isCell = (pile: Pile): pile is CellName => pile >= "a" && pile !== "h";
export const columnIndex = (column: ColumnName): number => ALL_COLUMN_NAMES.indexOf(column);
export const cellIndex = (cell: CellName): number => ALL_CELL_NAMES.indexOf(cell);

export function rulesOf({ variant = STANDARD_RULES.variant, columns, cells }: Position): Rules {
  return { variant, columns: columns.length, cells: cells.length };
}

export function columnNames(position: Position): ColumnName[] {
  return ALL_COLUMN_NAMES.slice(0, position.columns.length);
}

export function cellNames(position: Position): CellName[] {
  return ALL_CELL_NAMES.slice(0, position.cells.length);
}

export function sources(position: Position): Source[] {
  return [...cellNames(position), ...columnNames(position)];
}

export function cardsIn(position: Position, pile: Source): readonly Card[] {
  if (isColumn(pile)) return position.columns[columnIndex(pile)] ?? [];
  const card = position.cells[cellIndex(pile)] ?? null;
  return card === null ? [] : [card];
}

export function pileOf(position: Position, card: Card): Pile {
  return sources(position).find((pile) => cardsIn(position, pile).includes(card)) ?? "h";
}

/** The cards of a rank that are not yet home. */
export function cardsLeft({ home }: Position, rank: number): Card[] {
  return SUITS.filter((suit) => (home[suit] ?? 0) < rank).map((suit) => cardOf(rank, suit));
}

export function isWon(position: Position): boolean {
  return position.home.every((count) => count === KING);
}

/** How many cards at the open end of a pile are in order. */
export function runLength(cards: readonly Card[], bySuit = false): number {
  let start = cards.length - 1;
  while (start > 0 && buildsOn(cards[start] as Card, cards[start - 1] as Card, bySuit)) start--;
  return cards.length - Math.max(start, 0);
}

/** How many cards at the open end of a pile are in order, by the position's own rules. */
export function runIn(position: Position, pile: Source): number {
  return runLength(cardsIn(position, pile), variantOf(position).bySuit);
}

/** The longest run that can move to a column in one move. */
export function roomFor(position: Position, destination?: ColumnName): number {
  const skipped = destination ? columnIndex(destination) : -1;
  let room = 1;
  for (const card of position.cells) if (card === null) room++;
  // No card but a king could rest in an empty column on the way.
  if (variantOf(position).kingsOnly) return room;
  position.columns.forEach((cards, index) => {
    if (cards.length === 0 && index !== skipped) room *= 2;
  });
  return room;
}

/** FreeCell's positions name no game, so they equal those that a program writes by hand. */
export function inVariant(variant: VariantName, piles: Omit<Position, "variant">): Position {
  return variant === STANDARD_RULES.variant ? piles : { variant, ...piles };
}

/** The same cards under other rules. Throws an `InputError` if they do not fit on that table. */
export function withRules(position: Position, rules: Rules): Position {
  const { variant, columns, cells } = rules;
  if (position.columns.slice(columns).some((cards) => cards.length > 0)) {
    throw gameError({ code: "too_many_columns", most: columns });
  }
  const held = position.cells.filter((card) => card !== null);
  if (held.length > cells) throw gameError({ code: "too_many_cells", most: cells });
  const keepsPlaces = position.cells.slice(cells).every((card) => card === null);
  const cards = keepsPlaces ? position.cells : held;
  return inVariant(variant, {
    columns: Array.from({ length: columns }, (_, column) => position.columns[column] ?? []),
    cells: Array.from({ length: cells }, (_, cell) => cards[cell] ?? null),
    home: position.home,
  });
}

/** The same cards in a game with another number of free cells. */
export function withCells(position: Position, cells: number): Position {
  return withRules(position, makeRules({ ...rulesOf(position), cells }));
}

export const isSamePosition = (a: Position, b: Position): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

/** Equal for two positions exactly when they differ at most in the order of columns and cells. */
export function positionKey(position: Position): string {
  const columns = position.columns.map((cards) => cards.join()).sort();
  return `${columns.join("/")}|${position.cells.map(String).sort().join()}`;
}
