import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../../game/play/game.ts";
import { useApp } from "../../app/context.ts";
import { PRACTICE } from "../../app/modes.ts";
import { t } from "../../text/catalogue.ts";
import { fullDealName } from "../../text/deals.ts";
import { Figures } from "../../ui/figures.tsx";
import { useLayer } from "../../ui/layer.ts";
import { NextSteps, ResultFrame } from "../../widgets/result.tsx";

export function PracticeResultScreen(): JSX.Element | null {
  const app = useApp();
  const { close } = useLayer();
  const isShown = app.isWon.value && app.mode.value === PRACTICE;
  useLayoutEffect(() => void (isShown || close()), [isShown]);
  if (!isShown) return null;
  const game = app.game.value as Game;
  return (
    <ResultFrame
      subtitle={fullDealName(game)}
      score={<Figures figures={[[t("status.moves"), game.steps.length]]} />}
    >
      <p>{t("practice.won")}</p>
      <NextSteps game={game} />
    </ResultFrame>
  );
}
