import { dealOfPlayed } from "../../../game/game-link.ts";
import { dealOf } from "../../../game/origin.ts";
import { type Game, movesMade } from "../../../game/play/game.ts";
import { parseGameQuery } from "../../../rules/link.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { SHARE, VIEWER, viewingOf } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";

type Parts = Needs<"game" | "router" | "notices">;

export function shareGameOnTable(app: Parts): void {
  const game = app.game.peek() as Game;
  const moves = formatMoves(movesMade(game));
  app.router.open(SHARE.at({ deal: dealOf(game), moves, shown: moves }));
}

/** Follows a replay link. It puts no game of the player's on the table. */
export function followReplayLink(app: Parts, query: URLSearchParams): false {
  const played = parseGameQuery(query);
  const moves = formatMoves(played.moves);
  app.router.open(VIEWER.at({ deal: dealOfPlayed(played), moves, link: query.toString() }));
  return false;
}

export function reviewGameOnTable(app: Parts): void {
  const game = app.game.peek() as Game;
  const moves = formatMoves(movesMade(game));
  if (moves) app.router.open(VIEWER.at(viewingOf({ ...game, moves }, true)));
  else app.notices.say(t("viewer.nothingYet"));
}
