import { deal } from "../../rules/deal.ts";
import { formatMoves } from "../../rules/notation.ts";
import { replay } from "../../rules/replay.ts";
import { solve } from "../../solver/solve.ts";
import { numbered } from "../origin.ts";
import type { FinishedGame } from "../record/finished.ts";
import { formatEntry, formatHeader } from "../record/record-file.ts";

const DEALS = 40;
const FIRST_END = Date.UTC(2020, 0, 1);

/** A made-up record of real games, ten minutes apart. Every fifth is lost, every seventh hinted. */
export async function madeUpRecord(count: number): Promise<FinishedGame[]> {
  const wins = [];
  for (let number = 1; number <= Math.min(count, DEALS); number++) {
    const [win, short] = [
      await solve(deal(number)),
      await solve(deal(number), { effort: "short" }),
    ];
    if (win.status !== "solved" || short.status !== "solved") throw new Error(`Game ${number}`);
    const moves = replay(deal(number), win.moves).steps.map((step) => step.move);
    wins.push({ number, moves, par: short.moves.length });
  }
  const games: FinishedGame[] = [];
  while (games.length < count) {
    for (const { number, moves, par } of wins.slice(0, count - games.length)) {
      const nth = games.length + 1;
      const won = nth % 5 !== 0;
      const made = won ? moves : moves.slice(0, 9);
      games.push({
        id: `made-up-${nth}`,
        ...numbered(number),
        won,
        moves: formatMoves(made),
        times: made.map((_, index) => index * 4000),
        moveCount: made.length,
        timeMs: (made.length - 1) * 4000,
        hinted: nth % 7 === 0,
        endedAt: FIRST_END + nth * 600_000,
        ...(won ? { par } : {}),
      });
    }
  }
  return games;
}

export const recordFile = (games: readonly FinishedGame[]): string =>
  formatHeader(games.length) + games.map(formatEntry).join("");
