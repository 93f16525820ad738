import { computed, effect, signal, untracked } from "@preact/signals";
import { type Card, DECK } from "../../rules/cards.ts";
import { movesOf } from "../../rules/choices.ts";
import { isNextHome } from "../../rules/play.ts";
import { hush } from "../state/messages.ts";
import { gameId, position, session } from "../state/session.ts";
import { glideMs, settings } from "../state/settings.ts";
import { advice, playable, preview, scene } from "../state/view.ts";
import { celebrate } from "./celebration.ts";
import { held } from "./hand.ts";
import { listenToKeys } from "./keyboard.ts";
import { computeLayout } from "./layout.ts";
import { Pointer } from "./pointer.ts";
import { ring, ringCards, ringShown } from "./ring.ts";
import { Table } from "./table.ts";

function followSize(table: Table, pointer: Pointer): void {
  const { element } = table;
  const size = signal({ width: element.clientWidth, height: element.clientHeight });
  const leftHanded = computed(() => settings.value.leftHanded);
  const largePrint = computed(() => settings.value.largePrint);
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = element;
    if (width !== size.peek().width || height !== size.peek().height)
      size.value = { width, height };
  }).observe(element);
  effect(() => {
    const options = { leftHanded: leftHanded.value, largePrint: largePrint.value };
    pointer.cancel();
    table.resize(computeLayout(size.value.width, size.value.height, options));
  });
}

function followScene(table: Table, pointer: Pointer): void {
  let landsInMs = 0;
  let endCelebration = (): void => {};
  effect(() => {
    const shown = scene.value;
    untracked(() => {
      endCelebration();
      if (shown) landsInMs = table.show(shown, glideMs.value);
      pointer.cancel();
      held.value = undefined;
    });
  });
  position.subscribe(() => {
    advice.value = undefined;
    hush();
  });
  session.onFinish(({ won, id }) => {
    if (won && id === gameId.peek()) endCelebration = celebrate(table, landsInMs);
  });
}

function followMarks(table: Table): void {
  effect(() => {
    const [now, grip] = [position.value, held.value];
    const moves = now && grip ? movesOf(now, grip.from, grip.cards.length) : [];
    table.mark("held", table.cardElements(grip?.cards ?? []));
    table.mark(
      "target",
      moves.map(({ to }) => table.landing(to, grip?.cards[0] as Card)),
    );
  });
  effect(() => {
    const { cards = [], to } = (scene.value && advice.value) ?? {};
    table.mark("advised", table.cardElements(cards));
    table.mark("advised-place", to ? [table.landing(to, cards[0] as Card)] : []);
  });
  effect(() => {
    const home = settings.value.markNext ? scene.value?.position.home : undefined;
    table.mark("next", table.cardElements(DECK.filter((card) => home && isNextHome(home, card))));
  });
  effect(() => {
    const now = ringShown.value && playable.value ? position.value : undefined;
    const cards = now ? table.cardElements(ringCards(now, ring.value)) : [];
    table.mark("ring", now && cards.length === 0 ? [table.slotElement(ring.value.spot)] : cards);
  });
  effect(() => {
    table.element.classList.toggle("read-only", preview.value !== undefined);
    table.element.classList.toggle("keyed", ringShown.value);
  });
}

/** Draws the game, or the preview in front of it, and takes the player's input. */
export function mountTable(element: HTMLElement): void {
  const table = new Table(element);
  const pointer = new Pointer(table);
  followSize(table, pointer);
  followScene(table, pointer);
  followMarks(table);
  listenToKeys(element);
}
