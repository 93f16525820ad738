import { type Card, cardOf, DECK, type Suit } from "../../rules/cards.ts";
import {
  ALL_CELL_NAMES,
  ALL_COLUMN_NAMES,
  cardsIn,
  type Pile,
  type Position,
  type Source,
} from "../../rules/position.ts";
import { type Rules, STANDARD_RULES } from "../../rules/variants.ts";

export type TableSize = Pick<Rules, "columns" | "cells">;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** A place for a pile. The four foundations are one pile with a place for each suit. */
export type Slot = { readonly pile: Source } | { readonly pile: "h"; readonly suit: Suit };

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** Small cards have a larger index, and one large pip in place of the usual pattern. */
  readonly compact: boolean;
  /** Covered cards lie far enough apart to show some of their faces. */
  readonly isSpread: boolean;
  /** How much of a card's top its index needs. */
  readonly strip: number;
  readonly maxStep: number;
  readonly bottom: number;
  readonly slots: readonly (Slot & Point)[];
}

export interface Placement extends Point {
  readonly pile: Pile;
  /** From 0 for the most buried card of its pile. */
  readonly depth: number;
  readonly covered: boolean;
  /** Below 1 where a long column has closed up and the index must shrink to stay in view. */
  readonly squeeze: number;
}

export interface LayoutOptions {
  readonly leftHanded: boolean;
  readonly largePrint: boolean;
}

const COMPACT_BELOW = 76;
const FOUNDATIONS: readonly Slot[] = ([3, 2, 0, 1] as const).map((suit) => ({ pile: "h", suit }));
/** Cells and foundations stand in groups of this many. */
const GROUP = 4;

/** A game with fewer cells keeps the places of four, so that its foundations do not move. */
const cellPlaces = ({ cells }: TableSize): Slot[] =>
  ALL_CELL_NAMES.slice(0, Math.max(cells, GROUP)).map((pile) => ({ pile }));

export const columnRow = ({ columns }: TableSize): Slot[] =>
  ALL_COLUMN_NAMES.slice(0, columns).map((pile) => ({ pile }));

/** Cells and foundations, from left to right. */
export function topRow(size: TableSize, leftHanded: boolean): Slot[] {
  return leftHanded ? [...FOUNDATIONS, ...cellPlaces(size)] : [...cellPlaces(size), ...FOUNDATIONS];
}

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** A phone in the hand, whose thumb is near the bottom. */
const isUpright = (width: number, height: number): boolean => height > width * 1.45;

interface Grid {
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** The place of a card in a group that starts at the left or ends at the right. */
  readonly side: (index: number, count: number, isLeft: boolean, isHome: boolean) => Point;
  readonly column: (index: number) => Point;
}

/** With `rows` of 2, the foundations have a row of their own above the cells. */
function stackedGrid(
  width: number,
  height: number,
  columns: number,
  cells: number,
  rows: 1 | 2,
): Grid {
  const across = Math.max(columns, rows === 1 ? cells + GROUP : cells);
  const minGap = width < 640 ? 0.06 : 0.12;
  const tall = rows === 1 ? 5.9 : 7.4;
  const cardWidth = Math.floor(
    Math.min(width / (across + (across + 1) * minGap), height / tall, 190),
  );
  const cardHeight = Math.round(
    cardWidth * clamp(height / cardWidth / (tall + 1.6 * rows), 1.4, 1.75),
  );
  const gap = Math.min((width - across * cardWidth) / (across + 1), cardWidth * 0.24);
  const pitch = cardWidth + gap;
  const edge = (count: number): number => (width - count * pitch + gap) / 2;
  const top = isUpright(width, height) ? height * 0.06 : clamp(height * 0.018, 4, 24);
  const cellsTop = top + (rows - 1) * (cardHeight + clamp(gap, 4, 12));
  // Cells and foundations draw together, which opens a space between the two groups.
  const sidePitch = rows === 1 ? pitch - gap * 0.4 : pitch;
  return {
    cardWidth,
    cardHeight,
    side: (index, count, isLeft, isHome) => ({
      x: isLeft
        ? edge(across) + index * sidePitch
        : width - edge(across) - cardWidth - (count - 1 - index) * sidePitch,
      y: isHome ? top : cellsTop,
    }),
    column: (index) => ({
      x: edge(columns) + index * pitch,
      y: cellsTop + cardHeight + clamp(height * 0.028, 8, 32),
    }),
  };
}

/** For a phone on its side, where the columns need all of the height. */
function flankedGrid(
  width: number,
  height: number,
  columns: number,
  cells: number,
  leftHanded: boolean,
): Grid {
  const margin = 4;
  const cellStacks = Math.ceil(cells / GROUP);
  const across = columns + cellStacks + 1;
  const tallest = Math.floor((height - 5 * margin) / GROUP);
  const cardWidth = Math.floor(Math.min(width / (across * 1.12), tallest / 1.15));
  const cardHeight = Math.min(tallest, Math.round(cardWidth * 1.4));
  const gap = Math.min((width - across * cardWidth) / (across + 6), cardWidth * 0.16);
  const pitch = cardWidth + gap;
  // Two more gaps part the columns from each flank.
  const left = (width - across * pitch - 3 * gap) / 2;
  const firstColumn = left + (leftHanded ? 1 : cellStacks) * pitch + 2 * gap;
  return {
    cardWidth,
    cardHeight,
    side: (index, _count, isLeft) => ({
      x:
        (isLeft ? left : firstColumn + columns * pitch + 2 * gap) +
        Math.floor(index / GROUP) * pitch,
      y: margin + (index % GROUP) * (cardHeight + margin),
    }),
    column: (index) => ({ x: firstColumn + index * pitch, y: margin }),
  };
}

export function computeLayout(
  width: number,
  height: number,
  options: LayoutOptions,
  size: TableSize = STANDARD_RULES,
): Layout {
  const { leftHanded } = options;
  const cells = cellPlaces(size);
  const isFlanked = height < 480 && width > height * 1.45;
  const stacked = (rows: 1 | 2): Grid =>
    stackedGrid(width, height, size.columns, cells.length, rows);
  // A second row is worth its height only for more than four cells, and for much larger cards.
  const hasTwoRows = cells.length > GROUP && stacked(2).cardWidth > stacked(1).cardWidth * 1.08;
  const { cardWidth, cardHeight, side, column } = isFlanked
    ? flankedGrid(width, height, size.columns, cells.length, leftHanded)
    : stacked(hasTwoRows ? 2 : 1);
  const compact = options.largePrint || cardWidth < COMPACT_BELOW;
  const compactStrip = options.largePrint
    ? cardWidth < COMPACT_BELOW
      ? 0.76
      : 0.6
    : isFlanked
      ? 0.48
      : isUpright(width, height)
        ? 0.6
        : 0.56;
  const strip = cardWidth * (compact ? compactStrip : 0.32);
  // An upright tablet has room to show some of each card. A small card would show only a blank
  // strip, so it gets no more than a finger needs.
  const isSpread = height > width && cardWidth >= COMPACT_BELOW;
  const room = height - column(0).y - cardHeight;
  const dealtSteps = Math.ceil(DECK.length / size.columns) - 1;
  const spread = isSpread
    ? Math.min((room - height * 0.12) / dealtSteps, cardHeight * 0.66)
    : Math.min(room / 11, compact ? Math.max(strip, cardWidth * 0.76) : strip * 1.75);
  const at = (place: Slot, { x, y }: Point): Slot & Point => ({
    ...place,
    x: Math.round(x),
    y: Math.round(y),
  });
  return {
    width,
    height,
    cardWidth,
    cardHeight,
    compact,
    isSpread,
    strip,
    maxStep: Math.max(strip, spread),
    bottom: height - 4,
    slots: [
      ...cells
        .slice(0, size.cells)
        .map((place, index) => at(place, side(index, cells.length, !leftHanded, false))),
      ...FOUNDATIONS.map((place, index) => at(place, side(index, GROUP, leftHanded, true))),
      ...columnRow(size).map((place, index) => at(place, column(index))),
    ],
  };
}

/** Where each card lies, indexed by card. */
export function placeCards(layout: Layout, position: Position): Placement[] {
  const placements: Placement[] = [];
  for (const slot of layout.slots) {
    const cards = cardsAt(position, slot);
    const room = layout.bottom - slot.y - layout.cardHeight;
    const step = slot.pile === "h" ? 0 : Math.min(layout.maxStep, room / (cards.length - 1 || 1));
    cards.forEach((card, depth) => {
      const covered = depth < cards.length - 1;
      placements[card] = {
        pile: slot.pile,
        x: slot.x,
        y: Math.round(slot.y + depth * step),
        depth,
        covered,
        squeeze: covered && slot.pile !== "h" ? Math.min(1, (step * 1.04) / layout.strip) : 1,
      };
    });
  }
  return placements;
}

export function cardsAt(position: Position, place: Slot): readonly Card[] {
  if (place.pile !== "h") return cardsIn(position, place.pile);
  return Array.from({ length: position.home[place.suit] ?? 0 }, (_, rank) =>
    cardOf(rank + 1, place.suit),
  );
}

export function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}
