import { computed, signal } from "@preact/signals";
import { type Finding, findingsOf } from "../../../game/coach/findings.ts";
import type { Remarks } from "../../../game/coach/remarks.ts";
import { dealtPosition } from "../../../game/origin.ts";
import { type Game, movesMade } from "../../../game/play/game.ts";
import { MAX_REVIEWED_MOVES, type Review } from "../../../solver/review-result.ts";
import type { App } from "../../app/app.ts";
import { t } from "../../text/catalogue.ts";

/** The review of the game that is on the board, as it sharpens. */
export class GameReview {
  readonly found = signal<Review | undefined>(undefined);
  readonly remarks = signal<Remarks | undefined>(undefined);
  readonly fault = signal("");
  /** Every move that cost something. */
  readonly findings = computed((): readonly Finding[] => {
    const [{ start, steps }, found] = [this.#game, this.found.value];
    return found?.mistakes.length ? findingsOf(start, steps, found) : [];
  });
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  findingAt(at: number): Finding | undefined {
    return this.findings.value.find((finding) => finding.at === at);
  }

  /** One of the few moves that mattered most. */
  mistakeAt(at: number): Finding | undefined {
    const isListed = this.found.value?.mistakes.some((mistake) => mistake.at === at);
    return isListed ? this.findingAt(at) : undefined;
  }

  async run(
    { platform, errors }: Pick<App, "platform" | "errors">,
    signal: AbortSignal,
  ): Promise<void> {
    const [dealt, moves] = [dealtPosition(this.#game), movesMade(this.#game)];
    if (moves.length === 0) return;
    if (moves.length > MAX_REVIEWED_MOVES) {
      this.fault.value = t("viewer.tooLong", { most: MAX_REVIEWED_MOVES });
      return;
    }
    const solver = platform.solver.background;
    const report = (review: Review): void => {
      this.found.value = review;
    };
    try {
      await solver.run("review", [dealt, moves, report], signal);
      const review = this.found.peek() as Review;
      this.remarks.value = await solver.run("remarks", [dealt, moves, review], signal);
    } catch (error) {
      this.fault.value = t("viewer.failed");
      errors.report(error);
    }
  }
}
