// From the board to a real game.
import { type Line, sharedLength } from "../../../game/analysis/tree.ts";
import { type Game, newGame, withLine, withStopwatch } from "../../../game/play/game.ts";
import { stoppedAt } from "../../../game/play/stopwatch.ts";
import { PRACTICE } from "../../app/modes.ts";
import { t } from "../../text/catalogue.ts";
import type { Board, BoardNeeds } from "./board.ts";

/** One is a hint. With more, the game would be the solver's. */
const GIVEN_MOVES_ALLOWED = 1;

const lineInView = ({ tree }: Board): Line => tree.peek().line.slice(0, tree.peek().at);

/** The player's unfinished game that the board shows, if the moves in view can count as theirs. */
function ownGameId({ games }: BoardNeeds, board: Board): string | undefined {
  const given = lineInView(board).filter(({ isGiven }) => isGiven);
  const own = games.list().find(({ id, won }) => id === board.viewing.ownId && !won);
  return given.length <= GIVEN_MOVES_ALLOWED ? own?.id : undefined;
}

/** Winds the game to the moves in view, which is no loss. Moves made on the board took its time. */
function wind({ games, dealer }: BoardNeeds, board: Board, id: string): void {
  const line = lineInView(board);
  const { spentMs } = board;
  // The game's later moves are not lost: they stay as a line on its board.
  board.edit((tree) => ({ ...tree, tried: [...tree.tried, tree.game] }));
  board.close();
  dealer.onTable(() => games.open(id));
  const game = games.current.peek() as Game;
  if (game.id !== id) return;
  const kept = sharedLength(line, game.steps);
  if (kept < line.length && games.modeOf(game).clock === "in view") {
    games.change(id, (own) => withStopwatch(own, stoppedAt(own.stopwatch.elapsedMs + spentMs)));
  }
  games.undoTo(kept);
  for (const { move } of line.slice(kept)) games.move(move);
}

/** A win by hand on the board wins the player's own unfinished game. */
export function claimWin(app: BoardNeeds, board: Board): void {
  const id = ownGameId(app, board);
  if (id) wind(app, board, id);
}

/**
 * Goes on from the position in view: in the player's own game if it is unfinished, as a new game
 * from the deal, and otherwise as practice.
 */
export async function playOn(app: BoardNeeds, board: Board): Promise<void> {
  const { deal, ownId } = board.viewing;
  const moves = lineInView(board).map(({ move }) => move);
  const hinted = board.isSolving.peek() || !ownId;
  const id = ownGameId(app, board);
  if (id) wind(app, board, id);
  else if (moves.length === 0) {
    if ((await app.dealer.deal(deal)) && hinted) app.games.markHinted(deal);
  } else {
    app.dealer.start({ ...withLine(newGame(deal, PRACTICE), moves), begun: true, hinted });
    app.notices.say(t("practice.started"));
  }
}
