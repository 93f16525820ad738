import { signal } from "@preact/signals";
import { imported } from "../../../game/origin.ts";
import { type Game, hasWon, newGame, positionOf, positionsOf } from "../../../game/play/game.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { type Move, play, type Step } from "../../../rules/play.ts";
import { cardsIn, isColumn, type Position, positionKey, runIn } from "../../../rules/position.ts";
import { isAnswer } from "../../../solver/puzzles/puzzle.ts";
import { borrowTable, type TableLoan } from "../../app/borrow-table.ts";
import { GUIDED } from "../../app/modes.ts";
import { VIEWER } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import type { Remark } from "../../widgets/guide-panel.tsx";
import type { Exercise } from "./queue.ts";

type Parts = Needs<
  "games" | "advice" | "errors" | "game" | "gameId" | "platform" | "router" | "notices"
>;

export interface PuzzleRemark extends Remark {
  readonly stage: "playing" | "wrong" | "solved";
  /** How many of the moves on the table are right. */
  readonly rightMoves: number;
}

/** A typed `26` moves one card, and is taken back if `v3` follows. That must not count as a try. */
const TYPING_MS = 1000;

function mayBeHalfTyped(before: Position, { move, cards }: Step): boolean {
  const isToEmptyColumn = isColumn(move.to) && cardsIn(before, move.to).length === 0;
  return isToEmptyColumn && cards.length < runIn(before, move.from);
}

/** One attempt at a puzzle. Its first wrong move, or a look at the solution, is a miss. */
export class PuzzleAttempt {
  readonly exercise: Exercise;
  readonly remark = signal<PuzzleRemark>({ stage: "playing", text: "", rightMoves: 0 });
  /** What followed from the first try, once that is over. */
  readonly outcome = signal<string | undefined>(undefined);
  readonly #app: Parts;
  readonly #game: Game;
  /** The right way on from each position that has been judged, or null where there is none. */
  readonly #wins = new WeakMap<Position, readonly Move[] | null>();
  #table: TableLoan | undefined;
  #isRevealed = false;
  #isMissed = false;

  constructor(app: Parts, exercise: Exercise) {
    const { puzzle } = exercise;
    this.exercise = exercise;
    this.#app = app;
    this.#game = newGame(imported(puzzle.position), GUIDED);
    const { start } = this.#game;
    this.#wins.set(start, puzzle.kind === "save" ? puzzle.answers.slice(0, 1) : puzzle.solution);
  }

  /** Puts the puzzle in front of the player's game, until the function that it gives is called. */
  open(): () => void {
    this.#table = borrowTable(this.#app, (game, signal) => this.#answer(game, signal));
    this.#table.show(this.#game);
    return this.#table.end;
  }

  /** Takes back the wrong moves, even those that ended in a win. */
  tryAgain(): void {
    this.#keepMoves(this.remark.peek().rightMoves);
  }

  /** From now on each right move is marked. */
  reveal(): void {
    this.#conclude(false);
    this.#isRevealed = true;
    this.tryAgain();
  }

  /** Replays a whole win from the puzzle, starting with the answer that is on the table. */
  async watchWin(): Promise<void> {
    const { game, gameId, platform, router, notices } = this.#app;
    const first = game.peek()?.steps[0] as Step;
    const options = { effort: "short" } as const;
    const verdict = await platform.solver.foreground.run("solve", [first.position, options]);
    if (gameId.peek() !== this.#game.id) return;
    if (verdict.status !== "solved") notices.say(t("hint.noneInTime"));
    else {
      const deal = imported(this.exercise.puzzle.position);
      const moves = formatMoves([first.move, ...verdict.moves]);
      router.open(VIEWER.at({ deal, moves, title: this.exercise.subtitle }));
    }
  }

  #keepMoves(count: number): void {
    const game = this.#app.game.peek() as Game;
    const [steps, times] = [game.steps.slice(0, count), game.times.slice(0, count)];
    this.#table?.show({ ...game, steps, times, undone: [] });
  }

  #conclude(isSolved: boolean): void {
    this.#isMissed ||= !isSolved;
    this.outcome.value ??= this.exercise.record(isSolved);
  }

  async #answer(game: Game, signal: AbortSignal): Promise<void> {
    const [last, before] = [game.steps.at(-1), positionsOf(game).at(-2)];
    const waitMs = last && before && mayBeHalfTyped(before, last) ? TYPING_MS : 0;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    signal.throwIfAborted();
    if (last && before && positionKey(before) === positionKey(last.position)) {
      this.#keepMoves(game.steps.length - 1);
      this.#app.notices.say(t("puzzle.noChange"));
      return;
    }
    const rightMoves = await this.#countRightMoves(game, signal);
    signal.throwIfAborted();
    this.remark.value = { rightMoves, ...this.#judge(game, rightMoves) };
  }

  async #countRightMoves(game: Game, signal: AbortSignal): Promise<number> {
    const { puzzle } = this.exercise;
    const [first] = game.steps;
    if (puzzle.kind === "save") return Number(first !== undefined && isAnswer(puzzle, first.move));
    const solver = this.#app.platform.solver.background;
    const positions = positionsOf(game);
    for (const [made, { move, position }] of game.steps.entries()) {
      if (!this.#wins.has(position)) {
        const [before, movesLeft] = [positions[made] as Position, puzzle.moves - made];
        const win = await solver.run("finishAfter", [before, move, movesLeft], signal);
        this.#wins.set(position, win);
      }
      if (!this.#wins.get(position)) return made;
    }
    return game.steps.length;
  }

  #judge(game: Game, rightMoves: number): Omit<PuzzleRemark, "rightMoves"> {
    const { puzzle, series } = this.exercise;
    const made = game.steps.length;
    const isSolved = puzzle.kind === "save" ? rightMoves > 0 : rightMoves === made && hasWon(game);
    if (isSolved || rightMoves < made) {
      const isLaterTry = isSolved ? this.#isMissed : this.outcome.peek() !== undefined;
      this.#conclude(isSolved);
      const text = isLaterTry
        ? t("puzzle.laterTry", { isSolved })
        : (this.outcome.peek() as string);
      const facts = { kind: puzzle.kind, moves: puzzle.kind === "finish" ? puzzle.moves : 1 };
      return isSolved
        ? { stage: "solved", tone: "right", verdict: t("puzzle.solved", facts), text }
        : { stage: "wrong", tone: "wrong", verdict: t("puzzle.wrong", facts), text };
    }
    if (this.#isRevealed) return { stage: "playing", text: this.#markNextMove(game) };
    if (puzzle.kind === "save") {
      const text = t("puzzle.task.save", { series, answers: puzzle.answers.length });
      return { stage: "playing", text };
    }
    const moves = puzzle.moves - made;
    if (made === 0) return { stage: "playing", text: t("puzzle.task.finish", { moves }) };
    const text = t("puzzle.movesLeft", { moves });
    return { stage: "playing", tone: "right", verdict: t("puzzle.right"), text };
  }

  #markNextMove(game: Game): string {
    const here = positionOf(game);
    const next = play(here, this.#wins.get(here)?.[0] as Move) as Step;
    this.#app.advice.value = { cards: next.cards, to: next.move.to };
    return t("puzzle.answer", { move: writtenMove(here, next) });
  }
}
