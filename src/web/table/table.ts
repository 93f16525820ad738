import { pageLanguage } from "../text/catalogue.ts";
import "./table.css";
import "./classic.css";
import { batch, computed, effect, signal } from "@preact/signals";
import { pileOf, sources } from "../../rules/position.ts";
import { CardLayer } from "./card-layer.ts";
import { Hand } from "./hand.ts";
import { Keyboard } from "./keyboard.ts";
import { followMarks } from "./marks.ts";
import { Pointer } from "./pointer.ts";
import {
  type Advice,
  type Scene,
  type TableEvents,
  type TableOptions,
  TableState,
} from "./state.ts";

export interface Table {
  readonly layer: CardLayer;
  /** Moves the cards to a position, and gives the time until the last of them lands. */
  show(scene: Scene): number;
  advise(advice: Advice | undefined): void;
  setOptions(options: TableOptions): void;
  /** The owner decides which keys reach the table. True if the table used this one. */
  pressKey(event: KeyboardEvent): boolean;
  /** Puts back whatever is picked up or half typed. */
  cancel(): void;
}

function followSize(layer: CardLayer, state: TableState, pointer: Pointer): void {
  const { element } = layer;
  const width = signal(element.clientWidth);
  const height = signal(element.clientHeight);
  const leftHanded = computed(() => state.options.value.leftHanded);
  const largePrint = computed(() => state.options.value.largePrint);
  new ResizeObserver(() =>
    batch(() => {
      width.value = element.clientWidth;
      height.value = element.clientHeight;
    }),
  ).observe(element);
  effect(() => {
    const options = { leftHanded: leftHanded.value, largePrint: largePrint.value };
    pointer.cancel();
    layer.resize(width.value, height.value, options);
  });
}

/**
 * Draws positions in an element, which needs an id and a size, and turns the player's input into
 * moves. It listens to that element alone, so a page can have several.
 */
export function createTable(element: HTMLElement, events: TableEvents): Table {
  element.classList.add("table");
  const state = new TableState(events);
  const layer = new CardLayer(element);
  const hand = new Hand(state);
  const pointer = new Pointer(layer, state, hand);
  const keyboard = new Keyboard(state, hand);
  followSize(layer, state, pointer);
  followMarks(layer, state);
  computed(pageLanguage).subscribe(() => layer.label());
  element.addEventListener("pointerdown", () => {
    state.isRingShown.value = false;
    keyboard.stopTyping();
  });
  element.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") state.isRingShown.value = true;
  });

  return {
    layer,
    show(scene: Scene): number {
      const landsInMs = layer.show(scene, state.options.peek().glideMs);
      pointer.cancel();
      batch(() => {
        state.scene.value = scene;
        state.held.value = undefined;
        state.found.value = [];
        // Another game may lack the pile that the ring was on.
        const { place } = state.ring.peek();
        const isKept = place.pile === "h" || sources(scene.position).includes(place.pile);
        state.ring.value = { place: isKept ? place : { pile: "1" }, count: 1 };
      });
      return landsInMs;
    },
    advise(advice: Advice | undefined): void {
      const position = state.playable.peek();
      const [card] = advice?.cards ?? [];
      const pile = position && card !== undefined ? pileOf(position, card) : "h";
      state.advice.value = advice;
      if (advice && pile !== "h")
        state.ring.value = { place: { pile }, count: advice.cards.length };
    },
    setOptions(options: TableOptions): void {
      state.options.value = options;
      element.classList.toggle("classic", options.face === "classic");
    },
    pressKey(event: KeyboardEvent): boolean {
      if (!keyboard.press(event)) return false;
      state.isRingShown.value = true;
      // Focusing lays the page out at once.
      if (document.activeElement !== element) element.focus();
      return true;
    },
    cancel(): void {
      keyboard.stopTyping();
      hand.putBack();
      state.found.value = [];
    },
  };
}
