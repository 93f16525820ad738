import { useServices } from "../../app/services.ts";
import "./choose.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Deal, numbered, tableKey } from "../../../game/origin.ts";
import { MAPPED_GAMES, noNumbers, type WonNumbers } from "../../../game/record/breakdown.ts";
import { summaries } from "../../../game/record/queries.ts";
import { isStandard } from "../../../rules/variants.ts";
import { useApp, useAsync } from "../../app/context.ts";
import { FAMILY } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { rulesName } from "../../text/deals.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { UNWINNABLE_GAME } from "./famous.ts";
import { GameMap } from "./game-map.tsx";
import { Search } from "./search.tsx";
import { Shelf } from "./shelf.tsx";

const NONE_WON = noNumbers();

function useWonNumbers(table: string): WonNumbers {
  const { record } = useServices();
  // A browser that will not open its database has brought a warning of its own.
  const all = useAsync(() => summaries(record.database).catch(() => []), [record.revision.value]);
  return all?.find((one) => one.table === table)?.breakdown?.wonNumbers ?? NONE_WON;
}

export function ChooseScreen(): JSX.Element {
  const { game, dealer, settings, router } = useApp();
  const { rules } = settings.current.value;
  const origin = game.peek()?.origin;
  const [shown, setShown] = useState(
    origin?.kind === "number" && origin.number <= MAPPED_GAMES ? origin.number : 1,
  );
  const won = useWonNumbers(tableKey(rules));
  const dealNumbered = (number: number): Deal => numbered(number, rules);
  const play = (number: number): void => void dealer.choose(dealNumbered(number));
  return (
    <Dialog title={t("command.choose")} class="page choose">
      <div class="choose-top">
        <Search
          dealNumbered={dealNumbered}
          onFind={(number) => number <= MAPPED_GAMES && setShown(number)}
          onPlay={play}
        />
        <div>
          <p class="chosen-rules">
            {rulesName(rules)}{" "}
            <button type="button" class="link-button" onClick={() => router.open(FAMILY.at({}))}>
              {t("family.change")}
            </button>
          </p>
          <div class="actions">
            <Button onClick={() => dealer.dealRandom()}>{t("choose.random")}</Button>
          </div>
        </div>
      </div>
      <GameMap
        won={won}
        unwinnable={isStandard(rules) ? UNWINNABLE_GAME : undefined}
        shown={shown}
        onShow={setShown}
        onPlay={play}
      />
      {isStandard(rules) && <Shelf won={won} onPlay={play} />}
    </Dialog>
  );
}
