// What the board draws on the table: arrows, and what each place would cost the card in hand.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Card } from "../../../rules/cards.ts";
import { type Move, play, type Step } from "../../../rules/play.ts";
import { type Arrow, arrowsOf } from "../../table/arrows.ts";
import type { Advice, PlaceNote } from "../../table/state.ts";
import { cardsNamedBy } from "../../text/advice.ts";
import type { Board } from "./board.ts";
import { noteOn } from "./words.ts";

const arrowOf = (kind: Arrow["kind"], step: Step | undefined): Arrow[] =>
  step ? [{ card: step.cards[0] as Card, to: step.move.to, kind }] : [];

/** They change only with the arrows, so that a search in progress does not redraw them. */
export function marksOf(board: Board): ReadonlySignal<Advice> {
  const worse = computed(() => board.mistake.value?.played);
  const better = computed(() => {
    const { line, at } = board.tree.value;
    return line[at]?.isGiven && !board.isAsking.value ? line[at] : undefined;
  });
  const noteFor = (move: Move): PlaceNote | undefined => {
    const [position, analysis] = [board.position.value, board.analysis.value];
    const step = play(position, move);
    const option = step.ok ? board.analyst.optionFor(position, step) : undefined;
    return analysis && option && !board.isAsking.value ? noteOn(option, analysis) : undefined;
  };
  return computed(() => {
    const arrows = [...arrowOf("worse", worse.value), ...arrowOf("better", better.value)];
    const reason = worse.value && better.value && board.mistake.peek()?.reason;
    return {
      cards: better.value?.cards ?? [],
      sought: reason ? cardsNamedBy(reason) : [],
      ...(arrows.length > 0 && { drawing: arrowsOf(board.position.value, arrows) }),
      noteFor,
    };
  });
}
