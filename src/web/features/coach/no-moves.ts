import { effect, untracked } from "@preact/signals";
import { isStuck } from "../../../game/coach/stuck.ts";
import { type Game, movesMade } from "../../../game/play/game.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { VIEWER, viewingOf } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";

export type NoMovesNeeds = Needs<
  "game" | "playable" | "mode" | "help" | "moves" | "notices" | "router" | "platform"
>;

/** It follows from the rules alone, so it is no help and passes no gate. */
export function sayNoMoves(app: NoMovesNeeds): void {
  const actions = [
    { label: t("command.undo"), run: () => app.moves.undo() },
    { label: t("command.restart"), run: () => app.moves.restart() },
  ];
  if (app.help.isOffered.peek() && app.platform.solver.isSupported) {
    const game = app.game.peek() as Game;
    const viewing = viewingOf({ ...game, moves: formatMoves(movesMade(game)) }, "review");
    actions.push({ label: t("stuck.showMe"), run: () => app.router.open(VIEWER.at(viewing)) });
  }
  app.notices.say(t("stuck.says"), { lasting: true, actions });
}

/** Says it now, and again whenever a passing notice, such as a refusal, has taken its place. */
function keepSaying(app: NoMovesNeeds): () => void {
  let wasPushedAside = true;
  return app.notices.notice.subscribe((notice) => {
    if (!notice && wasPushedAside) sayNoMoves(app);
    wasPushedAside = notice !== undefined && !notice.lasting;
  });
}

/** Tells the player when no move is left. */
export function watchForNoMoves(app: NoMovesNeeds): void {
  effect(() => {
    const position = app.playable.value;
    // A deal that starts without a move has the notice that it cannot be won.
    if (!position || !app.game.peek()?.steps.length || app.mode.value?.hasOwnControls) return;
    let stop = (): void => {};
    // In a task of its own, so that the move never waits for it.
    const timer = setTimeout(() => {
      if (isStuck(position)) stop = untracked(() => keepSaying(app));
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  });
}
