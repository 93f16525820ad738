import { type Card, KING, rankOf } from "../../rules/cards.ts";
import { movesOf } from "../../rules/choices.ts";
import { cardsIn, cardsLeft, type Pile } from "../../rules/position.ts";
import { t } from "../text/catalogue.ts";
import { isSecondPress } from "../ui/double-press.ts";
import type { CardLayer } from "./card-layer.ts";
import type { Grip, Hand } from "./hand.ts";
import { cardsAt, overlap, type Point, type Rect } from "./layout.ts";
import { FLYING } from "./motion.ts";
import type { TableState } from "./state.ts";

const HOLD_MS = 450;
const RIGHT_BUTTON = 2;
/** A drag that ends this much over its starting place was a change of mind. */
const UNMOVED_SHARE = 0.7;

/** How far, in pixels, a press may stray and still be a tap. */
const tolerance = ({ pointerType }: PointerEvent): number => (pointerType === "mouse" ? 5 : 10);

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

interface Target {
  readonly pile: Pile | undefined;
  readonly card: Card | undefined;
}

interface Press extends Target {
  readonly pointerId: number;
  readonly start: Point;
  readonly holdTimer: ReturnType<typeof setTimeout>;
  state: "pressed" | "peeking" | "dragging" | "spent";
}

/** Mouse, touch and pen, all by the same path. */
export class Pointer {
  readonly #table: CardLayer;
  readonly #state: TableState;
  readonly #hand: Hand;
  #corner: Point = { x: 0, y: 0 };
  #press: Press | undefined;
  #lastTap: PointerEvent | undefined;
  #lastPointerTime = Number.NEGATIVE_INFINITY;

  constructor(table: CardLayer, state: TableState, hand: Hand) {
    this.#table = table;
    this.#state = state;
    this.#hand = hand;
    const { element } = table;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    for (const type of ["pointercancel", "lostpointercapture"] as const) {
      element.addEventListener(type, ({ pointerId }) => {
        if (pointerId === this.#press?.pointerId) this.cancel();
      });
    }
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    // Left alone, a flick starts a fling, and the browser then takes the next tap for stopping it.
    element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    // Screen readers and voice control click without a pointer.
    element.addEventListener("click", (event) => {
      const isSynthetic = event.detail === 0 && event.timeStamp - this.#lastPointerTime > 100;
      if (isSynthetic)
        this.#tap(this.#elementTarget(event) ?? { pile: undefined, card: undefined });
    });
    state.held.subscribe((grip) => {
      if (!grip && this.#press?.state === "dragging") this.cancel();
    });
  }

  /** Ends the press and returns any cards that it was dragging. */
  cancel(): void {
    const press = this.#press;
    if (!press) return;
    this.#press = undefined;
    clearTimeout(press.holdTimer);
    for (const mark of ["peek", "lifted", "bared", "over"]) this.#table.mark(mark, []);
    if (press.state !== "dragging") return;
    this.#state.held.value = undefined;
    this.#table.settle(this.#state.options.peek().glideMs);
  }

  #pointOf(event: PointerEvent): Point {
    return { x: event.clientX - this.#corner.x, y: event.clientY - this.#corner.y };
  }

  #elementTarget({ target }: Event): Target | undefined {
    const { sprites, slots } = this.#table;
    const card = sprites.findIndex(({ element }) => element.contains(target as Node));
    if (card >= 0) return { card, pile: this.#table.placement(card).pile };
    const slot = slots.find((place) => this.#table.slotElement(place).contains(target as Node));
    return slot && { pile: slot.pile, card: undefined };
  }

  /** A card in the air is passed over for what will lie there, so no animation gets in the way. */
  #targetOf(event: PointerEvent, point: Point): Target {
    const table = this.#table;
    const direct = this.#elementTarget(event);
    if (direct?.card !== undefined && !table.sprite(direct.card).isMoving) return direct;
    const covers = (rect: Rect): boolean => overlap(rect, { ...point, width: 1, height: 1 }) > 0;
    const slot = table.slots.find((place) => covers(table.pileRect(place)));
    const shown = this.#state.scene.peek()?.position;
    const cards = slot && shown ? cardsAt(shown, slot) : [];
    const card = cards.findLast((lying) => covers(table.cardRect(table.placement(lying))));
    return { pile: slot?.pile, card };
  }

  #down(event: PointerEvent): void {
    if (!event.isPrimary) return;
    this.cancel();
    this.#corner = this.#table.element.getBoundingClientRect();
    const start = this.#pointOf(event);
    if (isSecondPress(this.#lastTap, event)) {
      // Where the first half only picked the card up, the second makes the one move.
      const grip = this.#state.held.peek();
      if (grip) this.#hand.sendToBest(grip);
      return;
    }
    const target = this.#targetOf(event, start);
    this.#state.found.value = [];
    const holdTimer = setTimeout(() => this.#hold(), HOLD_MS);
    this.#press = { ...target, pointerId: event.pointerId, start, holdTimer, state: "pressed" };
    if (event.isTrusted) this.#table.element.setPointerCapture(event.pointerId);
    if (event.button === 0) return;
    const isCovered = this.#isCovered(target);
    if (isCovered) this.#hold();
    this.#press.state = "spent";
    if (!isCovered && event.button === RIGHT_BUTTON) this.#hand.sendAllHome();
  }

  #isCovered({ pile, card }: Target): boolean {
    return card !== undefined && pile !== "h" && this.#table.placement(card).covered;
  }

  /** Shows a covered card whole, and finds the cards of its rank or of the next for a home pile. */
  #hold(): void {
    const press = this.#press;
    const position = this.#state.scene.peek()?.position;
    // A slow tap on an open card still plays it, and one on a home pile still puts a card down.
    const isOnHome = press?.pile === "h" && !this.#state.held.peek();
    if (press?.state !== "pressed" || !position || !(isOnHome || this.#isCovered(press))) return;
    const rank = press.card === undefined ? 0 : rankOf(press.card);
    press.state = "peeking";
    this.#state.found.value = cardsLeft(position, isOnHome ? Math.min(rank + 1, KING) : rank);
    if (!isOnHome) this.#table.mark("peek", this.#table.cardElements([press.card as Card]));
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId || press.state === "spent") return;
    const point = this.#pointOf(event);
    if (press.state !== "dragging") {
      if (distance(point, press.start) <= tolerance(event)) return;
      const grip =
        press.card !== undefined && this.#state.playable.peek()
          ? this.#hand.gripOf(press.card)
          : undefined;
      press.state = grip && this.#hand.pickUp(grip) ? "dragging" : "spent";
      if (!grip || press.state === "spent") return;
      this.#lift(grip);
    }
    const grip = this.#state.held.peek() as Grip;
    grip.cards.forEach((card, index) => {
      this.#table.sprite(card).put(this.#carried(card, press, point), 2 * FLYING + index);
    });
    const drop = this.#dropFor(grip, press, point);
    const lead = grip.cards[0] as Card;
    this.#table.mark("over", drop?.isLegal ? [this.#table.landing(drop.pile, lead)] : []);
  }

  #lift({ from, cards }: Grip): void {
    const table = this.#table;
    const now = this.#state.playable.peek();
    const left = now ? cardsIn(now, from).slice(0, -cards.length) : [];
    table.mark("peek", []);
    table.mark("lifted", table.cardElements(cards));
    table.mark("bared", table.cardElements(left.slice(-1)));
  }

  #carried(card: Card, { start }: Press, point: Point): Point {
    const { x, y } = this.#table.placement(card);
    return { x: x + point.x - start.x, y: y + point.y - start.y };
  }

  /** The legal place that the leading card overlaps most, or else the illegal one, for its reason. */
  #dropFor(grip: Grip, press: Press, point: Point): { pile: Pile; isLegal: boolean } | undefined {
    const table = this.#table;
    const now = this.#state.playable.peek();
    const lead = grip.cards[0] as Card;
    const rect = table.cardRect(this.#carried(lead, press, point));
    const unmoved = overlap(rect, table.cardRect(table.placement(lead)));
    if (!now || unmoved > UNMOVED_SHARE * rect.width * rect.height) return undefined;
    const legal = movesOf(now, grip.from, grip.cards.length).map((move) => move.to);
    return table.slots
      .map((slot) => ({
        pile: slot.pile,
        isLegal: legal.includes(slot.pile),
        area: overlap(rect, table.pileRect(slot)),
      }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => Number(b.isLegal) - Number(a.isLegal) || b.area - a.area)[0];
  }

  #up(event: PointerEvent): void {
    this.#lastPointerTime = event.timeStamp;
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    const point = this.#pointOf(event);
    const grip = this.#state.held.peek();
    const drop = press.state === "dragging" && grip ? this.#dropFor(grip, press, point) : undefined;
    if (drop) this.#hand.putDown(drop.pile);
    this.cancel();
    this.#lastTap = press.state === "pressed" ? event : undefined;
    if (press.state === "pressed") this.#tap(press);
  }

  #tap({ pile, card }: Target): void {
    if (!this.#state.playable.peek()) return;
    if (pile) this.#state.events.onTap?.(pile);
    const hand = this.#hand;
    const holding = this.#state.held.peek();
    const grip = card === undefined ? undefined : hand.gripOf(card);
    if (holding && grip?.from === holding.from && grip.cards[0] !== holding.cards[0])
      hand.select(grip);
    else if (holding && pile) hand.putDown(pile);
    else if (holding) hand.putBack();
    else if (grip && this.#state.options.peek().tapToSelect) hand.select(grip);
    else if (grip && !hand.sendToBest(grip)) this.#shake(grip);
    else if (!grip && card !== undefined) this.#state.events.onRefusal(t("table.staysHome"));
  }

  #shake({ cards }: Grip): void {
    const translate = ["0", "-4px", "4px", "-2px", "0"];
    for (const element of this.#table.cardElements(cards)) {
      element.animate({ translate }, this.#state.options.peek().glideMs * 1.5);
    }
  }
}
