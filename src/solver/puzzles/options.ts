import { buildsOn, type Card, DECK, KING, rankOf } from "../../rules/cards.ts";
import { formatMove } from "../../rules/notation.ts";
import { isNextHome, type Move, play, type Step } from "../../rules/play.ts";
import {
  cardsIn,
  cellNames,
  columnNames,
  isCell,
  isColumn,
  type Pile,
  type Position,
  runIn,
  sources,
} from "../../rules/position.ts";
import { variantOf } from "../../rules/variants.ts";

/**
 * The really different moves, played: to the leftmost of several empty piles, and none that only
 * swaps two piles. Their order is that of their notation, and so never changes.
 */
export function optionsAt(position: Position): Step[] {
  const { bySuit } = variantOf(position);
  const columns = columnNames(position);
  const emptyCell = cellNames(position)[position.cells.indexOf(null)];
  const bases = position.columns.map((cards) => cards.at(-1));
  const emptyColumn = columns[bases.indexOf(undefined)];
  const moves: Move[] = [];
  for (const from of sources(position)) {
    const cards = cardsIn(position, from);
    for (let count = runIn(position, from); count > 0; count--) {
      const card = cards.at(-count) as Card;
      const targets: Pile[] = [];
      for (let index = 0; index < bases.length; index++) {
        const base = bases[index];
        if (base !== undefined && buildsOn(card, base, bySuit))
          targets.push(columns[index] as Pile);
      }
      if (emptyColumn && (isCell(from) || count < cards.length)) targets.push(emptyColumn);
      if (emptyCell && count === 1 && isColumn(from)) targets.push(emptyCell);
      if (count === 1 && isNextHome(position.home, card)) targets.push("h");
      for (const to of targets) moves.push({ from, to, count });
    }
  }
  return moves
    .map((move) => play(position, move))
    .filter((step) => step.ok)
    .map((step) => ({ step, name: formatMove(step.move) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ step }) => step);
}

/** It tells positions apart as `positionKey` does, at a part of the cost, and is never stored. */
export function searchKey({ columns, cells }: Position): string {
  const piles = columns.map((cards) => String.fromCharCode(...cards));
  for (const card of cells) if (card !== null) piles.push(String.fromCharCode(DECK.length + card));
  return piles.sort().join("~");
}

/** Whether the cards can go straight back, so that the move has changed nothing for good. */
export function isReversible(before: Position, { move, cards, automatic }: Step): boolean {
  if (move.to === "h" || automatic.length > 0) return false;
  if (isCell(move.from)) return true;
  const { bySuit, kingsOnly } = variantOf(before);
  const [card, base] = [cards[0] as Card, cardsIn(before, move.from).at(-cards.length - 1)];
  return base === undefined ? !kingsOnly || rankOf(card) === KING : buildsOn(card, base, bySuit);
}
