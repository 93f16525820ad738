import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeCost, describeReason } from "../../text/advice.ts";
import { t, tFacts } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import { Button } from "../../ui/button.tsx";
import type { Playback } from "./playback.ts";
import type { Trial } from "./trial.ts";

interface Props {
  readonly playback: Playback;
  readonly trial: Trial;
}

function wordsOf({ mistake, fork, reason, tried, judgement }: Trial): readonly [string, string] {
  if (!tried.value) {
    const facts = { move: writtenMove(fork.before, fork.played), cost: describeCost(mistake) };
    return [t("trial.ask"), `${t("review.played", facts)} ${describeReason(reason)}`];
  }
  const move = t("trial.tried", { move: writtenMove(fork.before, tried.value) });
  const verdict = judgement.value;
  return [verdict ? tFacts(`trial.${verdict.kind}`, verdict) : t("trial.judging"), move];
}

/** What stands in place of the review's controls while the player looks for a better move. */
export function TrialPanel({ playback, trial }: Props): JSX.Element {
  const actions = useRef<HTMLDivElement>(null);
  const [tried, judgement] = [trial.tried.value, trial.judgement.value];
  const isFound = judgement !== undefined && "win" in judgement;
  const mistakes = playback.review.value?.mistakes ?? [];
  const next = mistakes[mistakes.findIndex(({ at }) => at === trial.mistake.at) + 1];
  const [verdict, detail] = wordsOf(trial);
  useLayoutEffect(() => {
    if (!tried) document.getElementById("table")?.focus();
  }, [trial, tried]);
  useLayoutEffect(() => {
    if (isFound) actions.current?.querySelector<HTMLElement>("button:last-child")?.focus();
  }, [isFound]);
  return (
    <div class="trial" data-state={judgement ? (isFound ? "found" : "missed") : "open"}>
      <p role="status">
        <strong>{verdict}</strong> <span>{detail}</span>
      </p>
      <div ref={actions} class="viewer-choices">
        <Button class={isFound && !next ? "primary" : ""} onClick={() => playback.endTrial()}>
          {t(isFound ? "trial.back" : "trial.giveUp")}
        </Button>
        {!isFound && (
          <Button class="primary" disabled={!tried} onClick={() => trial.again()}>
            {t("trial.again")}
          </Button>
        )}
        {isFound && next && (
          <Button class="primary" onClick={() => playback.startTrial(next)}>
            {t("trial.next")}
          </Button>
        )}
      </div>
    </div>
  );
}
