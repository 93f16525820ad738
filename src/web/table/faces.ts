import { type Card, formatCard, rankLabel, rankOf, type Suit, suitOf } from "../../rules/cards.ts";

/** Clubs, diamonds, hearts and spades, each in a square of 100 about the origin. Every number is relative. */
export const SUIT_PATHS = [
  "m0-50c9.1 0 17.4 5.4 21 13.7 3.7 8.3 2.1 18.1-4 24.8 11.6-4.7 24.8 0.7 29.7 12.2 5 11.4-0.1 24.7-11.4 30-11.3 5.2-24.8 0.5-30.3-10.7 1 15 5 24 14 30h-38c9-6 13-15 14-30-5.5 11.2-19 15.9-30.3 10.7-11.3-5.3-16.4-18.6-11.4-30 4.9-11.5 18.1-16.9 29.7-12.2-6.1-6.7-7.7-16.5-4-24.8 3.6-8.3 11.9-13.7 21-13.7z",
  "m0-52q18 29 41 52-23 23-41 52-18-29-41-52 23-23 41-52z",
  "m0 49c-12-21-48-41-48-70 0-16 11-26 24-26 12 0 21 8 24 20 3-12 12-20 24-20 13 0 24 10 24 26 0 29-36 49-48 70z",
  "m0-51c12 21 45 37 45 63 0 13-9 22-21 22-8 0-15-4-20-11 1 13 5 21 14 27h-36c9-6 13-14 14-27-5 7-12 11-20 11-12 0-21-9-21-22 0-26 33-42 45-63z",
] as const;

type Pip = readonly [across: number, down: number];
const sides = (...rows: number[]): Pip[] =>
  rows.flatMap((row): Pip[] => [
    [-1, row],
    [1, row],
  ]);
const middle = (...rows: number[]): Pip[] => rows.map((row) => [0, row]);

/** The usual patterns, from the two to the ten, with each axis running from -1 to 1. */
const PATTERNS: readonly (readonly Pip[])[] = [
  middle(-0.8, 0.8),
  middle(-1, 0, 1),
  sides(-0.85, 0.85),
  [...sides(-0.95, 0.95), ...middle(0)],
  sides(-1, 0, 1),
  [...sides(-1, 0, 1), ...middle(-0.5)],
  [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
];

const isCourt = (card: Card): boolean => rankOf(card) > 10;

export function suitIcon(suit: Suit, className: string): string {
  return `<svg class="${className}" viewBox="-52 -52 104 104" aria-hidden="true"><path d="${SUIT_PATHS[suit]}"/></svg>`;
}

/** One path for all the pips: a transform on each would slow every frame in which a card moves. */
function pattern(card: Card): string {
  const [size, reach] = rankOf(card) > 8 ? [0.205, 38] : [0.25, 34];
  const pips = (PATTERNS[rankOf(card) - 2] ?? []).map(([across, down]) => {
    const scaled = (step: string): string => ` ${Number(step) * (down > 0 ? -size : size)}`;
    return `M${across * 26} ${down * reach}${SUIT_PATHS[suitOf(card)].replace(/-?[\d.]+/g, scaled)}`;
  });
  return `<svg class="pips" viewBox="-50 -50 100 100" aria-hidden="true"><path d="${pips.join("")}"/></svg>`;
}

function rank(card: Card): string {
  const isTen = rankOf(card) === 10;
  const fit = isTen ? ' textLength="94" lengthAdjust="spacingAndGlyphs" letter-spacing="-7"' : "";
  return `<svg class="rank" viewBox="0 0 100 100" aria-hidden="true"><text x="${isTen ? 45 : 50}" y="89"${fit}>${rankLabel(rankOf(card))}</text></svg>`;
}

/** Ids start with that of the table, since a page may have several. */
export function createCard(card: Card, tableId: string): HTMLElement {
  const element = document.createElement("div");
  const suit = suitOf(card);
  element.id = `${tableId}-${formatCard(card)}`;
  element.className = `card suit-${suit}${rankOf(card) === 1 ? " ace" : ""}`;
  element.dataset.card = formatCard(card);
  element.setAttribute("role", "button");
  const pips = rankOf(card) === 1 || isCourt(card) ? "" : pattern(card);
  const index = rank(card) + suitIcon(suit, "suit");
  // Inert, so that a press lands on the card itself and a search of the page finds no ranks.
  element.innerHTML = `<div class="face" inert><div class="index">${index}</div><div class="body">${pips}${suitIcon(suit, "emblem")}</div><div class="index foot">${index}</div></div>`;
  return element;
}
