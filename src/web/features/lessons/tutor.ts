import { signal } from "@preact/signals";
import { imported } from "../../../game/origin.ts";
import { type Game, hasWon, newGame, positionOf, positionsOf } from "../../../game/play/game.ts";
import { cardLabel } from "../../../rules/cards.ts";
import { parseMoves } from "../../../rules/notation.ts";
import { play, type Step } from "../../../rules/play.ts";
import { cardsIn, isCell, type Position, positionKey } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import { optionsAt } from "../../../solver/puzzles/options.ts";
import type { Verdict } from "../../../solver/verdict.ts";
import { borrowTable, type TableLoan } from "../../app/borrow-table.ts";
import { GUIDED } from "../../app/modes.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import type { Remark } from "../../widgets/guide-panel.tsx";
import type { Course } from "./course.ts";
import { type Lesson, startOf } from "./lessons.ts";

type Parts = Needs<"games" | "advice" | "errors" | "playable" | "notices" | "platform">;

export interface Guidance extends Remark {
  readonly stage: "playing" | "lost" | "done";
  /** The move to make now. */
  readonly next?: Step | undefined;
  /** The player is to find that move, so it is marked only when they ask. */
  readonly isHidden?: boolean;
}

const TIME_LIMIT_MS = 5000;

/** Says why a move that brings the win no nearer was of no use. */
function describeDetour(before: Position, { move, cards }: Step): string {
  const card = cardLabel(cards[0] as number);
  if (move.to === "h") return t("tutor.detour.home", { card });
  if (isCell(move.to)) return t(isCell(move.from) ? "tutor.detour.cells" : "tutor.detour.cell");
  return t(cardsIn(before, move.to).length ? "tutor.detour.card" : "tutor.detour.column");
}

/** One lesson on the table. It has words for the lesson's own moves, and the solver for any other. */
export class Tutor {
  readonly guidance = signal<Guidance | undefined>(undefined);
  readonly #app: Parts;
  readonly #lesson: Lesson;
  readonly #script: readonly Step[];
  /** The key of the position before each move of the script. */
  readonly #keys: readonly string[];
  readonly #course: Course;
  #table: TableLoan | undefined;

  constructor(app: Parts, course: Course, lesson: Lesson) {
    const start = startOf(lesson);
    this.#app = app;
    this.#course = course;
    this.#lesson = lesson;
    this.#script = replay(start, parseMoves(lesson.moves)).steps;
    this.#keys = [start, ...this.#script.map((step) => step.position)].map(positionKey);
  }

  /** Puts the lesson in front of the player's game, until the function that it gives is called. */
  open(): () => void {
    let last: Game | undefined;
    this.#table = borrowTable(this.#app, (now, signal) => {
      const hasMoved = now.id === last?.id && now.steps.length > last.steps.length;
      last = now;
      return this.#answer(now, hasMoved, signal);
    });
    this.startAgain();
    return this.#table.end;
  }

  startAgain(): void {
    this.#table?.show(newGame(imported(startOf(this.#lesson)), GUIDED));
  }

  /** Marks the next move, and says it to a screen reader. */
  showNext(): void {
    const next = this.guidance.peek()?.next;
    const position = this.#app.playable.peek();
    if (!next || !position) return;
    this.#app.advice.value = { cards: next.cards, to: next.move.to };
    this.#app.notices.announce(t("tutor.next", { move: writtenMove(position, next) }));
  }

  async #answer(game: Game, hasMoved: boolean, signal: AbortSignal): Promise<void> {
    if (hasWon(game)) this.#course.markDone(this.#lesson);
    const guidance = await (this.#byScript(game, hasMoved) ??
      this.#bySolver(game, hasMoved, signal));
    signal.throwIfAborted();
    const { next, isHidden } = guidance;
    this.guidance.value = guidance;
    if (next && !isHidden) this.#app.advice.value = { cards: next.cards, to: next.move.to };
  }

  #byScript(game: Game, hasMoved: boolean): Guidance | undefined {
    const { name, marked } = this.#lesson;
    if (hasWon(game)) {
      const text = t(`lesson.${name}.moral`);
      return { stage: "done", tone: "right", verdict: t("tutor.done"), text };
    }
    const [here, before] = positionsOf(game).reverse() as [Position, Position?];
    const step = this.#keys.indexOf(positionKey(here));
    const scripted = this.#script[step];
    if (!scripted) return undefined;
    // The player may have chosen other cells or empty columns than the script did. A card that is
    // to go home might get there by way of one, which is not what the words say.
    const next = optionsAt(here).find(
      ({ cards, move, position }) =>
        cards[0] === scripted.cards[0] &&
        (move.to === "h") === (scripted.move.to === "h") &&
        positionKey(position) === this.#keys[step + 1],
    );
    const text = t(`lesson.${name}.steps`, { step });
    const task = { stage: "playing", text, next, isHidden: step >= marked } as const;
    if (!hasMoved || !before) return task;
    const stepBefore = this.#keys.indexOf(positionKey(before));
    if (stepBefore >= step) {
      return { ...task, verdict: describeDetour(before, game.steps.at(-1) as Step) };
    }
    const verdict = stepBefore < 0 ? t("tutor.backOnTrack") : t("tutor.right", { step });
    return { ...task, tone: "right", verdict };
  }

  async #bySolver(game: Game, hasMoved: boolean, signal: AbortSignal): Promise<Guidance> {
    const here = positionOf(game);
    const before = positionsOf(game).at(-2) as Position;
    const [now, earlier] = await Promise.all([here, before].map((at) => this.#solve(at, signal)));
    if (now?.status === "unwinnable") {
      const text = t("tutor.lost.advice", { tip: t(`lesson.${this.#lesson.name}.tip`) });
      return { stage: "lost", tone: "wrong", verdict: t("tutor.lost"), text };
    }
    if (now?.status !== "solved") return { stage: "playing", text: t("tutor.unknown") };
    const next = play(here, now.moves[0] as Step["move"]) as Step;
    const text = t("tutor.next", { move: writtenMove(here, next) });
    const task = { stage: "playing", text, next } as const;
    if (!hasMoved) return task;
    return earlier?.status === "solved" && now.moves.length < earlier.moves.length
      ? { ...task, tone: "right", verdict: t("tutor.alsoRight") }
      : { ...task, verdict: describeDetour(before, game.steps.at(-1) as Step) };
  }

  /** Without a solver, as in an old browser, the lesson's own moves are still taught. */
  #solve(position: Position, signal: AbortSignal): Promise<Verdict | undefined> {
    const { platform, errors } = this.#app;
    const options = { effort: "shortest", timeLimitMs: TIME_LIMIT_MS } as const;
    if (!platform.solver.isSupported) return Promise.resolve(undefined);
    return platform.solver.background
      .run("solve", [position, options], signal)
      .catch(errors.report);
  }
}
