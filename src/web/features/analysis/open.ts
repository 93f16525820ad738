// The ways to the board, the editor and Share from a command or a link.
import { dealOfPlayed } from "../../../game/game-link.ts";
import { dealOf } from "../../../game/origin.ts";
import { type Game, movesMade } from "../../../game/play/game.ts";
import { parseGameQuery } from "../../../rules/link.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { EDITOR, SHARE, VIEWER, viewingOf } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { forgetSetup } from "./editor.ts";

type Parts = Needs<"game" | "router" | "platform">;

export function solveGameOnTable(app: Parts): void {
  const game = app.game.peek() as Game;
  const moves = formatMoves(movesMade(game));
  app.router.open(VIEWER.at(viewingOf({ ...game, moves }, "analysis")));
}

export function shareGameOnTable(app: Parts): void {
  const game = app.game.peek() as Game;
  const moves = formatMoves(movesMade(game));
  app.router.open(SHARE.at({ deal: dealOf(game), moves, shown: moves }));
}

/** Follows a link with `analyse` or `replay`. It puts no game of the player's on the table. */
export function followBoardLink({ router, platform }: Parts, query: URLSearchParams): false {
  if (["game", "board", "replay"].some((param) => query.has(param))) {
    const played = parseGameQuery(query);
    const view = query.has("analyse") ? "analysis" : "replay";
    const moves = formatMoves(played.moves);
    router.open(VIEWER.at({ deal: dealOfPlayed(played), moves, view, link: query.toString() }));
  } else {
    forgetSetup(platform.tabStore);
    router.open(EDITOR.at({}));
  }
  return false;
}
