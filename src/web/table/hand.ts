import { signal } from "@preact/signals";
import { capitalised, runName } from "../../game/speech.ts";
import type { Card } from "../../rules/cards.ts";
import { bestMove } from "../../rules/choices.ts";
import { cardsIn, type Pile, pileOf, type Source } from "../../rules/position.ts";
import { announce } from "../state/messages.ts";
import { makeMove, refuse } from "../state/play.ts";
import { position } from "../state/session.ts";

/** A card with the cards on it. */
export interface Grip {
  readonly from: Source;
  readonly cards: readonly Card[];
}

/** What the player has picked up, by a drag, a tap or a key. */
export const held = signal<Grip | undefined>(undefined);

/** Undefined for a card at home. */
export function gripOf(card: Card): Grip | undefined {
  const now = position.peek();
  const from = now && pileOf(now, card);
  if (!now || !from || from === "h") return undefined;
  const cards = cardsIn(now, from);
  return { from, cards: cards.slice(cards.indexOf(card)) };
}

function bestFor({ from, cards }: Grip): ReturnType<typeof bestMove> | undefined {
  const now = position.peek();
  return now && bestMove(now, from, cards.length);
}

/** Refuses, with the reason, cards that are out of order. */
export function pickUp(grip: Grip): boolean {
  const best = bestFor(grip);
  if (best && !best.ok && best.code === "order") {
    refuse(best.reason);
    return false;
  }
  held.value = grip;
  return true;
}

export function select(grip: Grip): void {
  if (pickUp(grip)) announce(`${capitalised(runName(grip.cards))} picked up.`);
}

export function putBack(): void {
  if (held.peek()) announce("Put back.");
  held.value = undefined;
}

export function putDown(to: Pile): boolean {
  const grip = held.peek();
  if (!grip || grip.from === to) {
    putBack();
    return false;
  }
  const { ok } = makeMove({ from: grip.from, to, count: grip.cards.length });
  held.value = undefined;
  return ok;
}

export function sendToBest(grip: Grip): boolean {
  held.value = undefined;
  const best = bestFor(grip);
  if (best && !best.ok) refuse(best.reason);
  return best?.ok === true && makeMove(best.move).ok;
}
