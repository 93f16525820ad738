import { type Card, DECK, rankOf, suitOf } from "../../rules/cards.ts";
import type { Step } from "../../rules/play.ts";
import { isCell, isColumn, type Pile, type Position, rulesOf } from "../../rules/position.ts";
import { describeCard, describeFoundation, describePile, pileName } from "../text/cards.ts";
import { createCard, suitIcon } from "./faces.ts";
import {
  cardsAt,
  computeLayout,
  type Layout,
  type LayoutOptions,
  type Placement,
  type Point,
  placeCards,
  type Rect,
  type Slot,
} from "./layout.ts";
import { FLYING, type Flight, FrameQueue, Sprite } from "./motion.ts";

const LONGEST_RUN = 13;
/** However many cards go home together, the last has left within this many glides. */
const MAX_PROCESSION = 9;

const slotKey = (place: Slot): string => (place.pile === "h" ? `h${place.suit}` : place.pile);

function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function createSlot(place: Slot): HTMLElement {
  const slot = document.createElement("div");
  slot.className = isCell(place.pile) ? "slot cell" : "slot";
  slot.dataset.slot = place.pile;
  slot.setAttribute("role", "button");
  if (place.pile === "h") slot.innerHTML = suitIcon(place.suit, "emblem");
  const group = document.createElement("div");
  group.setAttribute("role", "group");
  group.append(slot);
  return slot;
}

/** Draws any position with 52 lasting elements. An animation is the difference from the last. */
export class CardLayer {
  readonly element: HTMLElement;
  readonly sprites: readonly Sprite[];
  readonly #slots = new Map<string, HTMLElement>();
  readonly #marked = new Map<string, readonly HTMLElement[]>();
  #options: LayoutOptions = { leftHanded: false, largePrint: false };
  #layout = computeLayout(800, 600, this.#options);
  #position: Position | undefined;
  #placements: readonly Placement[] = [];

  constructor(element: HTMLElement) {
    this.element = element;
    const queue = new FrameQueue();
    this.sprites = DECK.map(
      (card) => new Sprite(createCard(card, element.id), queue, () => this.#styleForPlace(card)),
    );
  }

  get layout(): Layout {
    return this.#layout;
  }

  get slots(): Layout["slots"] {
    return this.#layout.slots;
  }

  sprite = (card: Card): Sprite => this.sprites[card] as Sprite;
  placement = (card: Card): Placement => this.#placements[card] as Placement;
  cardElements = (cards: readonly Card[]): HTMLElement[] =>
    cards.map((card) => this.sprite(card).element);

  cardRect({ x, y }: Point): Rect {
    return { x, y, width: this.#layout.cardWidth, height: this.#layout.cardHeight };
  }

  /** A column takes drops and taps all the way down the table. */
  pileRect(slot: Slot & Point): Rect {
    const rect = this.cardRect(slot);
    return isColumn(slot.pile) ? { ...rect, height: this.#layout.height - slot.y } : rect;
  }

  slotElement(place: Slot): HTMLElement {
    return this.#slots.get(slotKey(place)) as HTMLElement;
  }

  /** What a card would land on: the pile's open card, or its slot. */
  landing(pile: Pile, card: Card): HTMLElement {
    const place: Slot = pile === "h" ? { pile, suit: suitOf(card) } : { pile };
    const top = this.#position && cardsAt(this.#position, place).at(-1);
    return top === undefined ? this.slotElement(place) : this.sprite(top).element;
  }

  /** Gives a class to these elements and takes it from those that had it. */
  mark(className: string, elements: readonly HTMLElement[]): void {
    for (const element of this.#marked.get(className) ?? []) {
      if (!elements.includes(element)) element.classList.remove(className);
    }
    for (const element of elements) element.classList.add(className);
    this.#marked.set(className, elements);
  }

  resize(width: number, height: number, options: LayoutOptions): void {
    this.#options = options;
    this.#lay(width, height, this.#position);
    if (this.#position) this.show({ position: this.#position }, 0);
  }

  /** Sets out the slots that a position's game has, and no others. */
  #lay(width: number, height: number, position: Position | undefined): void {
    const layout = computeLayout(width, height, this.#options, position && rulesOf(position));
    if (`${layout.slots.map(slotKey)}` !== `${[...this.#slots.keys()]}`) {
      for (const slot of this.#slots.values()) slot.parentElement?.remove();
      this.#slots.clear();
      for (const place of layout.slots) this.#slots.set(slotKey(place), createSlot(place));
      this.element.prepend(
        ...[...this.#slots.values()].map((slot) => slot.parentElement as HTMLElement),
      );
    }
    this.#layout = layout;
    this.element.style.setProperty("--w", `${layout.cardWidth}px`);
    this.element.style.setProperty("--h", `${layout.cardHeight}px`);
    this.element.style.setProperty("--strip", `${layout.strip}px`);
    this.element.classList.toggle("compact", layout.compact);
    this.element.classList.toggle("spread", layout.isSpread);
    for (const slot of layout.slots) {
      Object.assign(this.slotElement(slot).style, { left: `${slot.x}px`, top: `${slot.y}px` });
    }
  }

  /** Sends any card that a drag has taken back to its place. */
  settle(glideMs: number): void {
    if (this.#position) this.show({ position: this.#position }, glideMs);
  }

  /** Gives the time until the last card lands. The elements name their new piles at once. */
  show(
    { position, step }: { position: Position; step?: Step | undefined },
    glideMs: number,
  ): number {
    const before = this.#placements;
    const isNew = position !== this.#position;
    if (!this.#position) this.element.append(...this.cardElements(DECK));
    const sizeOf = (shown?: Position): string => `${shown?.columns.length} ${shown?.cells.length}`;
    if (sizeOf(position) !== sizeOf(this.#position))
      this.#lay(this.#layout.width, this.#layout.height, position);
    this.#position = position;
    this.#placements = placeCards(this.#layout, position);

    const automatic = (step?.automatic ?? []).map(({ card }) => card);
    const moved = DECK.filter((card) => before[card]?.pile !== this.placement(card).pile);
    const isDeal = isNew && !step && moved.length > LONGEST_RUN;
    const flightOf = (card: Card): Flight => {
      const { depth, x, pile } = this.placement(card);
      const turn = automatic.indexOf(card);
      if (turn >= 0) {
        const gap = glideMs * Math.min(0.55, MAX_PROCESSION / automatic.length);
        return {
          delay: glideMs * 0.7 + turn * gap,
          duration: glideMs * 1.4,
          layer: FLYING + 20 + turn,
        };
      }
      if (isDeal) {
        const delay = (depth + x / this.#layout.width) * glideMs * 0.2;
        return { delay, duration: glideMs * 1.8, layer: depth + 1 };
      }
      const closesUp = isNew && before[card]?.pile === pile;
      return { delay: 0, duration: glideMs, layer: depth + 1 + (closesUp ? 0 : FLYING) };
    };

    let landsIn = 0;
    for (const card of DECK) {
      const sprite = this.sprite(card);
      const placement = this.placement(card);
      setAttribute(sprite.element, "data-pile", placement.pile);
      if (glideMs === 0 || !before[card]) sprite.put(placement, placement.depth + 1);
      if (!sprite.isAt(placement)) {
        const flight = flightOf(card);
        sprite.glide(placement, flight);
        landsIn = Math.max(landsIn, flight.delay + flight.duration);
      }
      sprite.stack(placement.depth + 1);
      if (!sprite.isWaiting) this.#styleForPlace(card);
    }
    if (isNew) {
      const byHand = moved.filter((card) => !automatic.includes(card));
      const showsMove = glideMs === 0 && byHand.length <= LONGEST_RUN;
      this.mark("moved", showsMove ? this.cardElements(byHand) : []);
      this.label();
    }
    return landsIn;
  }

  #styleForPlace(card: Card): void {
    const { pile, covered, squeeze } = this.placement(card);
    const { element } = this.sprite(card);
    element.classList.toggle("covered", covered && pile !== "h");
    // Shadows would add up to a black rim under a foundation.
    element.classList.toggle("flat", pile === "h" && rankOf(card) > 1);
    element.style.setProperty("--squeeze", String(squeeze));
  }

  /** Names each pile and card for screen readers. */
  label(): void {
    const position = this.#position;
    if (!position) return;
    for (const place of this.#layout.slots) {
      const slot = this.slotElement(place);
      const group = slot.parentElement as HTMLElement;
      const cards = cardsAt(position, place);
      const label =
        place.pile === "h"
          ? describeFoundation(position, place.suit)
          : describePile(position, place.pile);
      if (slot.getAttribute("aria-label") === label) continue;
      slot.setAttribute("aria-label", label);
      setAttribute(group, "aria-label", pileName(place.pile));
      const elements = this.cardElements(cards);
      group.setAttribute("aria-owns", elements.map(({ id }) => id).join(" "));
      for (const card of cards) {
        setAttribute(this.sprite(card).element, "aria-label", describeCard(position, card));
      }
    }
  }
}
