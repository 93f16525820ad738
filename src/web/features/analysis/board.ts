import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import {
  isInGame,
  type Line,
  movedTo,
  parseLine,
  positionAt,
  sharedLength,
  type Tree,
  treeOf,
  withLine,
  withMoveTried,
  withSolution,
} from "../../../game/analysis/tree.ts";
import type { Finding } from "../../../game/coach/findings.ts";
import * as games from "../../../game/play/game.ts";
import { parseMoves } from "../../../rules/notation.ts";
import type { Move } from "../../../rules/play.ts";
import { isWon } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import { type Outlook, winOf } from "../../../solver/analysis-result.ts";
import { winAfter } from "../../../solver/review-result.ts";
import type { App } from "../../app/app.ts";
import { ANALYSIS } from "../../app/modes.ts";
import type { Viewing } from "../../app/routes.ts";
import { Analyst } from "./analyst.ts";
import { GameReview } from "./game-review.ts";
import { BoardMemory } from "./memory.ts";

const PACE_MS = { usual: 750, fastest: 400, slowest: 1600 };
/** The solver's moves are read, and may be copied on another table. */
const SOLUTION_PACE_MS = 1600;

/** Nearly always enough for the verdict, which is then in the board's first frame. */
const FIRST_LOOK = { effort: "short", timeLimitMs: 40 } as const;

export type BoardNeeds = Pick<
  App,
  "games" | "advice" | "errors" | "help" | "platform" | "store" | "dealer" | "notices" | "moves"
>;

const asOutlook = (win: readonly Move[] | undefined, proved = false): Outlook | undefined =>
  win && { status: "solved", win, proved };

/** A deal on the table to be looked at: a game's moves, the lines tried, and the solver's word. */
export class Board {
  readonly viewing: Viewing;
  readonly game: games.Game;
  readonly tree: Signal<Tree>;
  readonly review: GameReview;
  readonly analyst: Analyst;
  /** False until any warning has been accepted. */
  readonly isOpen = signal(false);
  /** False in a replay, where the solver is quiet. */
  readonly isSolving = signal(false);
  readonly isPlaying = signal(false);
  readonly position = computed(() => positionAt(this.tree.value, this.tree.value.at));
  readonly analysis = computed(() =>
    this.isSolving.value ? this.analyst.of(this.position.value) : undefined,
  );
  /** Set where the game's next move is one of its mistakes. */
  readonly mistake = computed((): Finding | undefined => {
    const tree = this.tree.value;
    return isInGame(tree) ? this.review.mistakeAt(tree.at + 1) : undefined;
  });
  /** At a mistake, the better moves stay hidden until the player has found one or asked. */
  readonly isAsking = computed(() => {
    const mistake = this.mistake.value;
    return mistake !== undefined && !this.isAnswered(mistake);
  });
  readonly #answered = signal<readonly number[]>([]);
  readonly #app: BoardNeeds;
  readonly #memory: BoardMemory;
  readonly #openedAt: number;
  readonly #closed = new AbortController();
  /** Until the player looks around, a review may choose what to show. */
  #isUntouched = true;

  constructor(app: BoardNeeds, viewing: Viewing) {
    this.#app = app;
    this.viewing = viewing;
    this.game = games.withLine(games.newGame(viewing.deal, ANALYSIS), parseMoves(viewing.moves));
    this.#memory = new BoardMemory(app.store, app.platform.tabStore, viewing);
    this.#openedAt = app.platform.now().steady - (this.#memory.place?.spentMs ?? 0);
    this.tree = signal(treeOf(this.game.start, this.game.steps));
    this.review = new GameReview(this.game);
    this.analyst = new Analyst(app);
  }

  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  get spentMs(): number {
    return Math.round(this.#app.platform.now().steady - this.#openedAt);
  }

  /** Puts the deal on the table, unless the player turns down a warning. */
  async open(): Promise<void> {
    const { deal, ownId, view = "replay" } = this.viewing;
    const { place } = this.#memory;
    const tree = this.#memory.recalled(this.tree.peek(), false);
    if (place) this.#change(withLine(tree, parseLine(tree.start, place.line), place.at));
    else
      this.tree.value = movedTo(tree, view === "replay" || games.hasWon(this.game) ? 0 : Infinity);
    if (place?.isSolving ?? view !== "replay") await this.askSolver(view === "review");
    else if (ownId || (await this.#app.help.give("replay", deal, () => true))) {
      this.#show();
      if (!place) this.togglePlaying();
    }
  }

  /** Takes the deal off the table, and stops every search. */
  close(): void {
    this.#closed.abort();
  }

  /** Lets the solver speak, if the gate does. `toMistake` goes to the worst one once it is known. */
  async askSolver(toMistake = false): Promise<void> {
    const { help, platform } = this.#app;
    const { signal } = this.#closed;
    this.isPlaying.value = false;
    // A solver that cannot run gives no help, so the gate waits for its first word.
    const position = this.position.peek();
    const first = await help.give("review", this.viewing.deal, () =>
      platform.solver.foreground.run("solve", [position, FIRST_LOOK], signal),
    );
    if (!first || signal.aborted || this.isSolving.peek()) return;
    this.analyst.learn(
      position,
      first.status === "solved" ? asOutlook(first.moves) : { status: first.status },
    );
    batch(() => {
      this.tree.value = this.#memory.recalled(this.tree.peek(), true);
      this.isSolving.value = true;
    });
    this.#show();
    void platform.afterNextFrame().then(() => this.review.run(this.#app, signal));
    if (!toMistake) return;
    this.follow(() => {
      const review = this.review.found.value;
      const worst = review?.mistakes[0];
      // The losing move is known long before the rest.
      const isSure = worst?.wasted === null || review?.progress === 1;
      if (worst && isSure && this.#isUntouched) untracked(() => this.goToGameMove(worst.at - 1));
    });
  }

  goTo(at: number): void {
    this.#change(movedTo(this.tree.peek(), at));
  }

  goToGameMove(at: number): void {
    const tree = this.tree.peek();
    this.#change(movedTo({ ...tree, line: tree.game }, at));
  }

  /** Takes the moves that now stand on the table. False if they are those that were shown. */
  takeMoves(steps: Line): boolean {
    const tree = this.tree.peek();
    const kept = sharedLength(steps, tree.line.slice(0, tree.at));
    if (kept === tree.at && kept === steps.length) return false;
    this.#change(steps.slice(kept).reduce(withMoveTried, movedTo(tree, kept)));
    return true;
  }

  edit(change: (tree: Tree) => Tree): void {
    this.#change(change(this.tree.peek()));
  }

  /** Past the end of a line, the solver's win goes on. */
  step(moves: number): void {
    const { at, line } = this.tree.peek();
    if (moves > 0 && at === line.length) this.showSolution();
    this.goTo(at + moves);
  }

  isAnswered({ at }: Finding): boolean {
    return this.#answered.value.includes(at);
  }

  /** Makes the best win from here the line in view. */
  showSolution(): void {
    const [mistake, position] = [this.mistake.peek(), this.position.peek()];
    // A mistake's reason is about the review's own better move.
    const win = (this.isAsking.peek() && mistake?.better) || winOf(this.analysis.peek());
    if (!win?.length) return;
    batch(() => {
      if (mistake) this.#answered.value = [...this.#answered.peek(), mistake.at];
      this.#change(withSolution(this.tree.peek(), replay(position, win).steps));
    });
  }

  togglePlaying(): void {
    const { at, line } = this.tree.peek();
    const isPlaying = !this.isPlaying.peek();
    this.#isUntouched = false;
    batch(() => {
      if (isPlaying && at === line.length) {
        if (winOf(this.analysis.peek())?.length) this.showSolution();
        else this.goTo(0);
      }
      this.isPlaying.value = isPlaying && this.tree.peek().line.length > 0;
    });
  }

  #change(tree: Tree): void {
    this.#isUntouched = false;
    batch(() => {
      this.isPlaying.value = false;
      this.tree.value = tree;
    });
  }

  /** Runs an effect for as long as the board is open. */
  follow(work: () => unknown): void {
    const stop = effect(() => {
      const undo = work();
      return typeof undo === "function" ? (undo as () => void) : undefined;
    });
    this.#closed.signal.addEventListener("abort", stop);
  }

  #show(): void {
    if (this.isOpen.peek() || this.#closed.signal.aborted) return;
    this.isOpen.value = true;
    this.follow(() => {
      const position = this.position.value;
      if (this.isSolving.value) untracked(() => this.analyst.study(position, this.#clues()));
    });
    this.follow(() => {
      const state = { isSolving: this.isSolving.value, spentMs: this.spentMs };
      const tree = this.tree.value;
      untracked(() => this.#memory.keep(tree, state));
    });
    this.follow(() => this.isPlaying.value && this.#playNext(this.tree.value));
    this.#closed.signal.addEventListener("abort", () => {
      this.analyst.stop();
      this.#memory.forgetPlace();
    });
  }

  /** What the positions before and after, the line in view and the review tell of this position. */
  #clues(): (Outlook | undefined)[] {
    const tree = this.tree.peek();
    const { line, at } = tree;
    const [last, next, ahead] = [line[at - 1], line[at], line.slice(at).map(({ move }) => move)];
    const winAfterNext = next && winOf(this.analyst.of(next.position));
    const review = isInGame(tree) ? this.review.found.peek() : undefined;
    return [
      asOutlook(isWon(positionAt(tree, line.length)) ? ahead : undefined, ahead.length <= 1),
      last && this.analyst.outlookAfter(positionAt(tree, at - 1), last),
      asOutlook(next && winAfterNext && [next.move, ...winAfterNext]),
      review && asOutlook(winAfter(review.lines, at), review.lines[at]?.exact),
      at >= (review?.lostAt ?? Infinity) ? { status: "unwinnable" } : undefined,
    ];
  }

  /** A player's long thoughts are cut short, and flurries slowed enough to follow. */
  #playNext(tree: Tree): () => void {
    const { line, at } = tree;
    const times = line === tree.game ? this.viewing.times : undefined;
    const gap = (times?.[at] ?? Number.NaN) - (times?.[at - 1] ?? Number.NaN);
    const usual = line[at]?.isGiven ? SOLUTION_PACE_MS : PACE_MS.usual;
    const pause = Number.isNaN(gap)
      ? usual
      : Math.max(PACE_MS.fastest, Math.min(gap, PACE_MS.slowest));
    const advance = (): void => {
      this.tree.value = movedTo(tree, at + 1);
      this.isPlaying.value = at + 1 < line.length;
    };
    const timer = setTimeout(() => batch(advance), pause);
    return () => clearTimeout(timer);
  }
}
