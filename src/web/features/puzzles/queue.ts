import { batch } from "@preact/signals";
import { InputError } from "../../../rules/input.ts";
import { parseMoves } from "../../../rules/notation.ts";
import {
  GRADES,
  gradeOf,
  isPuzzleNumber,
  PUZZLE_KINDS,
  type Puzzle,
  type PuzzleKind,
} from "../../../solver/puzzles/puzzle.ts";
import { PUZZLE } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { fullDealName } from "../../text/deals.ts";
import { Ladder, standingAfter } from "./ladder.ts";
import { isInPlay, type OwnPuzzle, type OwnPuzzles, puzzleOf } from "./own-puzzles.ts";

type Parts = Needs<"games" | "progress" | "router" | "platform" | "help">;

/** A kind of numbered puzzle, or the player's own. */
export type Series = PuzzleKind | "own";

/** A puzzle as it is put to the player. */
export interface Exercise {
  readonly series: Series;
  readonly puzzle: Puzzle;
  readonly subtitle: string;
  /** The query of a link to it, if others can open it. */
  readonly link?: string;
  readonly wasTried: boolean;
  /** Keeps the outcome of the first try, and gives a sentence on what follows from it. */
  readonly record: (isSolved: boolean) => string;
}

const KEPT_READY = 8;

/** Chooses the player's next puzzle, and has it ready. */
export class PuzzleQueue {
  readonly ladders: Readonly<Record<PuzzleKind, Ladder>>;
  readonly #app: Parts;
  readonly own: OwnPuzzles;
  readonly #made = new Map<string, Promise<Puzzle>>();
  /** Numbers that the solver failed to make on this device. */
  readonly #failed: number[] = [];
  /** The player's own puzzles that this visit has shown. Back can return to one that is solved. */
  readonly #shown = new Map<string, OwnPuzzle>();

  constructor(app: Parts, own: OwnPuzzles) {
    this.#app = app;
    this.own = own;
    this.ladders = {
      save: new Ladder(app.progress, "save"),
      finish: new Ladder(app.progress, "finish"),
    };
  }

  /** It reads a signal. */
  nextNumber(kind: PuzzleKind): number {
    return this.ladders[kind].next(this.#failed);
  }

  /** Opens a series' next puzzle in place of every screen. */
  openNext(series: Series): void {
    const due = series === "own" ? this.own.due() : [];
    const id = due.find((one) => !this.#shown.has(one)) ?? due[0];
    const kind = series === "own" ? "save" : series;
    if (id) this.open(id, "own");
    else this.open(String(this.nextNumber(kind)), kind);
  }

  /** Goes on from a puzzle. The player's own take turns with those of "Save the game". */
  openAfter(series: Series): void {
    const hasFreshOwn = this.own.due().some((id) => !this.#shown.has(id));
    this.openNext(series === "finish" ? series : hasFreshOwn ? "own" : "save");
  }

  open(puzzle: string, kind: Series): void {
    const { router } = this.#app;
    batch(() => {
      router.closeAll();
      router.open(PUZZLE.at({ puzzle, kind }));
    });
  }

  makeAhead(kind: PuzzleKind, number: number = this.nextNumber(kind)): void {
    // If it fails, that is reported when the puzzle is asked for.
    if (this.#app.platform.solver.isSupported) this.#make(number, kind).catch(console.warn);
  }

  /** Undefined if the player may not see it now. It throws an `InputError` for a bad link. */
  async exerciseAt(name: string, series = "save"): Promise<Exercise | undefined> {
    if (series === "own") return this.#ownExercise(name);
    const kind = PUZZLE_KINDS.find((known) => known === series.toLowerCase());
    const number = /^\d+$/.test(name) ? Number(name) : 0;
    if (!kind) throw new InputError(t("puzzle.noSuchKind"));
    if (!isPuzzleNumber(number)) throw new InputError(t("puzzle.noSuchNumber"));
    const ladder = this.ladders[kind];
    const puzzle = await this.#make(number, kind).catch((error: unknown) => {
      this.#failed.push(number);
      throw error;
    });
    for (const isSolved of [true, false]) {
      const standing = standingAfter(ladder.standing.peek(), number, isSolved);
      this.makeAhead(kind, ladder.next([...this.#failed, number], standing));
    }
    return {
      series: kind,
      puzzle,
      subtitle: t("puzzle.place", { number, grade: gradeOf(number), grades: GRADES }),
      link: PUZZLE.at({ puzzle: String(number), kind }).address,
      wasTried: ladder.hasTried(number),
      record: (isSolved) => {
        const change = ladder.record(number, isSolved);
        const { rating } = ladder.standing.peek();
        if (change === undefined) return t("puzzle.unrated");
        return t("puzzle.rated", { way: Math.sign(change) + 1, change: Math.abs(change), rating });
      },
    };
  }

  async #ownExercise(id: string): Promise<Exercise | undefined> {
    const own = this.own.get(id) ?? this.#shown.get(id);
    if (!own) throw new InputError(t("puzzle.own.gone"));
    if (isInPlay(this.#app, own.deal)) throw new InputError(t("puzzle.own.inPlay"));
    const puzzle = await this.#app.help.give("review", own.deal, () => puzzleOf(own));
    if (!puzzle) return undefined;
    this.#shown.set(id, own);
    const move = parseMoves(own.moves).length + 1;
    return {
      series: "own",
      puzzle,
      subtitle: t("puzzle.own.place", { deal: fullDealName(own.deal), move }),
      wasTried: !this.own.get(id),
      record: (isSolved) => {
        this.own.record(own, isSolved);
        return t("puzzle.own.outcome", { isSolved });
      },
    };
  }

  #make(number: number, kind: PuzzleKind): Promise<Puzzle> {
    const key = `${kind} ${number}`;
    const made =
      this.#made.get(key) ?? this.#app.platform.solver.background.run("makePuzzle", [number, kind]);
    made.catch(() => this.#made.delete(key));
    this.#made.delete(key);
    this.#made.set(key, made);
    for (const old of [...this.#made.keys()].slice(0, -KEPT_READY)) this.#made.delete(old);
    return made;
  }
}
