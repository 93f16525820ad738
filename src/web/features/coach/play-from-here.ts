import { type Game, isSameMove, movesMade, newGame, withLine } from "../../../game/play/game.ts";
import { type Move, play } from "../../../rules/play.ts";
import { winAfter } from "../../../solver/review-result.ts";
import type { App } from "../../app/app.ts";
import { PRACTICE } from "../../app/modes.ts";
import { t } from "../../text/catalogue.ts";
import type { Playback } from "./playback.ts";

/** From a position that is lost, play goes on from just before the move that lost it. */
function stepBackFromMistake(playback: Playback): void {
  const [at, lostAt] = [playback.at.value, playback.review.value?.lostAt];
  if (playback.branch.value) return;
  if (lostAt && at >= lostAt) playback.followSolver(at - 1);
}

/** Winds one of the player's unfinished games to these moves, which is no loss. */
function wind({ games, game }: App, moves: readonly Move[]): void {
  const made = movesMade(game.peek() as Game);
  const differsAt = moves.findIndex((move, index) => !isSameMove(move, made[index]));
  const kept = differsAt < 0 ? moves.length : differsAt;
  games.undoTo(kept);
  for (const move of moves.slice(kept)) games.move(move);
}

/** Goes on from the position in view: in the game itself if it is unfinished, and else as practice. */
export function playFromHere(app: App, playback: Playback): void {
  stepBackFromMistake(playback);
  const { deal, ownId } = playback.viewing;
  const [at, branch] = [playback.at.value, playback.branch.value];
  const [moves, position] = [playback.movesUpTo(at), playback.positionAt(at)];
  const isOnBranch = branch !== undefined && at >= branch.from;
  const win = isOnBranch
    ? playback.movesUpTo(Infinity).slice(at)
    : winAfter(playback.review.value?.lines ?? [], at);
  const isAdvised = isOnBranch || playback.turning.value !== undefined;
  playback.close();

  const own = app.games.list().find(({ id, won }) => id === ownId && !won);
  if (own) app.dealer.onTable(() => app.games.open(own.id) && wind(app, moves));
  else {
    app.dealer.start({ ...withLine(newGame(deal, PRACTICE), moves), begun: at > 0 });
    app.notices.say(t("practice.started"));
  }
  if (!win?.[0]) return;
  playback.hints.follow(position, win);
  const better = play(position, win[0]);
  if (isAdvised && better.ok) app.advice.value = { cards: better.cards, to: better.move.to };
}
