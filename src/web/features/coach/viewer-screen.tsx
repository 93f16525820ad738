import type { Hints } from "./hints.ts";
import "./viewer.css";
import "./findings.css";
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { formatMoves } from "../../../rules/notation.ts";
import { useApp } from "../../app/context.ts";
import type { Viewing } from "../../app/routes.ts";
import { SHARE } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { fullDealName } from "../../text/deals.ts";
import { ICONS, Icon } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";
import { describeGame } from "./caption.ts";
import { Caption, CostliestHabit } from "./findings.tsx";
import { Mistakes, MoveList } from "./move-lists.tsx";
import { Playback } from "./playback.ts";
import { Timeline } from "./timeline.tsx";
import { TrialPanel } from "./trial-panel.tsx";
import { Choices, FindBetter, stepBy, Transport } from "./viewer-controls.tsx";

interface Props {
  readonly playback: Playback;
}

const MOVES_BY_KEY: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

function useKeys(playback: Playback): void {
  const app = useApp();
  const { isOnTop, close } = useLayer();
  useLayoutEffect(() => {
    if (!isOnTop) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const moves = MOVES_BY_KEY[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (playback.trial.peek()) {
        // The other keys play on the table.
        if (event.key !== "Escape") return;
        playback.endTrial();
      } else if (event.key === "Escape") close();
      else if (event.key === " " && !target.matches("button")) playback.togglePlaying();
      // The slider takes these keys itself, and speaks its own value.
      else if (moves && !target.matches("input")) stepBy(app, playback, moves);
      else return;
      event.preventDefault();
    };
    // In the capture phase, so that the table does not take Escape first.
    document.addEventListener("keydown", onKey, true);
    return () => document.removeEventListener("keydown", onKey, true);
  }, [isOnTop]);
}

function Head({ playback }: Props): JSX.Element {
  const app = useApp();
  const { close } = useLayer();
  const { deal, moves, title } = playback.viewing;
  const isReviewing = playback.isReviewing.value;
  const progress = playback.review.value?.progress ?? 0;
  const shareGame = (): void => {
    playback.pause();
    const shown = formatMoves(playback.movesUpTo(playback.at.value));
    app.router.open(SHARE.at({ deal, moves, shown, title }));
  };
  return (
    <div class="viewer-head">
      <div>
        <h1 id="viewer-title">
          <span class="unseen">{t(isReviewing ? "viewer.review" : "viewer.replay")}: </span>
          {title ?? fullDealName(deal)}
        </h1>
        <p>{describeGame(playback)}</p>
      </div>
      <button
        type="button"
        class="round"
        aria-label={t("command.share")}
        title={t("command.share")}
        onClick={shareGame}
      >
        <Icon path={ICONS.share} />
      </button>
      <button type="button" class="round" aria-label={t("button.close")} onClick={close}>
        <Icon path={ICONS.close} />
      </button>
      {isReviewing && progress < 1 && !playback.fault.value && (
        <progress aria-label={t("viewer.reviewing")} value={progress} />
      )}
    </div>
  );
}

function Study({ playback }: Props): JSX.Element {
  const isReviewing = playback.isReviewing.value;
  return (
    <>
      {isReviewing && <CostliestHabit playback={playback} />}
      {isReviewing && <h2>{t("viewer.chart")}</h2>}
      <Timeline playback={playback} />
      <Caption playback={playback} />
      {isReviewing && (
        <div class="turnings">
          <FindBetter playback={playback} />
          <Mistakes playback={playback} />
        </div>
      )}
      <MoveList playback={playback} />
      <div class="viewer-foot">
        <Transport playback={playback} />
        <Choices playback={playback} />
      </div>
    </>
  );
}

function Viewer({ playback }: Props): JSX.Element {
  const { notices } = useApp();
  const root = useRef<HTMLElement>(null);
  useKeys(playback);
  const trial = playback.trial.value;
  useLayoutEffect(() => void (trial || root.current?.focus()), [trial]);
  useLayoutEffect(() => () => document.getElementById("table")?.focus(), []);
  useSignalEffect(() => {
    if (playback.review.value?.progress !== 1) return;
    notices.announce(t("viewer.ready", { outcome: describeGame(playback) }));
  });
  return (
    <section
      ref={root}
      class={playback.isReviewing.value ? "viewer reviewing" : "viewer"}
      aria-labelledby="viewer-title"
      tabIndex={-1}
    >
      <Head playback={playback} />
      {trial ? <TrialPanel playback={playback} trial={trial} /> : <Study playback={playback} />}
    </section>
  );
}

/** The controls of a replay or a review, docked beside the table or under it. */
export function ViewerScreen({
  hints,
  ...viewing
}: Viewing & { readonly hints: Hints }): JSX.Element | null {
  const app = useApp();
  const { close } = useLayer();
  const playback = useMemo(() => new Playback(app, hints, viewing), [JSON.stringify(viewing)]);
  useLayoutEffect(() => {
    void app.run(() => playback.open()).then(() => playback.isOpen.peek() || close());
    return () => playback.close();
  }, [playback]);
  return playback.isOpen.value ? <Viewer key={playback} playback={playback} /> : null;
}
