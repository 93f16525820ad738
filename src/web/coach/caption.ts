import { describeBetter, describeCost, describeOutlook } from "../../game/commentary.ts";
import { plural } from "../../game/speech.ts";
import { describeStep } from "../../rules/describe.ts";
import type { Playback } from "./playback.ts";

/** Two sentences on the position in view: how it came about, and what the solver makes of it. */
export function captionOf(playback: Playback): readonly [string, string] {
  const { at, steps, branch, review } = playback;
  const inWords = (move: number, line = steps.value): string => {
    const step = line[move - 1];
    return step ? describeStep(playback.positionAt(move - 1, line), step) : "";
  };
  const last = at.value === 0 ? "The deal." : `Move ${at.value}: ${inWords(at.value)}.`;

  if (branch.value && at.value >= branch.value.from) {
    const next = at.value + 1;
    const mistake = at.value === branch.value.from ? playback.mistakeAt(next) : undefined;
    const left = steps.value.length - at.value;
    if (mistake) {
      return [
        `Better: ${inWords(next)}.`,
        `Move ${next}, ${inWords(next, playback.played)}, ${describeCost(mistake)}.`,
      ];
    }
    if (left === 0) return [last, `The solver’s line wins in ${plural(at.value, "move")} in all.`];
    return [
      `The solver plays ${inWords(next)}.`,
      `This line wins in ${plural(left, "more move")}.`,
    ];
  }

  const mistake = playback.mistakeAt(at.value);
  if (mistake) {
    const better = describeBetter(playback.positionAt(at.value - 1), mistake);
    return [last, `It ${describeCost(mistake)}. Better: ${better}.`];
  }
  return [last, review.value ? describeOutlook(review.value, at.value) : ""];
}
