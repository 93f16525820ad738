import { randomInt } from "node:crypto";
import { formatBoard, parseFormattedBoard } from "../../rules/board-format.ts";
import { deal, shuffle } from "../../rules/deal.ts";
import { formatMoves } from "../../rules/notation.ts";
import type { Move } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import type { Rules } from "../../rules/variants.ts";
import { hasLevel } from "../../solver/difficulty.ts";
import { provedPar } from "../../solver/shortest/proved-par.ts";
import { solve } from "../../solver/solve.ts";
import type { Searches } from "./searches.ts";

/** Enough to find an expert deal, which is about one in 150. */
const RACE_SHUFFLES = 3000;
/** A shuffle that needs more is passed over for the next. */
const SHUFFLE_MEMORY_MB = 20;

const secretShuffle = (rules?: Rules): Position =>
  shuffle((cardsLeft) => randomInt(cardsLeft), rules);

/** The solver's win counts only once the rules have accepted it. */
function checkedWin(position: Position, moves: readonly Move[]): string {
  const { status, steps } = replay(position, moves);
  if (status !== "won") throw new Error("The solver's line does not win.");
  return formatMoves(steps.map(({ move }) => move));
}

/** The searches, in the caller's own thread. */
export const searchesInPlace: Searches = {
  async dailyDeal(effort, signal) {
    for (;;) {
      const position = secretShuffle();
      const verdict = await solve(position, { effort, signal });
      if (verdict.status !== "solved") continue;
      return { board: formatBoard(position), parSolution: checkedWin(position, verdict.moves) };
    }
  },

  async raceDeal({ rules, game, level }, signal) {
    for (let left = game === null ? RACE_SHUFFLES : 1; left > 0; left--) {
      const position = game === null ? secretShuffle(rules) : deal(game, rules);
      const memoryMb = game === null ? SHUFFLE_MEMORY_MB : undefined;
      const verdict = await solve(position, { memoryMb, signal });
      if (verdict.status !== "solved") continue;
      if (level !== null && !(await hasLevel(position, level, { signal }))) continue;
      checkedWin(position, verdict.moves);
      return formatBoard(position);
    }
    return null;
  },

  async proof({ board, positions }, signal) {
    const position = parseFormattedBoard(board);
    const par = await provedPar(position, { positions, signal });
    return { solution: checkedWin(position, par?.moves ?? []), proved: par?.proved === true };
  },
};
