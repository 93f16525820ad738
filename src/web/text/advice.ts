// The coach's facts as sentences: what a move is for, why one was worse, and the habit behind it.
import type { Finding, Habit } from "../../game/coach/findings.ts";
import { purposeOf } from "../../game/coach/purpose.ts";
import type { Reason } from "../../game/coach/reason.ts";
import { type Card, cardLabel } from "../../rules/cards.ts";
import type { Step } from "../../rules/play.ts";
import { cardsIn, isCell, type Position } from "../../rules/position.ts";
import type { Mistake } from "../../solver/review-result.ts";
import { t, tFacts } from "./catalogue.ts";
import { runLabel } from "./moves.ts";

interface Facts {
  readonly kind: string;
  readonly card?: Card;
  readonly base?: Card;
  readonly cards?: readonly Card[];
}

/** Facts with their cards as people read them. */
export function withLabels(facts: Facts): object {
  const { card, base, cards } = facts;
  return {
    ...facts,
    ...(card !== undefined && { card: cardLabel(card) }),
    ...(base !== undefined && { base: cardLabel(base) }),
    ...(cards && { cards: runLabel(cards), count: cards.length }),
  };
}

/** What the first of these steps is for. */
export function describePurpose(from: Position, steps: readonly Step[]): string {
  const purpose = purposeOf(from, steps);
  const facts = { ...withLabels(purpose), atOnce: purpose.after === 0 };
  return tFacts("base" in purpose ? "purpose.build" : `purpose.${purpose.kind}`, facts);
}

export function describeDestination(from: Position, { cards: moved, move }: Step): string {
  const cards = runLabel(moved);
  if (move.to === "h") return t("hint.home", { cards });
  const base = cardsIn(from, move.to).at(-1);
  if (base !== undefined) return t("hint.onto", { cards, base: cardLabel(base) });
  return t(isCell(move.to) ? "hint.toCell" : "hint.toEmptyColumn", { cards });
}

/** Why the played move was worse. */
export function describeReason(reason: Reason): string {
  return tFacts(`reason.${reason.kind}`, withLabels(reason));
}

/** The cards that a reason's sentence names besides those that moved, for the table to mark. */
export function cardsNamedBy(reason: Reason): readonly Card[] {
  if ("cards" in reason) return "space" in reason ? reason.cards : [];
  return "card" in reason && reason.kind !== "home-by-hand" ? [reason.card] : [];
}

export function describeCost({ at, wasted, exact, tightened }: Mistake): string {
  if (wasted === null) return t("review.lostBy", { at });
  return tightened ? t("review.tightened", { at }) : t("review.cost", { at, wasted, exact });
}

/** Where a game was lost and how it came to be so tight. It is empty for any other game. */
export function describeLoss(findings: readonly Finding[]): string {
  const causes = findings.filter(({ wasted, tightened }) => wasted === null || tightened);
  const parked = causes.at(-1)?.parked;
  const stay = parked ? [t("review.parked", { ...parked, card: cardLabel(parked.card) })] : [];
  return [...causes.map(describeCost), ...stay].join(" ");
}

/** A habit's name, what it cost, and what to do instead. */
export function describeHabit({ name, moves, wasted, lostGame }: Habit): [string, string] {
  const cost = lostGame ? t("habit.lost") : t("habit.cost", { times: moves.length, wasted });
  const title = t("habit.title", { name });
  return [t("habit.costliest", { title }), `${cost} ${t(`habit.${name}`)}`];
}
