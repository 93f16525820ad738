import type { TopWins } from "../../protocol/daily.ts";
import { parseMoves } from "../../rules/notation.ts";
import { MAX_CELLS } from "../../rules/position.ts";
import { openReplay } from "../coach/open-replay.ts";
import { showDailyAt } from "./show.ts";

/** Plays one of a final board's wins on the table, or without one the solver's line. */
export function watch({ date, board, parSolution }: TopWins, win?: TopWins["wins"][number]): void {
  void openReplay({
    deal: { origin: { kind: "daily", date, board }, cells: MAX_CELLS },
    moves: parseMoves((win?.solution ?? parSolution).join(" ")),
    ...(win
      ? { times: win.times, title: `#${win.rank} ${win.name}` }
      : { title: "The solver’s line" }),
    onClose: () => void showDailyAt(date, "Leaderboard"),
  });
}
