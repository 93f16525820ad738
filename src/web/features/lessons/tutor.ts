import { signal } from "@preact/signals";
import { type Game, positionOf, positionsOf } from "../../../game/play/game.ts";
import { cardLabel } from "../../../rules/cards.ts";
import { parseMoves } from "../../../rules/notation.ts";
import type { Step } from "../../../rules/play.ts";
import { cardsIn, isCell, isWon, type Position, positionKey } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import { type Goal, isReached } from "../../../solver/puzzles/goal.ts";
import { optionsAt } from "../../../solver/puzzles/options.ts";
import type { Way } from "../../../solver/puzzles/ruling.ts";
import { borrowTable, type TableLoan } from "../../app/borrow-table.ts";
import { GuidedMemory } from "../../app/guided-memory.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import type { Remark } from "../../widgets/guide-panel.tsx";
import type { Course } from "./course.ts";
import { goalOf, type Lesson } from "./lessons.ts";

type Parts = Needs<"games" | "advice" | "errors" | "playable" | "notices" | "platform">;

export interface Guidance extends Remark {
  readonly stage: "playing" | "lost" | "done";
  /** The move to make now. */
  readonly next?: Step | undefined;
  /** The player is to find that move, so it is marked only when they ask. */
  readonly isHidden?: boolean;
}

/** Says why a move that brings the goal no nearer was of no use. */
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
  /** The key of the position before each move of the script, and after its last. */
  readonly #keys: readonly string[];
  readonly #course: Course;
  readonly #goal: Goal;
  readonly #memory: GuidedMemory;
  #table: TableLoan | undefined;

  constructor(app: Parts, course: Course, lesson: Lesson) {
    this.#goal = goalOf(lesson);
    this.#memory = new GuidedMemory(app.platform.tabStore);
    const start = this.#goal.position;
    this.#app = app;
    this.#course = course;
    this.#lesson = lesson;
    this.#script = replay(start, parseMoves(lesson.moves)).steps;
    this.#keys = [start, ...this.#script.map((step) => step.position)].map(positionKey);
  }

  /** Puts the lesson in front of the player's game, until the function that it gives is called. */
  open(): () => void {
    let last: Game | undefined;
    const table = borrowTable(this.#app, (now, signal) => {
      const hasMoved = now.id === last?.id && now.steps.length > last.steps.length;
      last = now;
      this.#memory.keep(now);
      return this.#answer(now, hasMoved, signal);
    });
    this.#table = table;
    table.show(this.#memory.recall(this.#goal.position).game);
    return () => {
      this.#memory.forget();
      table.end();
    };
  }

  startAgain(): void {
    this.#memory.forget();
    this.#table?.show(this.#memory.recall(this.#goal.position).game);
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
    let guidance = this.#byScript(game, hasMoved);
    // The lesson's own last move is kept as done at once, even if its panel closes straight after.
    if (guidance?.stage === "done") this.#course.markDone(this.#lesson);
    guidance = await (guidance ?? this.#bySolver(game, hasMoved, signal));
    signal.throwIfAborted();
    const { stage, next, isHidden } = guidance;
    if (stage === "done") this.#course.markDone(this.#lesson);
    this.guidance.value = guidance;
    if (next && !isHidden) this.#app.advice.value = { cards: next.cards, to: next.move.to };
  }

  #byScript(game: Game, hasMoved: boolean): Guidance | undefined {
    const { name, marked } = this.#lesson;
    if (
      isWon(positionOf(game)) ||
      positionsOf(game).some((at) => positionKey(at) === this.#keys.at(-1))
    ) {
      return this.#done();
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
    // A player who plays on after reaching the goal has still done the lesson.
    const reached = positionsOf(game).find((at) => isReached(this.#goal, at));
    const [now, earlier] = await Promise.all(
      [reached ?? here, before].map((at) => this.#wayFrom(at, signal)),
    );
    if (now?.status === "lost") {
      const text = t("tutor.lost.advice", { tip: t(`lesson.${this.#lesson.name}.tip`) });
      return { stage: "lost", tone: "wrong", verdict: t("tutor.lost"), text };
    }
    if (now?.status !== "open") return { stage: "playing", text: t("tutor.unknown") };
    const { next } = now;
    if (!next) return this.#done();
    const text = t("tutor.next", { move: writtenMove(here, next) });
    const task = { stage: "playing", text, next } as const;
    if (!hasMoved) return task;
    return earlier?.status === "open" && now.moves < earlier.moves
      ? { ...task, tone: "right", verdict: t("tutor.alsoRight") }
      : { ...task, verdict: describeDetour(before, game.steps.at(-1) as Step) };
  }

  #done(): Guidance {
    const text = t(`lesson.${this.#lesson.name}.moral`);
    return { stage: "done", tone: "right", verdict: t("tutor.done"), text };
  }

  /** Without a solver, as in an old browser, the lesson's own moves are still taught. */
  #wayFrom(position: Position, signal: AbortSignal): Promise<Way | undefined> {
    const { platform, errors } = this.#app;
    if (!platform.solver.isSupported) return Promise.resolve(undefined);
    return platform.solver.foreground
      .run("plainestWay", [this.#goal, position], signal)
      .catch(errors.report);
  }
}
