// What the coach makes of a review: a reason for each costly move, and the habits behind them.
import type { Card } from "../../rules/cards.ts";
import type { Step } from "../../rules/play.ts";
import { cardsIn, isCell, type Position } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import { costlyMoves, type Mistake, type Review } from "../../solver/review-result.ts";
import { HORIZON } from "./purpose.ts";
import { forkAt, type Reason, reasonFor } from "./reason.ts";

export interface Finding extends Mistake {
  readonly reason: Reason;
  readonly before: Position;
  readonly played: Step;
  /** The first steps of `better`. */
  readonly line: readonly Step[];
  /** With the losing move: the card that had been in a cell longest, and the move that put it there. */
  readonly parked?: { readonly card: Card; readonly since: number };
}

export const HABIT_NAMES = [
  "cells",
  "columns",
  "covering",
  "home",
  "hand",
  "twice",
  "digging",
] as const;
export type HabitName = (typeof HABIT_NAMES)[number];

/** A kind of mistake, and what it cost in one game. */
export interface Habit {
  readonly name: HabitName;
  /** The numbers, from 1, of the moves that show it. */
  readonly moves: readonly number[];
  readonly wasted: number;
  readonly lostGame: boolean;
}

/** A card that has been in its cell for fewer moves than this is only passing through. */
const LONG_STAY = 4;

function parkedLongest(steps: readonly Step[], { cells }: Position): Finding["parked"] {
  const arrivals = new Map<Card, number>();
  for (const [index, { move, cards }] of steps.entries()) {
    if (isCell(move.to) && !isCell(move.from)) arrivals.set(cards[0] as Card, index + 1);
  }
  return [...arrivals]
    .map(([card, since]) => ({ card, since }))
    .filter(({ card, since }) => cells.includes(card) && since + LONG_STAY <= steps.length + 1)
    .sort((a, b) => a.since - b.since)[0];
}

export function findingOf(start: Position, steps: readonly Step[], mistake: Mistake): Finding {
  const { at, wasted, better } = mistake;
  const before = steps[at - 2]?.position ?? start;
  const played = steps[at - 1] as Step;
  // Only the whole win tells whether a card would have gone home by itself.
  const line = replay(before, played.move.to === "h" ? better : better.slice(0, HORIZON)).steps;
  const reason = reasonFor(forkAt(start, steps, at, line));
  const parked = wasted === null ? parkedLongest(steps.slice(0, at - 1), before) : undefined;
  return { ...mistake, reason, before, played, line, ...(parked && { parked }) };
}

/** Every move that cost something, in the order of play. */
export function findingsOf(
  start: Position,
  steps: readonly Step[],
  { lines, mistakes }: Pick<Review, "lines" | "mistakes">,
): Finding[] {
  const positions = [start, ...steps.map((step) => step.position)];
  const costly = new Map(
    [...costlyMoves(positions, lines), ...mistakes].map((one) => [one.at, one]),
  );
  return [...costly.values()]
    .sort((a, b) => a.at - b.at)
    .map((mistake) => findingOf(start, steps, mistake));
}

/** Undefined for a move that was merely not the best, which teaches nothing general. */
function habitOf({ reason, wasted, before, played: { move } }: Finding): HabitName | undefined {
  switch (reason.kind) {
    case "blocks":
    case "fills":
    case "takes-space":
      return reason.space === "cell" ? "cells" : "columns";
    case "leaves-in-cell":
      return "cells";
    case "buries":
    case "takes-place":
      return "covering";
    case "home-too-soon":
      return "home";
    case "home-by-hand":
      return wasted === null ? "home" : "hand";
    case "changes-nothing":
    case "repeats":
    case "splits-run":
    case "detour":
      return "twice";
    case "leaves-covered":
    case "other-place":
    case "other-first":
      if (wasted !== null) return reason.kind === "leaves-covered" ? "digging" : undefined;
      // A move that loses has used something up for good.
      if (move.to === "h") return "home";
      if (isCell(move.to)) return "cells";
      return cardsIn(before, move.to).length > 0 ? "covering" : "columns";
  }
}

/** The habit that lost the game comes first, and then those that wasted most. */
export function habitsOf(findings: readonly Finding[]): Habit[] {
  return HABIT_NAMES.map((name): Habit => {
    const shown = findings.filter((finding) => habitOf(finding) === name);
    return {
      name,
      moves: shown.map(({ at }) => at),
      wasted: shown.reduce((sum, { wasted }) => sum + (wasted ?? 0), 0),
      lostGame: shown.some(({ wasted }) => wasted === null),
    };
  })
    .filter(({ wasted, lostGame }) => wasted > 0 || lostGame)
    .sort((a, b) => Number(b.lostGame) - Number(a.lostGame) || b.wasted - a.wasted);
}

export const costliestHabit = (findings: readonly Finding[]): Habit | undefined =>
  habitsOf(findings)[0];
