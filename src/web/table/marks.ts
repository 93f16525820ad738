import { effect } from "@preact/signals";
import { type Card, DECK } from "../../rules/cards.ts";
import { movesOf } from "../../rules/choices.ts";
import { isNextHome, type Move } from "../../rules/play.ts";
import { isWon } from "../../rules/position.ts";
import type { CardLayer } from "./card-layer.ts";
import { ringCards } from "./ring.ts";
import type { TableState } from "./state.ts";

/** Keeps the outlines and tints on the cards in step with the table's state. */
export function followMarks(layer: CardLayer, state: TableState): void {
  const { playable, held, scene, advice, found, options, ring, isRingShown } = state;
  effect(() => {
    const [position, grip] = [playable.value, held.value];
    const moves = position && grip ? movesOf(position, grip.from, grip.cards.length) : [];
    const placeOf = ({ to }: Move): HTMLElement => layer.landing(to, grip?.cards[0] as Card);
    layer.mark("held", layer.cardElements(grip?.cards ?? []));
    layer.mark("target", moves.map(placeOf));
    for (const move of moves) {
      const note = advice.value?.noteFor?.(move);
      if (note) Object.assign(placeOf(move).dataset, { effect: note.kind, note: note.text });
    }
    const places = moves.map(placeOf);
    return () => {
      for (const place of places) for (const name of ["effect", "note"]) delete place.dataset[name];
    };
  });
  effect(() => {
    const { cards = [], to, sought = [] } = (scene.value && advice.value) ?? {};
    layer.mark("advised", layer.cardElements(cards));
    layer.mark("sought", layer.cardElements([...sought, ...found.value]));
    layer.mark("advised-place", to ? [layer.landing(to, cards[0] as Card)] : []);
  });
  // The options can move the piles.
  effect(() => options.value && scene.value && advice.value?.drawing?.(layer));
  effect(() => {
    const home = options.value.markNext ? scene.value?.position.home : undefined;
    layer.mark("next", layer.cardElements(DECK.filter((card) => home && isNextHome(home, card))));
  });
  effect(() => {
    const position = isRingShown.value ? playable.value : undefined;
    const cards = position ? layer.cardElements(ringCards(position, ring.value)) : [];
    const isOnSlot = position && cards.length === 0;
    layer.mark("ring", isOnSlot ? [layer.slotElement(ring.value.place)] : cards);
  });
  effect(() => {
    // Cards at home take no moves anyway, so the winning move is spared a restyle of them all.
    const isWatched = scene.value?.takesMoves === false && !isWon(scene.value.position);
    layer.element.classList.toggle("read-only", isWatched);
    layer.element.classList.toggle("keyed", isRingShown.value);
  });
}
