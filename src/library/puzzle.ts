import type { Card } from "../rules/cards.ts";
import { InputError } from "../rules/input.ts";
import type { Move } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import { type Idea, ideaOf } from "../solver/puzzles/idea.ts";
import { makePuzzle } from "../solver/puzzles/make.ts";
import { gradeOf, PUZZLE_KINDS, type PuzzleKind } from "../solver/puzzles/puzzle.ts";
import type { SolveOptions } from "../solver/verdict.ts";

export type { Idea, PuzzleKind };

export interface Puzzle {
  /** Its number. */
  readonly puzzle: number;
  readonly kind: PuzzleKind;
  readonly position: Position;
  /** In `dig`, the card to bring home. */
  readonly card?: Card;
  /** In `save`, every first move that leaves a win. */
  readonly answers?: readonly Move[];
  /** The fewest moves that reach the goal and leave a game that can be won. */
  readonly moves: number;
  readonly solution: readonly Move[];
  readonly idea: Idea;
  /** From 1, the easiest, to 10. */
  readonly grade: number;
}

/** A numbered puzzle, which is the same everywhere. */
export async function puzzle(
  number: number,
  kind: PuzzleKind,
  { signal }: Pick<SolveOptions, "signal"> = {},
): Promise<Puzzle> {
  if (!PUZZLE_KINDS.includes(kind)) {
    throw new InputError(`A puzzle's kind is one of ${PUZZLE_KINDS.join(", ")}.`);
  }
  const made = await makePuzzle(number, kind, { signal });
  const { position, answers, moves, solution } = made;
  return {
    puzzle: number,
    kind,
    position,
    ...(made.kind === "dig" && { card: made.card }),
    ...(answers && { answers }),
    moves,
    solution,
    idea: ideaOf(position, replay(position, solution).steps),
    grade: gradeOf(number),
  };
}
