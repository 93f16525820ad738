import "./viewer.css";
import { batch, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeGame } from "../../game/commentary.ts";
import { hasWon } from "../../game/game.ts";
import { dealName } from "../../game/origin.ts";
import { plural } from "../../game/speech.ts";
import { formatMove } from "../../rules/notation.ts";
import { isWon, MAX_CELLS } from "../../rules/position.ts";
import { ICONS, Icon } from "../shell/icon.tsx";
import { openDeal, showTable } from "../state/games.ts";
import { announce } from "../state/messages.ts";
import { screen } from "../state/screen.ts";
import { game, session } from "../state/session.ts";
import { captionOf } from "./caption.ts";
import { COACH_ICONS } from "./icons.ts";
import { Mistakes, MoveList } from "./move-lists.tsx";
import { mayShowSolution } from "./permission.ts";
import type { Playback } from "./playback.ts";
import { openCopy } from "./screens/copy.tsx";
import { Timeline } from "./timeline.tsx";

interface Props {
  readonly playback: Playback;
}

function close({ viewing }: Playback): void {
  showTable();
  viewing.onClose?.();
}

function step(playback: Playback, by: number): void {
  playback.goTo(playback.at.value + by);
  announce(captionOf(playback).join(" "));
}

/** The game in play is wound to that position, which is no loss. Any other is dealt anew. */
async function playFromHere(playback: Playback): Promise<void> {
  const { deal, ownId } = playback.viewing;
  const moves = playback.movesUpTo(playback.at.value);
  const playing = game.peek();
  playback.goTo(moves.length);
  if (playing && playing.id === ownId && !hasWon(playing)) {
    const made = playing.steps.map(({ move }) => formatMove(move));
    const differsAt = moves.findIndex((move, index) => formatMove(move) !== made[index]);
    const kept = differsAt < 0 ? moves.length : differsAt;
    batch(() => {
      showTable();
      session.undoTo(kept);
      for (const move of moves.slice(kept)) session.move(move);
    });
  } else if ((await openDeal(deal, moves)) && (playback.isReviewing.value || !ownId)) {
    session.markHinted();
  }
}

function onKey(playback: Playback, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (screen.peek() || event.altKey || event.ctrlKey || event.metaKey) return;
  const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -1e9, End: 1e9 };
  const by = steps[event.key];
  if (event.key === "Escape") close(playback);
  else if (event.key === " " && !target.matches("button")) playback.togglePlaying();
  // The slider takes these keys itself, and speaks its own value.
  else if (by && !target.matches("input")) step(playback, by);
  else return;
  event.preventDefault();
  // A dialog that opens on closing the viewer would take the same Escape.
  event.stopPropagation();
}

function Head({ playback }: Props): JSX.Element {
  const { viewing, played, isWin, review, isReviewing } = playback;
  const { deal, title } = viewing;
  const cells = deal.cells < MAX_CELLS ? ` · ${plural(deal.cells, "cell")}` : "";
  const progress = review.value?.progress ?? 0;
  const copy = (): Promise<void> => {
    playback.goTo(playback.at.value);
    const position = playback.positionAt(playback.at.value);
    return openCopy({ deal, moves: playback.movesUpTo(Infinity) }, position);
  };
  return (
    <div class="viewer-head">
      <div>
        <h1 id="viewer-title">
          <span class="unseen">{isReviewing.value ? "Review" : "Replay"}: </span>
          {title ?? dealName(deal) + cells}
        </h1>
        <p>{describeGame(played.length, isWin, review.value)}</p>
      </div>
      <button
        type="button"
        class="round"
        aria-label="Share or copy"
        title="Share or copy"
        onClick={copy}
      >
        <Icon path={ICONS.share} />
      </button>
      <button type="button" class="round" aria-label="Close" onClick={() => close(playback)}>
        <Icon path={ICONS.close} />
      </button>
      {isReviewing.value && progress < 1 && !playback.fault.value && (
        <progress aria-label="Reviewing" value={progress} />
      )}
    </div>
  );
}

function Caption({ playback }: Props): JSX.Element {
  const [move, outlook] = captionOf(playback);
  return (
    <p class="caption">
      <strong>{move}</strong> <span>{outlook}</span>
    </p>
  );
}

function Transport({ playback }: Props): JSX.Element {
  const stepper = (label: string, icon: string, by: number): JSX.Element => (
    <button
      type="button"
      class={Number.isFinite(by) ? "round" : "round far"}
      aria-label={label}
      title={label}
      onClick={() => step(playback, by)}
    >
      <Icon path={icon} />
    </button>
  );
  const isPlaying = playback.isPlaying.value;
  return (
    <div class="transport">
      {stepper("Go to the deal", COACH_ICONS.first, -Infinity)}
      {stepper("Previous move", COACH_ICONS.back, -1)}
      <button
        type="button"
        class="round main"
        aria-label={isPlaying ? "Pause" : "Play"}
        onClick={() => playback.togglePlaying()}
      >
        <Icon path={isPlaying ? COACH_ICONS.pause : COACH_ICONS.play} />
      </button>
      {stepper("Next move", COACH_ICONS.forward, 1)}
      {stepper("Go to the end", COACH_ICONS.last, Infinity)}
    </div>
  );
}

function Choices({ playback }: Props): JSX.Element {
  const isOver = useComputed(() => isWon(playback.positionAt(playback.at.value))).value;
  const isBranched = playback.branch.value !== undefined;
  const isReviewing = playback.isReviewing.value;
  const switchLine = async (): Promise<void> => {
    if (!isReviewing) {
      playback.goTo(playback.at.value);
      if (await mayShowSolution(playback.viewing.deal)) void playback.startReview();
      return;
    }
    if (isBranched) playback.followGame();
    // Just after a mistake, the line of interest is the one that avoids it.
    else playback.followSolver(playback.at.value - (playback.mistakeAt(playback.at.value) ? 1 : 0));
    announce(captionOf(playback).join(" "));
  };
  return (
    <div class="viewer-choices">
      <button
        type="button"
        class="button"
        aria-pressed={isReviewing ? isBranched : undefined}
        aria-disabled={isReviewing && !playback.review.value?.lines[0]}
        onClick={switchLine}
      >
        {isReviewing ? "Solver’s line" : "Review"}
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={isOver}
        onClick={() => isOver || playFromHere(playback)}
      >
        Play from here
      </button>
    </div>
  );
}

/** The controls of a replay or a review, docked beside the table or under it. */
export function Viewer({ playback }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(playback, event);
    // In the capture phase, so that an Escape which closes a dialog is seen while that is open.
    document.addEventListener("keydown", listener, true);
    document.documentElement.classList.add("viewing");
    // A dialog that closes with this render first gives the focus back to its opener.
    queueMicrotask(() => root.current?.focus());
    return () => {
      document.removeEventListener("keydown", listener, true);
      document.documentElement.classList.remove("viewing");
      document.getElementById("table")?.focus();
    };
  }, [playback]);
  return (
    <section ref={root} class="viewer" aria-labelledby="viewer-title" tabIndex={-1}>
      <Head playback={playback} />
      {playback.isReviewing.value && <h2>Estimated moves still needed</h2>}
      <Timeline playback={playback} />
      <Caption playback={playback} />
      {playback.isReviewing.value && <Mistakes playback={playback} />}
      <MoveList playback={playback} />
      <div class="viewer-foot">
        <Transport playback={playback} />
        <Choices playback={playback} />
      </div>
    </section>
  );
}
