// A player who never looks past one move. Puzzles are what this player gets wrong, so any change
// here changes them.
import { buildsOn, type Card, rankOf } from "../../rules/cards.ts";
import { isNextHome, type Step } from "../../rules/play.ts";
import { cardsIn, type Position, runIn, sources } from "../../rules/position.ts";
import { spaceIn } from "./goal.ts";

/** Cards at home and space look good. So does not burying a lower card, or one that is wanted. */
export function appeal(position: Position): number {
  let score = 2 * spaceIn(position) + 2 * position.home.reduce((sum, count) => sum + count);
  for (const cards of position.columns) {
    let lowest = Infinity;
    cards.forEach((card, index) => {
      if (rankOf(card) > lowest && !buildsOn(card, cards[index - 1] as Card)) score -= 3;
      if (isNextHome(position.home, card)) score -= cards.length - 1 - index;
      lowest = Math.min(lowest, rankOf(card));
    });
  }
  return score;
}

/** The options that look best. */
export function tempting(options: readonly Step[]): Step[] {
  const scores = options.map((option) => appeal(option.position));
  const best = Math.max(...scores);
  return options.filter((_, index) => scores[index] === best);
}

/** The options that uncover a card on which another can be built at once. */
export function uncovering(options: readonly Step[]): Step[] {
  return options.filter(({ move, cards, position }) => {
    const base = cardsIn(position, move.from).at(-1);
    if (base === undefined) return false;
    return sources(position).some((pile) => {
      const run = cardsIn(position, pile).slice(-runIn(position, pile));
      return run.some((card) => card !== cards[0] && buildsOn(card, base));
    });
  });
}
