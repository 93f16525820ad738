// How many moves a goal needs at the least. Cards that go home by themselves cost none, so the
// count is of the runs that hold a card which cannot do that in time.
import {
  buildsOn,
  type Card,
  cardOf,
  DECK,
  isRed,
  KING,
  rankOf,
  SUITS,
  suitOf,
} from "../../rules/cards.ts";
import type { Position } from "../../rules/position.ts";
import { variantOf } from "../../rules/variants.ts";
import { emptyColumnsIn, type Goal, safeSpace } from "./goal.ts";

type Column = readonly Card[];
type CardTest = (card: Card) => boolean;

const sum = (counts: readonly number[]): number => counts.reduce((all, one) => all + one, 0);
const isUpTo = (top: Card) => (card: Card) => suitOf(card) === suitOf(top) && card <= top;

/** A bound for lines of at most `mostMoves` from `start`. It holds at every position of those. */
export class Bound {
  readonly #goal: Goal;
  readonly #bySuit: boolean;
  /** For each card, whether it cannot go home by itself so soon. */
  readonly #isByHand = DECK.map(() => false);

  constructor(goal: Goal, start: Position, mostMoves: number) {
    this.#goal = goal;
    this.#bySuit = variantOf(start).bySuit;
    for (const suit of SUITS) {
      // A higher card waits for all that a lower one of its suit does.
      let isLate = false;
      for (let rank = (start.home[suit] as number) + 1; rank <= KING; rank++) {
        const card = cardOf(rank, suit);
        isLate ||= this.#movesToUncover(start, (other) => this.#waitsFor(card, other)) > mostMoves;
        this.#isByHand[card] = isLate;
      }
    }
  }

  /** For a position in which the goal is not yet reached. */
  at(position: Position): number {
    return Math.max(1, this.#count(position));
  }

  #count(position: Position): number {
    const goal = this.#goal;
    switch (goal.kind) {
      case "finish":
        return sum(this.#movesToEmpty(position));
      case "empty": {
        const wanted = emptyColumnsIn(goal.position) + 1;
        return sum(this.#movesToEmpty(position).slice(0, wanted));
      }
      case "dig":
        return this.#movesToSendHome(position, goal.card);
      case "clear": {
        const held = this.#heldCards(position);
        return held.length + Math.max(0, ...held.map((card) => this.#movesToPlace(position, card)));
      }
      case "save": {
        const costs = [
          ...this.#movesToEmpty(position),
          ...position.cells.map((card) => Number(this.#isHeld(card))),
        ];
        return sum(costs.sort((a, b) => a - b).slice(0, safeSpace(goal.position)));
      }
    }
  }

  /** Whether a card goes home by itself only after another. */
  #waitsFor(card: Card, other: Card): boolean {
    if (rankOf(other) >= rankOf(card)) return false;
    if (suitOf(other) === suitOf(card)) return true;
    return !this.#bySuit && rankOf(card) > 2 && isRed(other) !== isRed(card);
  }

  #isHeld(card: Card | null): card is Card {
    return card !== null && this.#isByHand[card] === true;
  }

  #heldCards({ cells }: Position): Card[] {
    return cells.filter((card) => this.#isHeld(card));
  }

  /** The runs from `index` to a column's end that need a move, for a card other than `skipped`. */
  #runsFrom(column: Column, index: number, skipped?: CardTest): number {
    let runs = 0;
    let isCounted = false;
    for (let at = index; at < column.length; at++) {
      const card = column[at] as Card;
      if (at > 0 && !buildsOn(card, column[at - 1] as Card, this.#bySuit)) isCounted = false;
      if (isCounted || skipped?.(card)) continue;
      isCounted =
        this.#isByHand[card] === true ||
        column.some((under, place) => place < at && this.#waitsFor(card, under));
      if (isCounted) runs++;
    }
    return runs;
  }

  /** For each column, cheapest first. */
  #movesToEmpty({ columns }: Position): number[] {
    return columns.map((column) => this.#runsFrom(column, 0)).sort((a, b) => a - b);
  }

  #movesToUncover({ columns }: Position, isWanted: CardTest): number {
    let moves = 0;
    for (const column of columns) {
      const deepest = column.findIndex(isWanted);
      if (deepest >= 0) moves += this.#runsFrom(column, deepest + 1, isWanted);
    }
    return moves;
  }

  #movesToSendHome(position: Position, card: Card): number {
    let moves = this.#movesToUncover(position, isUpTo(card));
    const home = position.home[suitOf(card)] as number;
    for (let next = card; rankOf(next) > home; next -= 4)
      moves += Number(this.#isByHand[next] === true);
    return moves;
  }

  /** The moves out of columns before a card in a cell has a place: home, a card or a column. */
  #movesToPlace(position: Position, card: Card): number {
    const isBase = (base: Card | null): boolean =>
      base !== null && buildsOn(card, base, this.#bySuit);
    if (position.cells.some(isBase)) return 0;
    let least = this.#movesToUncover(position, isUpTo(card));
    for (const column of position.columns) {
      least = Math.min(least, this.#runsFrom(column, column.findLastIndex(isBase) + 1));
    }
    return least;
  }
}
