import { isStuck } from "../../../game/coach/stuck.ts";
import { type Game, positionOf, positionsOf } from "../../../game/play/game.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { type NoMovesNeeds, sayNoMoves } from "./no-moves.ts";

export type DeadEndNeeds = NoMovesNeeds & Needs<"position" | "games">;

/** A signal that aborts when the cards on the table next move. */
export function untilCardsMove({ position }: Needs<"position">): AbortSignal {
  const controller = new AbortController();
  const start = position.peek();
  const stop = position.subscribe((now) => {
    if (now === start) return;
    stop();
    controller.abort();
  });
  return controller.signal;
}

/** Undoes moves as far as the last position that can be won. Redo still has them. */
export async function goBack(app: DeadEndNeeds): Promise<void> {
  const { notices, platform } = app;
  const lost = app.game.peek() as Game;
  const signal = untilCardsMove(app);
  const found = await app.help.give("deadEnd", lost, () => {
    notices.say(t("deadEnd.looking"), { lasting: true });
    return platform.solver.foreground.run("findLosingMove", [positionsOf(lost)], signal);
  });
  if (!found) return;
  if (!found.lastWin) {
    notices.say(t(found.lostAt === 0 ? "deadEnd.noWin" : "deadEnd.noneFound"));
    return;
  }
  const { after } = found.lastWin;
  app.games.undoTo(after);
  notices.say(t("deadEnd.wentBack", { moves: lost.steps.length - after, proved: found.decided }));
}

/** Says that the game on the table is lost. The caller has passed the help gate. */
export function sayLost(app: DeadEndNeeds): void {
  const game = app.game.peek() as Game;
  if (game.steps.length === 0) app.notices.say(t("deadEnd.noWin"), { lasting: true });
  else if (isStuck(positionOf(game))) sayNoMoves(app);
  else {
    const actions = [{ label: t("deadEnd.goBack"), run: () => goBack(app) }];
    app.notices.say(t("deadEnd.lost"), { lasting: true, actions });
  }
}
