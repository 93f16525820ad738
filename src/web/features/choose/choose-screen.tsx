import { LEVELS } from "../../../solver/levels.ts";
import { useServices } from "../../app/services.ts";
import { isCramped } from "../../app/winnable-deals.ts";
import { Choice } from "../../ui/choice.tsx";
import { SizeChoice, VariantRules } from "../../widgets/rules-choice.tsx";
import "./choose.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { numbered, tableKey } from "../../../game/origin.ts";
import {
  hasNumber,
  MAPPED_GAMES,
  noNumbers,
  type WonNumbers,
} from "../../../game/record/breakdown.ts";
import { summaries } from "../../../game/record/queries.ts";
import { isStandard, STANDARD_RULES } from "../../../rules/variants.ts";
import { useApp, useAsync } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { rulesName } from "../../text/deals.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FAMOUS_GAMES, UNWINNABLE_GAME } from "./famous.ts";
import { GameMap } from "./game-map.tsx";
import { Search } from "./search.tsx";
import { VariantTiles } from "./variant-tiles.tsx";

const LEVEL_CHOICES = ["any", ...LEVELS] as const;
const NONE_WON = noNumbers();

function useWonNumbers(table: string): WonNumbers {
  const { record } = useServices();
  // A browser that will not open its database has brought a warning of its own.
  const all = useAsync(() => summaries(record.database).catch(() => []), [record.revision.value]);
  return all?.find((one) => one.table === table)?.breakdown?.wonNumbers ?? NONE_WON;
}

function Shelf({
  won,
  onPlay,
}: {
  won: WonNumbers;
  onPlay: (number: number) => void;
}): JSX.Element {
  return (
    <section>
      <h3>{t("famous.title")}</h3>
      <ul class="shelf">
        {FAMOUS_GAMES.map((number) => (
          <li key={number}>
            <button type="button" onClick={() => onPlay(number)}>
              <strong>{number}</strong>{" "}
              {hasNumber(won, number) && <span class="shelf-won">{t("statistics.won")}</span>}{" "}
              <span class="note">{t(`famous.${number}`)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Whatever is dealt from here sets what New game deals. Nothing changes until then. */
export function ChooseScreen(): JSX.Element {
  const { game, dealer, settings } = useApp();
  const inHand = game.peek();
  const [rules, setRules] = useState(inHand?.rules ?? STANDARD_RULES);
  const [level, setLevel] = useState(settings.current.peek().level);
  const [shown, setShown] = useState(
    inHand?.origin.kind === "number" && inHand.origin.number <= MAPPED_GAMES
      ? inHand.origin.number
      : 1,
  );
  const won = useWonNumbers(tableKey(rules));
  const hasLevels = isStandard(rules);
  const play = async (number: number): Promise<void> => {
    if (await dealer.choose(numbered(number, rules))) settings.change({ rules });
  };
  const playRandom = async (): Promise<void> => {
    if (await dealer.dealRandom({ rules, level })) settings.change({ rules, level });
  };
  return (
    <Dialog title={t("command.choose")} class="page choose">
      <VariantTiles rules={rules} onChange={setRules} />
      <details class="choose-more">
        <summary>{t("choose.rules", { name: rulesName(rules) })}</summary>
        <VariantRules variant={rules.variant} />
        <SizeChoice rules={rules} onChange={setRules} />
      </details>
      <div class="choose-top">
        <div>
          {hasLevels && (
            <Choice
              legend={t("command.levels")}
              options={LEVEL_CHOICES.map((one) => [one, t("level.name", { level: one })] as const)}
              value={level}
              onChange={setLevel}
            />
          )}
          <Button class="primary" onClick={playRandom}>
            {t("choose.random")}
          </Button>
          <p aria-live="polite" class={isCramped(rules) ? "fault" : "note"}>
            {hasLevels ? t("level.meaning", { level }) : isCramped(rules) && t("family.cramped")}
          </p>
        </div>
        <Search
          rules={rules}
          onFind={(number) => number <= MAPPED_GAMES && setShown(number)}
          onPlay={play}
        />
      </div>
      {hasLevels && <Shelf won={won} onPlay={play} />}
      <GameMap
        won={won}
        unwinnable={hasLevels ? UNWINNABLE_GAME : undefined}
        shown={shown}
        onShow={setShown}
        onPlay={play}
      />
    </Dialog>
  );
}
