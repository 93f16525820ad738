import { computed, effect, signal, untracked } from "@preact/signals";
import type { Fork, Reason } from "../../../game/coach/reason.ts";
import type { Game } from "../../../game/play/game.ts";
import type { Step } from "../../../rules/play.ts";
import type { Mistake } from "../../../solver/review-result.ts";
import type { App } from "../../app/app.ts";
import type { TableLoan } from "../../app/borrow-table.ts";
import { TRIAL } from "../../app/modes.ts";
import { type Judgement, judge } from "./judgement.ts";
import { markMoves } from "./move-marks.ts";
import type { Turning } from "./turning.ts";

/**
 * "Find a better move": the table takes moves just before a mistake. The first is judged, and the
 * player may play on from it to see for themselves.
 */
export class Trial {
  readonly mistake: Mistake;
  readonly fork: Fork;
  readonly reason: Reason;
  readonly tried = computed((): Step | undefined => this.#app.game.value?.steps[0]);
  /** Undefined until the tried move has been judged. */
  readonly judgement = signal<Judgement | undefined>(undefined);
  readonly #app: App;
  readonly #game: Game;
  #table: TableLoan | undefined;

  constructor(app: App, game: Game, { mistake, fork, reason }: Turning) {
    this.#app = app;
    this.#game = { ...game, mode: TRIAL.id, start: fork.before, steps: [], times: [] };
    this.mistake = mistake;
    this.fork = fork;
    this.reason = reason;
  }

  /** Puts the position on the table, and judges each try until the function it gives is called. */
  begin(table: TableLoan): () => void {
    this.#table = table;
    this.again();
    return effect(() => {
      const tried = this.tried.value;
      const search = new AbortController();
      this.judgement.value = undefined;
      untracked(() => {
        if (tried) void this.#judge(tried, search.signal);
        else {
          const marks = markMoves(this.fork.before, { worse: this.fork.played });
          // After the cards have moved, since that clears all marks.
          queueMicrotask(() => {
            if (!search.signal.aborted) this.#app.advice.value = marks;
          });
        }
      });
      return () => search.abort();
    });
  }

  again(): void {
    this.#table?.show(this.#game, markMoves(this.fork.before, { worse: this.fork.played }));
  }

  async #judge(tried: Step, signal: AbortSignal): Promise<void> {
    const { platform, errors } = this.#app;
    const judgement = await judge(this.fork, this.mistake, tried, () =>
      platform.solver.background.run("outcome", [tried.position], signal),
    ).catch((error: unknown): Judgement => {
      errors.report(error);
      return { kind: "unknown" };
    });
    if (!signal.aborted) this.judgement.value = judgement;
  }
}
