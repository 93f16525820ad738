// What the review says of the position in view, and of the game as a whole.
import type { JSX } from "preact";
import { describeHabit, describePurpose, describeReason } from "../../text/advice.ts";
import { t } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import { captionOf } from "./caption.ts";
import { Cost } from "./move-lists.tsx";
import type { Playback } from "./playback.ts";
import type { Turning } from "./turning.ts";

interface Props {
  readonly playback: Playback;
}

/** The two moves, each keyed to its arrow on the table. */
function Comparison({ mistake, fork, reason }: Turning): JSX.Element {
  const { before, played, better } = fork;
  return (
    <div class="caption compared">
      <p class="worse">
        <strong>{writtenMove(before, played)}</strong> <Cost mistake={mistake} />{" "}
        <span class="why">{describeReason(reason)}</span>
      </p>
      <p class="better">
        <strong>{t("review.better", { move: writtenMove(before, better[0] ?? played) })}</strong>{" "}
        <span class="why">{describePurpose(before, better)}</span>
      </p>
    </div>
  );
}

export function Caption({ playback }: Props): JSX.Element {
  const turning = playback.turning.value;
  if (turning) return <Comparison {...turning} />;
  const [move, outlook] = captionOf(playback);
  return (
    <p class={playback.isOnlyMove(playback.at.value) ? "caption praise" : "caption"}>
      <strong>{move}</strong> <span class="why">{outlook}</span>
    </p>
  );
}

/** It keeps its room while it is empty, so that the table does not jump when it comes. */
export function CostliestHabit({ playback }: Props): JSX.Element {
  const habit = playback.remarks.value?.habit;
  const [name, advice] = habit ? describeHabit(habit) : [];
  return (
    <p class="habit">
      {habit && <strong>{name}</strong>} {habit && <span>{advice}</span>}
    </p>
  );
}
