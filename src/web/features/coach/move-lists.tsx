import { batch, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../../../rules/play.ts";
import type { Mistake } from "../../../solver/review-result.ts";
import { useApp } from "../../app/context.ts";
import { describeCost } from "../../text/advice.ts";
import { t } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import { captionOf } from "./caption.ts";
import type { Playback } from "./playback.ts";

interface Props {
  readonly playback: Playback;
}

/** A long game lists only this many moves at a time, around the one in view. */
const LISTED_MOVES = 200;
/** The list of moves stars them all. */
const PRAISED_MOVES = 3;

export function Cost({ mistake }: { readonly mistake: Mistake }): JSX.Element {
  const { wasted } = mistake;
  return (
    <span class={wasted === null ? "cost losing" : "cost wasting"}>
      <span aria-hidden="true">{wasted === null ? t("review.lostBadge") : `+${wasted}`}</span>
      <span class="unseen">{describeCost(mistake)}</span>
    </span>
  );
}

function OnlyMove(): JSX.Element {
  return (
    <span class="cost praised">
      <span aria-hidden="true">★</span>
      <span class="unseen">{t("review.onlyMove")}</span>
    </span>
  );
}

/** The moves that mattered. A mistake opens the better line at that point. */
export function Mistakes({ playback }: Props): JSX.Element {
  const { notices } = useApp();
  const review = playback.review.value;
  const forkedAt = playback.branch.value?.from;
  const onlyMoves = playback.remarks.value?.onlyMoves.slice(0, PRAISED_MOVES) ?? [];
  const show = (go: () => void): void => {
    batch(go);
    notices.announce(captionOf(playback).join(" "));
  };
  if (!review || review.mistakes.length + onlyMoves.length === 0) {
    const isClean = review?.progress === 1 && review.lostAt === null && review.decided;
    const text = review?.progress === 1 ? "" : t("review.looking");
    return <p class="mistakes">{playback.fault.value || (isClean ? t("review.clean") : text)}</p>;
  }
  return (
    <ul class="mistakes" aria-label={t("review.costliest")}>
      {review.mistakes.map((mistake) => (
        <li key={mistake.at}>
          <button
            type="button"
            aria-current={forkedAt === mistake.at - 1}
            title={t("review.showBetter", { cost: describeCost(mistake) })}
            onClick={() => show(() => playback.followSolver(mistake.at - 1))}
          >
            <span aria-hidden="true">{t("review.moveNumber", { at: mistake.at })}</span>{" "}
            <Cost mistake={mistake} />
          </button>
        </li>
      ))}
      {onlyMoves.map((at) => (
        <li key={at}>
          <button
            type="button"
            title={t("review.onlyMove")}
            onClick={() =>
              show(() => {
                playback.followGame();
                playback.goTo(at);
              })
            }
          >
            {t("review.moveNumber", { at })} <OnlyMove />
          </button>
        </li>
      ))}
    </ul>
  );
}

function MoveRow({ playback, move }: Props & { readonly move: number }): JSX.Element {
  const row = useRef<HTMLButtonElement>(null);
  const isCurrent = useComputed(() => playback.at.value === move).value;
  const isTabStop = useComputed(() => Math.max(1, playback.at.value) === move).value;
  const isSolvers = move > (playback.branch.value?.from ?? Infinity);
  const mistake = isSolvers ? undefined : playback.mistakeAt(move);
  useLayoutEffect(() => {
    const list = isTabStop && row.current?.closest("ol");
    if (!list) return undefined;
    // It reports at once, and again whenever what is above the list makes it shorter.
    const observer = new ResizeObserver(() => row.current?.scrollIntoView({ block: "nearest" }));
    observer.observe(list);
    return () => observer.disconnect();
  }, [isTabStop]);
  return (
    <li>
      <button
        ref={row}
        type="button"
        class={isSolvers ? "solvers" : undefined}
        tabIndex={isTabStop ? 0 : -1}
        aria-current={isCurrent}
        onClick={() => playback.goTo(move)}
      >
        <span class="move-number">{move}</span>{" "}
        {writtenMove(playback.positionAt(move - 1), playback.steps.value[move - 1] as Step)}{" "}
        {mistake && <Cost mistake={mistake} />}
        {playback.isOnlyMove(move) && <OnlyMove />}
      </button>
    </li>
  );
}

export function MoveList({ playback }: Props): JSX.Element {
  const first = useComputed(() => {
    const half = LISTED_MOVES / 2;
    return Math.max(0, Math.floor(playback.at.value / half - 0.5) * half);
  }).value;
  const count = Math.min(LISTED_MOVES, playback.steps.value.length - first);
  return (
    <ol class="move-list" aria-label={t("status.moves")}>
      {Array.from({ length: count }, (_, index) => first + index + 1).map((move) => (
        <MoveRow key={move} playback={playback} move={move} />
      ))}
    </ol>
  );
}
