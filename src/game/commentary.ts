import { describeStep } from "../rules/describe.ts";
import type { Step } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import type { Mistake, Review } from "../solver/review.ts";
import { plural } from "./speech.ts";

export const describeCost = ({ wasted }: Mistake): string =>
  wasted === null ? "lost the game" : `cost about ${plural(wasted, "move")}`;

/** `before` is the position in which the mistake was made. */
export function describeBetter(before: Position, { better }: Mistake): string {
  return describeStep(before, replay(before, better.slice(0, 1)).steps[0] as Step);
}

/** What the review knows of the position after `at` of the player's moves. */
export function describeOutlook({ lines, lostAt }: Review, at: number): string {
  if (lostAt !== null && at >= lostAt) return "No win is left.";
  const needed = lines[at]?.length;
  if (needed === undefined) return "Whether it can be won is not known.";
  return needed === 0 ? "Won." : `About ${plural(needed, "move")} to go.`;
}

/** One line on the whole game. */
export function describeGame(moveCount: number, won: boolean, review?: Review): string {
  const par = review?.par ? `, par\u00a0${review.par.length}` : "";
  const moves = plural(moveCount, "move");
  if (won) return `Won in ${moves}${par}`;
  if (!review) return `${moves}, unfinished`;
  if (review.lostAt === 0) return "This deal cannot be won";
  if (review.lostAt !== null) {
    return `Lost at move ${review.lostAt}${review.decided ? "" : " or before"}${par}`;
  }
  return `${review.decided ? "Still winnable" : "Undecided"} after ${moves}${par}`;
}
