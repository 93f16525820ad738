// What the coach's commands and links do. It loads after the first move.
import { dealOfPlayed } from "../../../game/game-link.ts";
import { dealOf } from "../../../game/origin.ts";
import { type Game, movesMade } from "../../../game/play/game.ts";
import { parseGameQuery } from "../../../rules/link.ts";
import { formatMoves } from "../../../rules/notation.ts";
import type { App } from "../../app/app.ts";
import { VIEWER } from "../../app/routes.ts";
import { Hints } from "./hints.ts";
import { SHARE } from "./routes.ts";

export { watchForNoMoves } from "./no-moves.ts";
export { reviewGameOnTable } from "./review-game.ts";

export const hint = (app: App): Promise<void> => app.part(Hints).press();

export function shareGameOnTable(app: App): void {
  const game = app.game.peek() as Game;
  const moves = formatMoves(movesMade(game));
  app.router.open(SHARE.at({ deal: dealOf(game), moves, shown: moves }));
}

/** Follows a replay link. It puts no game of the player's on the table. */
export function watch(app: App, query: URLSearchParams): false {
  const played = parseGameQuery(query);
  const moves = formatMoves(played.moves);
  app.router.open(VIEWER.at({ deal: dealOfPlayed(played), moves, link: query.toString() }));
  return false;
}
