import { signal } from "@preact/signals";
import {
  capitalised,
  describeFoundation,
  describePile,
  pileName,
  runName,
} from "../../game/speech.ts";
import type { Card } from "../../rules/cards.ts";
import { cellNames, isCell, isColumn, type Position, runLength } from "../../rules/position.ts";
import { COLUMNS, cardsAt, type Spot, topRow } from "./layout.ts";

/** The keyboard's place on the table: a pile, and how many of its last cards. */
export interface Ring {
  readonly spot: Spot;
  readonly count: number;
}

export type Direction = "left" | "right" | "up" | "down";

export const ring = signal<Ring>({ spot: { pile: "1" }, count: 1 });
/** The ring shows from the first key until the next press of a pointer. */
export const ringShown = signal(false);

export function ringCards(position: Position, { spot, count }: Ring): readonly Card[] {
  return cardsAt(position, spot).slice(-count);
}

export interface RingOptions {
  readonly leftHanded: boolean;
  /** While cards are held, the ring picks among piles and does not climb runs. */
  readonly climbs: boolean;
}

export function movedRing(
  position: Position,
  { spot, count }: Ring,
  direction: Direction,
  { leftHanded, climbs }: RingOptions,
): Ring {
  const inColumns = isColumn(spot.pile);
  const top = topRow(leftHanded);
  const [row, otherRow] = inColumns ? [COLUMNS, top] : [top, COLUMNS];
  const index = row.findIndex((other) => JSON.stringify(other) === JSON.stringify(spot));
  const nextIn = (spots: readonly Spot[], start: number, step: number): Ring => {
    const next = spots[(start + spots.length) % spots.length] as Spot;
    const exists = !isCell(next.pile) || cellNames(position).includes(next.pile);
    return exists ? { spot: next, count: 1 } : nextIn(spots, start + step, step);
  };

  if (direction === "left") return nextIn(row, index + row.length - 1, -1);
  if (direction === "right") return nextIn(row, index + 1, 1);
  if (!inColumns) return direction === "down" ? nextIn(otherRow, index, 1) : { spot, count };
  if (direction === "down") return { spot, count: Math.max(1, count - 1) };
  const canClimb = climbs && count < runLength(cardsAt(position, spot));
  return canClimb ? { spot, count: count + 1 } : nextIn(otherRow, index, 1);
}

export function describeRing(position: Position, at: Ring): string {
  if (at.spot.pile === "h") return describeFoundation(position, at.spot.suit);
  const cards = ringCards(position, at);
  return cards.length === 0
    ? describePile(position, at.spot.pile)
    : `${capitalised(pileName(at.spot.pile))}: ${runName(cards)}`;
}
