import "./arrows.css";
import { type Card, DECK, suitOf } from "../../rules/cards.ts";
import type { Pile, Position } from "../../rules/position.ts";
import type { CardLayer } from "./card-layer.ts";
import { cardsAt, type Point, type Slot } from "./layout.ts";
import type { Drawing } from "./state.ts";

/** A move, drawn from its leading card. A worse one is dashed, so colour is not all that tells. */
export interface Arrow {
  readonly card: Card;
  readonly to: Pile;
  readonly kind: "better" | "worse";
}

/** How far an arrow bows out, as a share of its length. */
const BOW = 0.16;

function svg(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  return element;
}

/** Both ends keep clear of the cards' ranks. */
function endsOf(layer: CardLayer, position: Position, { card, to }: Arrow): [Point, Point] {
  const { cardWidth, cardHeight, strip } = layer.layout;
  const source = layer.placement(card);
  const place: Slot = to === "h" ? { pile: to, suit: suitOf(card) } : { pile: to };
  const base = cardsAt(position, place).at(-1);
  const slot = layer.slots.find((one) => layer.slotElement(one) === layer.slotElement(place));
  const target = base === undefined ? (slot as Point) : layer.placement(base);
  const middleOf = ({ x, y }: Point): Point => ({
    x: x + cardWidth / 2,
    y: y + (cardHeight + strip) / 2,
  });
  const onStrip = { x: source.x + cardWidth * 0.85, y: source.y + strip * 0.7 };
  return [source.covered ? onStrip : middleOf(source), middleOf(target)];
}

function drawArrow([from, to]: [Point, Point], { kind }: Arrow, width: number): SVGElement {
  // Two arrows between the same places bow apart.
  const bow = (kind === "worse" ? -BOW : BOW) * (to.x < from.x ? -1 : 1);
  const bend = {
    x: (from.x + to.x) / 2 - (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 + (to.x - from.x) * bow,
  };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const behindTip = (back: number, aside: number): string =>
    [
      to.x - width * (back * Math.cos(angle) + aside * Math.sin(angle)),
      to.y - width * (back * Math.sin(angle) - aside * Math.cos(angle)),
    ].join(" ");
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${behindTip(2, 0)}`;
  const head = `M${behindTip(0, 0)}L${behindTip(2.4, 1.4)}L${behindTip(2.4, -1.4)}Z`;
  const dashes = kind === "worse" ? `${width * 1.2} ${width * 1.9}` : "none";
  const shapes = (className: string, extra: number): SVGElement[] => [
    svg("path", {
      class: className,
      d: shaft,
      "stroke-width": width + extra,
      "stroke-dasharray": dashes,
    }),
    svg("path", { class: `${className} arrow-head`, d: head, "stroke-width": 1 + extra }),
  ];
  const group = svg("g", { class: `arrow-${kind}` });
  group.append(...shapes("arrow-rim", 3), ...shapes("", 0));
  return group;
}

/** Hides whatever is drawn over a card's rank, so that an arrow seems to pass under it. */
function ranksMask(layer: CardLayer, id: string): SVGElement {
  const { width, height, cardWidth, strip, compact } = layer.layout;
  // On a small card the suit fills the rest of the strip, and an arrow must show somewhere.
  const letters = compact ? 0.82 : 1.45;
  const mask = svg("mask", { id, maskUnits: "userSpaceOnUse", x: 0, y: 0, width, height });
  const ranks = DECK.map((card) => {
    const { x, y, squeeze } = layer.placement(card);
    const size = strip * squeeze;
    return svg("rect", { x, y, width: cardWidth * 0.06 + size * letters, height: size * 0.95 });
  });
  mask.append(svg("rect", { width, height, fill: "#fff" }), ...ranks);
  return mask;
}

/** Arrows over the cards, the last on top. They are drawn again whenever the table is laid out. */
export function arrowsOf(position: Position, arrows: readonly Arrow[]): Drawing {
  return (layer) => {
    const sheet = svg("svg", { class: "arrows", "aria-hidden": "true" });
    const observer = new ResizeObserver(() => {
      const width = Math.max(4, layer.layout.cardWidth * 0.085);
      const maskId = `${layer.element.id}-ranks`;
      const drawn = svg("g", { mask: `url(#${maskId})` });
      drawn.append(
        ...arrows.map((arrow) => drawArrow(endsOf(layer, position, arrow), arrow, width)),
      );
      sheet.replaceChildren(ranksMask(layer, maskId), drawn);
    });
    observer.observe(layer.element);
    layer.element.append(sheet);
    return () => {
      observer.disconnect();
      sheet.remove();
    };
  };
}
