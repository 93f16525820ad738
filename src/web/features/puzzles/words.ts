// What a puzzle asks, what went wrong in a miss, and the idea of a solution.
import { forkAt, reasonFor } from "../../../game/coach/reason.ts";
import { type Card, cardLabel } from "../../../rules/cards.ts";
import type { Move, Step } from "../../../rules/play.ts";
import type { Position } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import { type Goal, safeSpace } from "../../../solver/puzzles/goal.ts";
import { ideaOf } from "../../../solver/puzzles/idea.ts";
import type { Ruling } from "../../../solver/puzzles/ruling.ts";
import { cardsNamedBy, describeReason, withLabels } from "../../text/advice.ts";
import { t, tFacts } from "../../text/catalogue.ts";
import type { Exercise } from "./queue.ts";

export const cardsSoughtBy = (goal: Goal): Card[] => (goal.kind === "dig" ? [goal.card] : []);

export function describeTask({ goal, moves = 0, isOwn }: Exercise, isBegun = false): string {
  if (goal.kind === "save") {
    const task = t("puzzle.task.save", { spaces: safeSpace(goal.position) });
    return isBegun ? task : `${t("puzzle.danger", { isOwn })} ${task}`;
  }
  const task = tFacts(`puzzle.task.${goal.kind}`, { ...withLabels(goal), moves });
  return `${task} ${t("puzzle.task.note", { isFinish: goal.kind === "finish" })}`;
}

export function describeIdea(start: Position, steps: readonly Step[]): string {
  const idea = ideaOf(start, steps);
  return tFacts(`idea.${idea.kind}`, withLabels(idea));
}

export interface Miss {
  readonly verdict: string;
  readonly why: string;
  /** The cards that the words name. */
  readonly sought: readonly Card[];
}

/** The last of `steps` is the wrong move, and `right` would have done the task in its place. */
export function describeMiss(
  { goal, moves = 0 }: Exercise,
  steps: readonly Step[],
  right: readonly Move[],
  ruling: Exclude<Ruling, { status: "right" }>,
): Miss {
  const verdict =
    ruling.status === "lost"
      ? t("tutor.lost")
      : t("puzzle.slow", {
          isKnown: ruling.extra !== undefined,
          moves: moves + (ruling.extra ?? 0),
        });
  const deadEnd = ruling.status === "lost" ? ruling.deadEnd : undefined;
  if (deadEnd?.kind === "no-moves") return { verdict, why: t("puzzle.noMoves"), sought: [] };
  if (deadEnd?.kind === "locked") {
    const why = t("puzzle.locked", { ...deadEnd, card: cardLabel(deadEnd.card) });
    return { verdict, why, sought: [deadEnd.card] };
  }
  const better = replay(steps.at(-2)?.position ?? goal.position, right).steps;
  const reason = reasonFor(forkAt(goal.position, steps, steps.length, better));
  return { verdict, why: describeReason(reason), sought: cardsNamedBy(reason) };
}
