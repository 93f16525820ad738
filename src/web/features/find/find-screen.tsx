import "./find.css";
import type { JSX } from "preact";
import { KING, rankLabel } from "../../../rules/cards.ts";
import { cardsLeft, type Position } from "../../../rules/position.ts";
import { useApp } from "../../app/context.ts";
import { describeCard } from "../../text/cards.ts";
import { t } from "../../text/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useLayer } from "../../ui/layer.ts";

const RANKS = Array.from({ length: KING }, (_, index) => index + 1);

export function FindScreen(): JSX.Element {
  const app = useApp();
  const { close } = useLayer();
  const position = app.position.value as Position;
  const isLeft = (rank: number): boolean => cardsLeft(position, rank).length > 0;
  const mark = (rank: number): void => {
    const sought = cardsLeft(position, rank);
    close();
    app.advice.value = { cards: [], sought };
    app.notices.clear();
    app.notices.announce(sought.map((card) => `${describeCard(position, card)}.`).join(" "));
  };
  return (
    <Dialog title={t("command.find")} class="find">
      <div class="ranks">
        {RANKS.map((rank) => (
          <button
            key={rank}
            type="button"
            disabled={!isLeft(rank)}
            autofocus={rank === RANKS.find(isLeft)}
            onClick={() => mark(rank)}
          >
            {rankLabel(rank)}
          </button>
        ))}
      </div>
      <p class="note">{t("find.tip")}</p>
    </Dialog>
  );
}
