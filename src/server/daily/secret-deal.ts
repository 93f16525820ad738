import { randomInt } from "node:crypto";
import { formatBoard } from "../../rules/board.ts";
import { shuffle } from "../../rules/deal.ts";
import { formatMoves } from "../../rules/notation.ts";
import { replay } from "../../rules/replay.ts";
import { solve } from "../../solver/solve.ts";
import type { SolveOptions } from "../../solver/verdict.ts";
import type { SolvedDeal } from "./deals.ts";

/** Shuffles until the solver finds a win that the rules accept. */
export async function secretDeal(effort: SolveOptions["effort"]): Promise<SolvedDeal> {
  for (;;) {
    const position = shuffle((cardsLeft) => randomInt(cardsLeft));
    const verdict = await solve(position, { effort });
    if (verdict.status !== "solved") continue;
    const { status, steps } = replay(position, verdict.moves);
    if (status !== "won") throw new Error("The solver's line does not win.");
    return {
      board: formatBoard(position),
      parSolution: formatMoves(steps.map(({ move }) => move)),
    };
  }
}
