// A game that KPatience saved: XML with a state for the deal, and one for each move since.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { checkPosition } from "../board-format.ts";
import { type Card, cardOf, SUITS } from "../cards.ts";
import { deal, isDealNumber } from "../deal.ts";
import { readAs } from "../dialects.ts";
import { MAX_TEXT_LENGTH, shorten } from "../input.ts";
import type { PlayedGame } from "../link.ts";
import { formatMove } from "../notation.ts";
import {
  ALL_CELL_NAMES,
  ALL_COLUMN_NAMES,
  inVariant,
  isSamePosition,
  type Pile,
  type Source,
} from "../position.ts";
import { illegalMoveError } from "../replay.ts";
import type { Rules } from "../variants.ts";
import { textError } from "./english.ts";

export const isKPatienceSave = (text: string): boolean => text.includes("<kpat-game");

const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");

const childrenOf = (element: XmlElement | null | undefined, name: string): XmlElement[] =>
  (element?.children ?? []).flatMap((child) =>
    child instanceof XmlElement && child.name === name ? child : [],
  );

function rootOf(text: string): XmlElement | null {
  if (text.length > MAX_TEXT_LENGTH) throw textError({ code: "too_large" });
  try {
    return parseXml(text.trim()).root;
  } catch (error) {
    // Tags that nest without end exhaust the parser's stack, which names no line.
    throw textError({ code: "damaged_save", line: error instanceof XmlError ? error.line : 1 });
  }
}

function cardIn({ attributes: { rank = "", suit = "" } }: XmlElement): Card {
  const [below, known] = [RANK_NAMES.indexOf(rank), SUITS[SUIT_NAMES.indexOf(suit)]];
  if (below >= 0 && known !== undefined) return cardOf(below + 1, known);
  throw textError({ code: "not_a_card", word: shorten(`${rank} ${suit}`) });
}

function movesIn(state: XmlElement | undefined): { to: Pile; cards: Card[] }[] {
  return childrenOf(state, "move").map((move) => {
    const { pile = "" } = move.attributes;
    const [, kind, index] = /^(store|freecell|target)(\d)$/.exec(pile) ?? [];
    const names = kind === "store" ? ALL_COLUMN_NAMES : ALL_CELL_NAMES;
    const to = kind === "target" ? "h" : names[Number(index)];
    if (!to) throw textError({ code: "no_such_pile", pile: shorten(pile) });
    return { to, cards: childrenOf(move, "card").map(cardIn) };
  });
}

/** The game as far as it stood. The states after the current one are moves that were undone. */
export function readKPatienceSave(text: string, rules: Rules): PlayedGame {
  const root = rootOf(text);
  const { "game-type": game = "", "deal-number": written } = root?.attributes ?? {};
  if (game !== "freecell") throw textError({ code: "unknown_variant", word: shorten(game) });
  const states = childrenOf(root, "state");
  const current = states.findIndex(({ attributes }) => attributes.current === "true");
  const [dealt = [], ...played] = states.slice(0, current + 1 || undefined).map(movesIn);

  const cardsDealtTo = (pile: Pile): Card[] =>
    dealt.flatMap(({ to, cards }) => (to === pile ? cards : []));
  const position = inVariant(rules.variant, {
    columns: ALL_COLUMN_NAMES.slice(0, rules.columns).map(cardsDealtTo),
    cells: ALL_CELL_NAMES.slice(0, rules.cells).map((cell) => cardsDealtTo(cell)[0] ?? null),
    home: [0, 0, 0, 0],
  });
  checkPosition(position);

  const pileOf = new Map<Card | undefined, Pile>();
  const words = [...dealt, ...played.flat()].map(({ to, cards }) => {
    const from = pileOf.get(cards[0]) as Source;
    for (const card of cards) pileOf.set(card, to);
    return formatMove({ from, to, count: cards.length });
  });
  const reading = readAs("explicit", position, words.slice(dealt.length));
  if (reading.status === "illegal") throw illegalMoveError(reading);
  const number = Number(written);
  const isThatDeal = isDealNumber(number) && isSamePosition(position, deal(number, rules));
  return { deal: isThatDeal ? number : undefined, position, moves: reading.moves };
}
