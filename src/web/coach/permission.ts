import { finalAt } from "../../game/daily-dates.ts";
import { comesFrom } from "../../game/daily-match.ts";
import { DayNotes } from "../../game/daily-notes.ts";
import { type Deal, dealtPosition } from "../../game/origin.ts";
import { parseBoard } from "../../rules/board.ts";
import { game, session } from "../state/session.ts";
import { sharedStore } from "../storage/stores.ts";

/** True for the cards of a Daily whose board is not yet final, under whatever name. */
export function isOpenDaily(deal: Deal): boolean {
  const { origin } = deal;
  if (origin.kind === "number") return false;
  if (origin.kind === "daily" && Date.now() < finalAt(origin.date)) return true;
  // A day's note lasts until the server's clock, not the device's, says that it is final.
  const position = dealtPosition(deal);
  return new DayNotes(sharedStore)
    .list()
    .some(({ board }) => comesFrom(position, parseBoard(board)));
}

const columnsOf = (deal: Deal): string => dealtPosition(deal).columns.join("/");

/** Asks before showing how a deal is won. If its cards are in play, that game is then hinted. */
export async function mayShowSolution(deal: Deal): Promise<boolean> {
  if (!(await session.allowHelp("review", deal))) return false;
  const playing = game.peek();
  if (playing && columnsOf(playing) === columnsOf(deal)) session.markHinted();
  return true;
}
