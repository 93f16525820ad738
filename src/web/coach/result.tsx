import "./screens/coach.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { dealKey, dealtPosition } from "../../game/origin.ts";
import { plural } from "../../game/speech.ts";
import type { ResultProps } from "../result/parts.tsx";
import { Icon } from "../shell/icon.tsx";
import { solveInWorker } from "../solver/client.ts";
import { openDeal } from "../state/games.ts";
import { showResult } from "../table/celebration.ts";
import { COACH_ICONS } from "./icons.ts";
import { reviewGame } from "./open-replay.ts";
import { pars } from "./par.ts";

const TIME_LIMIT_MS = 10_000;

export function ParFigure({ game }: ResultProps): JSX.Element {
  const par = pars.value.get(dealKey(game));
  return (
    <div>
      <dt>Par</dt>
      <dd data-stat="par">{par === undefined ? "…" : (par ?? "—")}</dd>
    </div>
  );
}

export function AgainstPar({ game, score: { moveCount } }: ResultProps): JSX.Element {
  const par = pars.value.get(dealKey(game));
  const under = par ? par - moveCount : -1;
  let text = par === undefined ? "Working out par…" : "Par could not be found.";
  if (par) text = `${plural(moveCount, "move")}, par ${par}.`;
  if (under === 0) text += " You matched the solver!";
  if (under > 0) text += ` You beat the solver by ${under}!`;
  return (
    <p class={under > 0 ? "par-line beaten" : "par-line"} aria-live="polite">
      {under > 0 && <Icon path={COACH_ICONS.star} />}
      {text}
    </p>
  );
}

/** The review, and the same deal with a cell fewer once the solver has won that. */
export function NextSteps({ game }: ResultProps): JSX.Element {
  const isWinnable = useSignal(false);
  const harder = { origin: game.origin, cells: game.cells - 1 };
  useEffect(() => {
    const search = new AbortController();
    const check = async (): Promise<void> => {
      const options = { timeLimitMs: TIME_LIMIT_MS, signal: search.signal };
      isWinnable.value = (await solveInWorker(dealtPosition(harder), options)).status === "solved";
    };
    // With no cell to spare, or an imported board that fills them all, there is no such deal.
    check().catch(() => {});
    return () => search.abort();
  }, [game.id]);
  return (
    <div class="actions">
      <button type="button" class="button" onClick={() => reviewGame(game, showResult)}>
        Review
      </button>
      {isWinnable.value && (
        <button type="button" class="button" onClick={() => openDeal(harder)}>
          Try with {harder.cells === 0 ? "no cells" : plural(harder.cells, "cell")}
        </button>
      )}
    </div>
  );
}
