import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { isWon } from "../../../rules/position.ts";
import type { App } from "../../app/app.ts";
import { useApp } from "../../app/context.ts";
import { type PlainKey, t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { ICONS, Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { captionOf } from "./caption.ts";
import { playFromHere } from "./play-from-here.ts";
import type { Playback } from "./playback.ts";

interface Props {
  readonly playback: Playback;
}

export function stepBy(app: App, playback: Playback, moves: number): void {
  playback.goTo(playback.at.value + moves);
  app.notices.announce(captionOf(playback).join(" "));
}

export function Transport({ playback }: Props): JSX.Element {
  const app = useApp();
  const stepper = (label: PlainKey, icon: string, moves: number): JSX.Element => (
    <button
      type="button"
      class={Number.isFinite(moves) ? "round" : "round far"}
      aria-label={t(label)}
      title={t(label)}
      onClick={() => stepBy(app, playback, moves)}
    >
      <Icon path={icon} />
    </button>
  );
  const isPlaying = playback.isPlaying.value;
  return (
    <div class="transport">
      {stepper("viewer.first", MORE_ICONS.first, -Infinity)}
      {stepper("viewer.previous", MORE_ICONS.previous, -1)}
      <button
        type="button"
        class="round main"
        aria-label={t(isPlaying ? "viewer.pause" : "viewer.play")}
        onClick={() => playback.togglePlaying()}
      >
        <Icon path={isPlaying ? ICONS.pause : MORE_ICONS.play} />
      </button>
      {stepper("viewer.next", MORE_ICONS.next, 1)}
      {stepper("viewer.last", MORE_ICONS.last, Infinity)}
    </div>
  );
}

/** Starts on the mistake in view, or else on the costliest. */
export function FindBetter({ playback }: Props): JSX.Element | null {
  const review = playback.review.value;
  const mistake = playback.turning.value?.mistake ?? review?.mistakes[0];
  if (!mistake) return null;
  // A try is measured against the review's figures, which must be final.
  return (
    <Button
      class="primary find-better"
      disabled={review?.progress !== 1}
      onClick={() => playback.startTrial(mistake)}
    >
      {t("trial.start")}
    </Button>
  );
}

export function Choices({ playback }: Props): JSX.Element {
  const app = useApp();
  const isOver = useComputed(() => isWon(playback.positionAt(playback.at.value))).value;
  const isBranched = playback.branch.value !== undefined;
  const isReviewing = playback.isReviewing.value;
  const solutionLabel = isBranched ? "viewer.hideSolution" : "viewer.solution";
  const switchLine = async (): Promise<void> => {
    const at = playback.at.value;
    if (!isReviewing) {
      playback.pause();
      await playback.startReview();
      return;
    }
    if (isBranched) playback.followGame();
    // Just after a mistake, the line of interest is the one that avoids it.
    else playback.followSolver(playback.mistakeAt(at) ? at - 1 : at);
    app.notices.announce(captionOf(playback).join(" "));
  };
  return (
    <div class="viewer-choices">
      <Button disabled={isReviewing && !playback.review.value?.lines[0]} onClick={switchLine}>
        {t(isReviewing ? solutionLabel : "viewer.review")}
      </Button>
      <Button disabled={isOver} onClick={() => playFromHere(app, playback)}>
        {t("viewer.playFromHere")}
      </Button>
    </div>
  );
}
