import "./play.css";
import "./unfinished.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Save } from "../../../game/storage/save-format.ts";
import { useApp } from "../../app/context.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { fullDealName } from "../../text/deals.ts";
import { Dialog } from "../../ui/dialog.tsx";

/** The saved games, of any mode or tab, that have been started and are not on the table. */
export function unfinishedGames({ games, gameId }: Needs<"games" | "gameId">): Save[] {
  const hasStarted = (save: Save): boolean => save.begun || games.modeOf(save).isRanked === true;
  return games.list().filter((save) => !save.won && save.id !== gameId.value && hasStarted(save));
}

export function UnfinishedScreen(): JSX.Element {
  const app = useApp();
  const [saves, setSaves] = useState(() => unfinishedGames(app));
  const giveUp = async (save: Save): Promise<void> => {
    const question = {
      title: t("unfinished.giveUpTitle", { deal: fullDealName(save) }),
      text: t("unfinished.giveUpText", { isLoss: app.games.modeOf(save).isRecorded }),
      yes: t("unfinished.giveUp"),
    };
    if (!save.begun || (await app.questions.ask(question))) app.games.giveUp(save.id);
    setSaves(unfinishedGames(app));
  };
  return (
    <Dialog title={t("command.unfinished")}>
      <p class="note">{t(saves.length > 0 ? "unfinished.note" : "unfinished.none")}</p>
      {saves.map((save, index) => (
        <div key={save.id} class="unfinished-game">
          <button
            type="button"
            class="option"
            autofocus={index === 0}
            onClick={() => app.dealer.resume(save)}
          >
            <strong id={`name-${save.id}`}>{fullDealName(save)}</strong>{" "}
            <span class="note">
              {[
                app.games.modeOf(save).kindLabel?.(),
                t("unfinished.moves", { moves: save.times.length }),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </button>
          <button
            type="button"
            class="link-button"
            aria-describedby={`name-${save.id}`}
            onClick={() => app.run(() => giveUp(save))}
          >
            {t("unfinished.giveUp")}
          </button>
        </div>
      ))}
    </Dialog>
  );
}
