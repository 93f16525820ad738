import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Remarks } from "../../../game/coach/remarks.ts";
import { dealtPosition } from "../../../game/origin.ts";
import { type Game, hasWon, newGame, withLine } from "../../../game/play/game.ts";
import { parseMoves } from "../../../rules/notation.ts";
import type { Move, Step } from "../../../rules/play.ts";
import type { Position } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import {
  MAX_REVIEWED_MOVES,
  type Mistake,
  type Review,
  winAfter,
} from "../../../solver/review-result.ts";
import type { App } from "../../app/app.ts";
import { borrowTable } from "../../app/borrow-table.ts";
import { REPLAY } from "../../app/modes.ts";
import type { Viewing } from "../../app/routes.ts";
import type { Advice } from "../../table/state.ts";
import { cardsNamedBy } from "../../text/advice.ts";
import { t } from "../../text/catalogue.ts";
import type { Hints } from "./hints.ts";
import { markMoves } from "./move-marks.ts";
import { Trial } from "./trial.ts";
import { type Turning, turningOf } from "./turning.ts";

/** The solver's win from the position after `from` of the game's moves. */
interface Branch {
  readonly from: number;
  readonly steps: readonly Step[];
}

const PACE_MS = { usual: 750, fastest: 400, slowest: 1600 };

/** A game shown on the table: the place in it, the solver's win off it, and its review. */
export class Playback {
  readonly viewing: Viewing;
  readonly hints: Hints;
  readonly played: readonly Step[];
  readonly isWin: boolean;
  /** False until any warning has been accepted. */
  readonly isOpen = signal(false);
  /** How many moves of `steps` have been made. */
  readonly at = signal(0);
  readonly branch = signal<Branch | undefined>(undefined);
  readonly isPlaying = signal(false);
  readonly isReviewing = signal(false);
  readonly review = signal<Review | undefined>(undefined);
  readonly remarks = signal<Remarks | undefined>(undefined);
  /** While the player looks for a better move, the table is theirs. */
  readonly trial = signal<Trial | undefined>(undefined);
  readonly fault = signal("");
  /** The line being followed, from the deal on. */
  readonly steps = computed((): readonly Step[] => {
    const branch = this.branch.value;
    return branch ? [...this.played.slice(0, branch.from), ...branch.steps] : this.played;
  });
  /** Set where the game's next move is a mistake. */
  readonly turning = computed((): Turning | undefined => {
    const [at, branch] = [this.at.value, this.branch.value];
    const mistake = branch && at > branch.from ? undefined : this.mistakeAt(at + 1);
    return (
      mistake && turningOf(this.#game, mistake, at === branch?.from ? branch.steps : undefined)
    );
  });
  readonly #app: App;
  readonly #game: Game;
  readonly #closed = new AbortController();
  /** Until the player looks around, a finished review may choose what to show. */
  #isUntouched = true;

  constructor(app: App, hints: Hints, viewing: Viewing) {
    this.#app = app;
    this.hints = hints;
    this.#game = withLine(newGame(viewing.deal, REPLAY), parseMoves(viewing.moves));
    this.viewing = viewing;
    this.played = this.#game.steps;
    this.isWin = hasWon(this.#game);
  }

  /** Puts the game on the table. False if the player turned down a warning. */
  async open(): Promise<boolean> {
    const { deal, ownId, isReview } = this.viewing;
    if (!ownId && !(await this.#app.help.give("replay", deal, () => true))) return false;
    if (!isReview) {
      this.#show();
      this.togglePlaying();
      return true;
    }
    // A won game ends on an empty table, so its review starts from the deal.
    this.at.value = this.isWin ? 0 : this.played.length;
    await this.startReview();
    return this.isOpen.peek();
  }

  /** Takes the game off the table, and stops any search. */
  close(): void {
    this.#closed.abort();
  }

  positionAt(at: number, steps: readonly Step[] = this.steps.value): Position {
    return steps[at - 1]?.position ?? this.#game.start;
  }

  movesUpTo(at: number): Move[] {
    return this.steps.value.slice(0, at).map((step) => step.move);
  }

  mistakeAt(at: number): Mistake | undefined {
    return this.review.value?.mistakes.find((mistake) => mistake.at === at);
  }

  /** Whether this move of the line being followed is the game's, and alone kept the win. */
  isOnlyMove(at: number): boolean {
    const isPlayed = at <= (this.branch.value?.from ?? Infinity);
    return isPlayed && this.remarks.value?.onlyMoves.includes(at) === true;
  }

  startTrial(mistake: Mistake): void {
    batch(() => {
      this.followSolver(mistake.at - 1);
      this.trial.value = new Trial(this.#app, this.#game, turningOf(this.#game, mistake));
    });
  }

  /** Returns to the review, on the win that the player found, or else on the review's own. */
  endTrial(): void {
    const judgement = this.trial.peek()?.judgement.peek();
    batch(() => {
      if (judgement && "win" in judgement) this.#branchOff(this.at.peek(), judgement.win);
      this.trial.value = undefined;
    });
  }

  goTo(at: number): void {
    this.#isUntouched = false;
    batch(() => {
      this.isPlaying.value = false;
      this.at.value = Math.max(0, Math.min(at, this.steps.value.length));
    });
  }

  pause(): void {
    this.isPlaying.value = false;
  }

  togglePlaying(): void {
    this.#isUntouched = false;
    batch(() => {
      this.isPlaying.value = !this.isPlaying.value;
      if (this.isPlaying.value && this.at.value === this.steps.value.length) this.at.value = 0;
    });
  }

  /** Leaves the game for the solver's win from move `at`, or from the last place that has one. */
  followSolver(at: number): void {
    const lines = this.review.value?.lines ?? [];
    let from = lines.findLastIndex((line, index) => index <= at && line);
    // A won game has nothing left to show, so the solver starts from the deal.
    if (lines[from]?.length === 0) from = 0;
    const win = winAfter(lines, from);
    if (win) this.#branchOff(from, win);
  }

  #branchOff(from: number, win: readonly Move[]): void {
    batch(() => {
      this.branch.value = { from, steps: replay(this.positionAt(from, this.played), win).steps };
      this.goTo(from);
    });
  }

  followGame(): void {
    const from = this.branch.value?.from ?? Infinity;
    batch(() => {
      this.branch.value = undefined;
      this.goTo(Math.min(from, this.at.value));
    });
  }

  /** Resolves once the review has its first findings, or has been refused or has failed. */
  async startReview(): Promise<void> {
    const first = await this.#app.help.give("review", this.viewing.deal, () => {
      this.#show();
      this.isReviewing.value = true;
      return new Promise<Review | undefined>((resolve) => void this.#search(resolve));
    });
    this.review.value ??= first;
  }

  /** The first findings go to `onFirst`, so that the gate has marked the game before they show. */
  async #search(onFirst: (review: Review | undefined) => void): Promise<void> {
    const { platform, errors } = this.#app;
    const moves = this.played.map((step) => step.move);
    let latest: Review | undefined;
    const report = (review: Review): void => {
      if (latest) this.review.value = review;
      else onFirst(review);
      latest = review;
      // The losing move is known long before the rest.
      const [first] = review.mistakes;
      if (this.#isUntouched && first?.wasted === null) this.at.value = first.at - 1;
    };
    try {
      if (moves.length > MAX_REVIEWED_MOVES) {
        this.fault.value = t("viewer.tooLong", { most: MAX_REVIEWED_MOVES });
        return;
      }
      const dealt = dealtPosition(this.viewing.deal);
      await platform.solver.background.run("review", [dealt, moves, report], this.#closed.signal);
      const costliest = latest?.mistakes[0];
      if (this.#isUntouched && costliest) this.followSolver(costliest.at - 1);
      this.remarks.value = await platform.solver.background.run(
        "remarks",
        [dealt, moves, latest as Review],
        this.#closed.signal,
      );
    } catch (error) {
      this.fault.value = t("viewer.failed");
      errors.report(error);
    } finally {
      onFirst(undefined);
    }
  }

  #show(): void {
    const { signal } = this.#closed;
    if (this.isOpen.peek() || signal.aborted) return;
    this.isOpen.value = true;
    const table = borrowTable(this.#app);
    const stopDrawing = effect(() => {
      const trial = this.trial.value;
      if (trial) return untracked(() => trial.begin(table));
      const [at, steps, marks] = [this.at.value, this.steps.value, this.#marks()];
      table.show({ ...this.#game, steps: steps.slice(0, at) }, marks);
      return undefined;
    });
    const stopPlaying = effect(() => {
      if (!this.isPlaying.value) return undefined;
      const at = this.at.value;
      const timer = setTimeout(() => {
        this.at.value = Math.min(at + 1, this.steps.value.length);
        this.isPlaying.value = this.at.value < this.steps.value.length;
      }, this.#pauseBefore(at));
      return () => clearTimeout(timer);
    });
    signal.addEventListener("abort", () => {
      stopDrawing();
      stopPlaying();
      table.end();
    });
  }

  #marks(): Advice | undefined {
    const [at, branch, turning] = [this.at.value, this.branch.value, this.turning.value];
    if (turning) {
      const { before, played, better } = turning.fork;
      return markMoves(before, { worse: played, better: better[0] }, cardsNamedBy(turning.reason));
    }
    const better = branch && at >= branch.from ? this.steps.value[at] : undefined;
    return better && markMoves(this.positionAt(at), { better });
  }

  /** Long thoughts are cut short, and flurries slowed enough to follow. */
  #pauseBefore(index: number): number {
    const times = this.branch.value ? undefined : this.viewing.times;
    const gap = (times?.[index] ?? Number.NaN) - (times?.[index - 1] ?? Number.NaN);
    if (Number.isNaN(gap)) return PACE_MS.usual;
    return Math.max(PACE_MS.fastest, Math.min(gap, PACE_MS.slowest));
  }
}
