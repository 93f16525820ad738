// The two short challenges: the puzzle of the day, and a run that gets harder until three misses.
import * as v from "valibot";
import type { ItemsOfKind, Progress } from "../../../game/record/progress.ts";
import { Format } from "../../../game/storage/format.ts";
import { Count } from "../../../game/storage/schemas.ts";
import { GRADES, type PuzzleKind, puzzleNumber } from "../../../solver/puzzles/puzzle.ts";
import { KINDS_IN_ORDER, type PuzzleId } from "./rating.ts";

const kindAt = (index: number): PuzzleKind =>
  KINDS_IN_ORDER[index % KINDS_IN_ORDER.length] as PuzzleKind;

const DAY_MS = 86_400_000;
/** From Thursday, the first day of 1970. A week gets harder from Monday on. */
const GRADE_BY_WEEKDAY = [5, 6, 7, 8, 2, 3, 4];
/** Far from the numbers that the rating deals out, so that neither spoils the other. */
const FIRST_INDEX = { day: 1_000_000, run: 2_000_000 };
const RUNS = 50_000_000;

/** It changes with the Daily, at midnight UTC, and is the same for everyone. */
export function puzzleOfTheDay(time: number): PuzzleId {
  const day = Math.max(0, Math.floor(time / DAY_MS));
  const grade = GRADE_BY_WEEKDAY[day % 7] as number;
  return { kind: kindAt(day), number: puzzleNumber(grade, FIRST_INDEX.day + day) };
}

export const MISSES_IN_A_RUN = 3;
const RunSchema = v.object({ seed: Count, score: Count, misses: Count });
export type RunState = v.InferOutput<typeof RunSchema>;
const RUN = new Format<RunState>(RunSchema);
const CURRENT = "current";

export const runAfter = ({ seed, score, misses }: RunState, isSolved: boolean): RunState => ({
  seed,
  score: score + Number(isSolved),
  misses: misses + Number(!isSolved),
});

/** Each solved puzzle raises the grade by one. Undefined once the run is over. */
export function puzzleOfRun({ seed, score, misses }: RunState): PuzzleId | undefined {
  if (misses >= MISSES_IN_A_RUN) return undefined;
  const index = seed + score + misses;
  const grade = Math.min(GRADES, score + 1);
  return { kind: kindAt(index), number: puzzleNumber(grade, FIRST_INDEX.run + index) };
}

/** The player's runs. Each best score is an item of its own, so that no merge can lower it. */
export class Runs {
  readonly #items: ItemsOfKind<RunState>;

  constructor(progress: Progress) {
    this.#items = progress.ofKind("puzzle-run", RUN);
  }

  /** The run that is under way, if any. It reads a signal. */
  get current(): RunState | undefined {
    const run = this.#items.get(CURRENT);
    return run && puzzleOfRun(run) ? run : undefined;
  }

  get best(): number {
    return Math.max(0, ...[...this.#items.all().values()].map(({ score }) => score));
  }

  start(): RunState {
    const run = { seed: Math.floor(Math.random() * RUNS), score: 0, misses: 0 };
    this.#items.set(CURRENT, run);
    return run;
  }

  keep(run: RunState): void {
    if (run.score > this.best) this.#items.set(`score-${run.score}`, run);
    this.#items.set(CURRENT, run);
  }
}
