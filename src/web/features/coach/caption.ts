// The words of a replay and a review.
import type { Step } from "../../../rules/play.ts";
import { replay } from "../../../rules/replay.ts";
import type { Review } from "../../../solver/review-result.ts";
import { describeCost, describePurpose, describeReason } from "../../text/advice.ts";
import { t } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import type { Playback } from "./playback.ts";
import type { Turning } from "./turning.ts";

/** What the review knows of the position after `at` of the player's moves. */
function describeOutlook({ lines, lostAt }: Review, at: number): string {
  const line = lines[at];
  if (lostAt !== null && at >= lostAt) return t("review.noWinLeft");
  return line ? t("review.toGo", { moves: line.length, exact: line.exact }) : t("review.notKnown");
}

/** One line on the whole game. */
export function describeGame({ played, isWin, review: reviewed }: Playback): string {
  const [moves, review] = [played.length, reviewed.value];
  let outcome = t(isWin ? "review.won" : "review.unfinished", { moves });
  if (review && !isWin) {
    const { lostAt, decided } = review;
    if (lostAt === 0) return t("deadEnd.noWin");
    outcome =
      lostAt === null
        ? t("review.stillOpen", { moves, decided })
        : t("review.lostAt", { at: lostAt, decided });
  }
  return review?.par ? t("review.withPar", { outcome, par: review.par.length }) : outcome;
}

function describeTurning({ mistake, fork, reason }: Turning): readonly [string, string] {
  const { before, played, better } = fork;
  const facts = { move: writtenMove(before, played), cost: describeCost(mistake) };
  const move = writtenMove(before, better[0] as Step);
  return [
    `${t("review.played", facts)} ${describeReason(reason)}`,
    `${t("review.better", { move })} ${describePurpose(before, better)}`,
  ];
}

/** Two lines on the position in view: how it came about, and what the solver makes of it. */
export function captionOf(playback: Playback): readonly [string, string] {
  const [at, steps, branch] = [playback.at.value, playback.steps.value, playback.branch.value];
  const inWords = (number: number): string => {
    const step = steps[number - 1];
    return step ? writtenMove(playback.positionAt(number - 1), step) : "";
  };
  const last = at === 0 ? t("viewer.deal") : t("viewer.move", { at, move: inWords(at) });

  const turning = playback.turning.value;
  if (turning) return describeTurning(turning);

  if (branch && at >= branch.from) {
    const next = inWords(at + 1);
    if (at === steps.length) return [last, t("review.solutionEnds", { moves: at })];
    return [t("review.next", { move: next }), t("review.winsIn", { moves: steps.length - at })];
  }

  const mistake = playback.mistakeAt(at);
  if (mistake) {
    const before = playback.positionAt(at - 1);
    const move = writtenMove(before, replay(before, mistake.better.slice(0, 1)).steps[0] as Step);
    return [last, `${describeCost(mistake)} ${t("review.better", { move })}`];
  }
  if (playback.isOnlyMove(at)) return [last, t("review.onlyMove")];
  return [last, playback.review.value ? describeOutlook(playback.review.value, at) : ""];
}
