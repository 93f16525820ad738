import type { JSX } from "preact";
import { formatGameLink } from "../../../game/game-link.ts";
import { dealKey } from "../../../game/origin.ts";
import { starsFor } from "../../../game/record/achievements.ts";
import type { FinishedGame } from "../../../game/record/finished.ts";
import { useApp } from "../../app/context.ts";
import { followLink } from "../../app/links.ts";
import { VIEWER, viewingOf } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { type PlainKey, t } from "../../text/catalogue.ts";
import { dealName } from "../../text/deals.ts";
import { formatTime, localDate } from "../../text/formats.ts";
import { HintMark, ICONS, Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { StarRow } from "../../widgets/stars.tsx";

/** A deal is opened as its link would open it, so that it keeps its name, mode and Best. */
async function retry(
  app: Needs<"features" | "router" | "dealer" | "notices" | "errors" | "game" | "isWon" | "moves">,
  finished: FinishedGame,
): Promise<void> {
  const link = formatGameLink({ deal: finished });
  app.router.closeAll();
  await (link ? followLink(app, link) : app.dealer.choose(finished));
  const shown = app.game.peek();
  if (shown && dealKey(shown) === dealKey(finished) && app.isWon.peek()) app.moves.restart();
}

export function GameRow({ game }: { readonly game: FinishedGame }): JSX.Element {
  const app = useApp();
  const { won, hinted, moveCount: moves, timeMs, par, endedAt } = game;
  const deal = dealName(game);
  const view = (kind: "replay" | "review") => (): void =>
    app.router.open(VIEWER.at(viewingOf(game, kind)));
  const action = (key: PlainKey, icon: string, run: () => unknown): JSX.Element => (
    <button
      type="button"
      aria-label={t("statistics.action", { action: t(key), deal })}
      onClick={run}
    >
      <Icon path={icon} />
      {t(key)}
    </button>
  );
  return (
    <li>
      <div>
        <strong>{deal}</strong>{" "}
        <span class={won ? "won" : "left"}>{t("statistics.outcome", { won })}</span>
        {won && hinted && <HintMark />}
        {won && par ? <StarRow stars={starsFor(moves, par, hinted)} /> : null}
        <div class="note">
          <span>{t("statistics.gameMoves", { moves, par: par ?? "none" })} ·</span>{" "}
          <span>{formatTime(timeMs)} ·</span> <span>{localDate(endedAt)}</span>
        </div>
      </div>
      {action("viewer.replay", MORE_ICONS.play, view("replay"))}
      {action("viewer.review", MORE_ICONS.review, view("review"))}
      {action("statistics.retry", ICONS.restart, () => retry(app, game))}
    </li>
  );
}
