import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { ItemsOfKind, Progress } from "../../../game/record/progress.ts";
import { Format } from "../../../game/storage/format.ts";
import { Count } from "../../../game/storage/schemas.ts";
import {
  gradeFor,
  isPuzzleNumber,
  PUZZLE_KINDS,
  type PuzzleKind,
  puzzleNumber,
  ratingOf,
} from "../../../solver/puzzles/puzzle.ts";

export interface PuzzleId {
  readonly kind: PuzzleKind;
  readonly number: number;
}

export const keyOf = ({ kind, number }: PuzzleId): string => `${kind}-${number}`;

const ResultSchema = v.object({
  /** Solved at the first try. */
  solved: v.boolean(),
  /** How many results came before it, which orders them whatever the device's date says. */
  turn: Count,
});
type Stored = v.InferOutput<typeof ResultSchema>;
type Result = Stored & PuzzleId;
const RESULT = new Format<Stored>(ResultSchema);

export interface Standing {
  readonly rating: number;
  readonly tried: number;
  readonly solved: number;
}

const NEWCOMER: Standing = { rating: ratingOf(1), tried: 0, solved: 0 };
const LOWEST_RATING = 400;
/** The first results move a rating further, so that a strong player soon meets hard puzzles. */
const STAKES = { early: 160, later: 60, earlyTries: 10 };
/** A kind's weakness is judged by so many of its last results. */
const RECENT = 8;
/** The order in which a newcomer meets the kinds, from the plainest task on. */
export const KINDS_IN_ORDER: readonly PuzzleKind[] = ["dig", "empty", "clear", "finish", "save"];

/** Elo's rule, with the puzzle as the opponent. */
function standingAfter(before: Standing, { number, solved }: Result): Standing {
  const expected = 1 / (1 + 10 ** ((ratingOf(number) - before.rating) / 400));
  const stake = before.tried < STAKES.earlyTries ? STAKES.early : STAKES.later;
  const change = Math.round(stake * (Number(solved) - expected));
  return {
    rating: Math.max(LOWEST_RATING, before.rating + change),
    tried: before.tried + 1,
    solved: before.solved + Number(solved),
  };
}

/** `prefix` is the kind, where the ids are bare numbers. */
function inOrder(items: ItemsOfKind<Stored>, prefix = ""): Result[] {
  return [...items.all()]
    .flatMap(([id, stored]) => {
      const [name, digits] = (prefix + id).split("-");
      const kind = PUZZLE_KINDS.find((known) => known === name);
      return kind && isPuzzleNumber(Number(digits))
        ? [{ ...stored, kind, number: Number(digits) }]
        : [];
    })
    .sort((a, b) => a.turn - b.turn || a.number - b.number || (a.kind < b.kind ? -1 : 1));
}

/** A kind is due by how long it has waited, and sooner the more often it was missed. */
function mostDue(results: readonly Result[]): PuzzleKind {
  const urgency = (kind: PuzzleKind): number => {
    const recent = results.filter((result) => result.kind === kind).slice(-RECENT);
    const last = recent.at(-1);
    if (!last) return Number.MAX_VALUE;
    const missed = recent.filter(({ solved }) => !solved).length / recent.length;
    return (results.length - 1 - results.indexOf(last)) * (1 + 3 * missed) ** 2;
  };
  return KINDS_IN_ORDER.reduce((most, kind) => (urgency(kind) > urgency(most) ? kind : most));
}

/**
 * The player's rating at puzzles of every kind. Only the first try of each puzzle is stored, and
 * the rating follows from those, so two devices merge without losing any.
 */
export class Rating {
  readonly standing: ReadonlySignal<Standing>;
  readonly #items: ItemsOfKind<Stored>;
  readonly #results: ReadonlySignal<Result[]>;
  /** An earlier release rated two kinds apart. Its `save` numbers were other puzzles. */
  readonly #earlier: Readonly<Record<"save" | "finish", ItemsOfKind<Stored>>>;

  constructor(progress: Progress) {
    this.#items = progress.ofKind("puzzle-result", RESULT);
    this.#earlier = {
      save: progress.ofKind("puzzle-save", RESULT),
      finish: progress.ofKind("puzzle-finish", RESULT),
    };
    this.#results = computed(() => inOrder(this.#items));
    this.standing = computed(() => this.#results.value.reduce(standingAfter, this.#start()));
  }

  /** Whether its first try solved a puzzle. Undefined for one that is new to the player. */
  resultOf(id: PuzzleId): boolean | undefined {
    const earlier = id.kind === "finish" ? this.#earlier.finish.get(`${id.number}`) : undefined;
    return (earlier ?? this.#items.get(keyOf(id)))?.solved;
  }

  /** Of a kind's last results. */
  lately(kind: PuzzleKind): Omit<Standing, "rating"> {
    const recent = this.#results.value.filter((result) => result.kind === kind).slice(-RECENT);
    return { tried: recent.length, solved: recent.filter(({ solved }) => solved).length };
  }

  /** Gives the change of rating, or undefined for a puzzle that was tried before. */
  record(id: PuzzleId, solved: boolean): number | undefined {
    if (this.resultOf(id) !== undefined) return undefined;
    const before = this.standing.peek();
    this.#items.setOnce(keyOf(id), { solved, turn: before.tried });
    return this.standing.peek().rating - before.rating;
  }

  /** The first new puzzle at the rating's grade. `pending` is a result that may be about to come. */
  next(
    chosen: PuzzleKind | undefined,
    passed: readonly string[] = [],
    pending?: PuzzleId & { readonly solved: boolean },
  ): PuzzleId {
    const coming = pending ? [{ ...pending, turn: 0 }] : [];
    const kind = chosen ?? mostDue([...this.#results.value, ...coming]);
    const grade = gradeFor(coming.reduce(standingAfter, this.standing.value).rating);
    const skipped = [...passed, ...coming.map(keyOf)];
    for (let index = 0; ; index++) {
      const id = { kind, number: puzzleNumber(grade, index) };
      if (!skipped.includes(keyOf(id)) && this.resultOf(id) === undefined) return id;
    }
  }

  /** The better of the earlier ratings carries over, with the counts of both. */
  #start(): Standing {
    const played = Object.entries(this.#earlier)
      .map(([kind, items]) => inOrder(items, `${kind}-`).reduce(standingAfter, NEWCOMER))
      .filter(({ tried }) => tried > 0);
    if (played.length === 0) return NEWCOMER;
    return played.reduce((a, b) => ({
      rating: Math.max(a.rating, b.rating),
      tried: a.tried + b.tried,
      solved: a.solved + b.solved,
    }));
  }
}
