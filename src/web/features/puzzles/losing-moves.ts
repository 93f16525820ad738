import { effect, untracked } from "@preact/signals";
import * as v from "valibot";
import { type Deal, dealOf, dealtPosition } from "../../../game/origin.ts";
import { type Game, hasWon, movesMade } from "../../../game/play/game.ts";
import { Format } from "../../../game/storage/format.ts";
import { FlatDealSchema, flatDeal, MovesText } from "../../../game/storage/schemas.ts";
import { formatMoves, parseMoves } from "../../../rules/notation.ts";
import { settle } from "../../../rules/play.ts";
import type { Position } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import type { Needs } from "../../app/services.ts";
import { isInPlay, type OwnPuzzles } from "./own-puzzles.ts";

type Parts = Needs<"game" | "games" | "errors" | "store" | "platform" | "help">;

const PREFIX = "tried-lines.";
const TriedSchema = v.object({ deal: FlatDealSchema, lines: v.array(MovesText) });
type Tried = v.InferOutput<typeof TriedSchema>;
const TRIED = new Format<Tried>(TriedSchema, [], (tried) => ({
  ...tried,
  deal: flatDeal(tried.deal),
}));

/** Of one game. Beyond that the oldest line is dropped. */
const MAX_LINES = 30;
const MAX_PUZZLES_FROM_A_GAME = 3;
/** The result and the next deal have the solver first. */
const DELAY_MS = 5000;

const startsWith = (line: string, start: string): boolean =>
  start === "" || `${line} `.startsWith(`${start} `);
const lineOf = (game: Game): string => formatMoves(movesMade(game));

/**
 * Notes each line that the player takes back or gives up, without judging it. Once the game is over
 * the solver looks through those for losing moves, and each becomes a puzzle.
 */
export class LosingMoves {
  readonly #app: Parts;
  readonly #own: OwnPuzzles;
  #work: Promise<unknown> = Promise.resolve();

  constructor(app: Parts, own: OwnPuzzles) {
    this.#own = own;
    this.#app = app;
  }

  watch(): void {
    const { game, games, errors } = this.#app;
    let last: Game | undefined;
    effect(() => {
      const [before, now] = [last, game.value];
      last = now;
      if (!before || before.steps === now?.steps || hasWon(before)) return;
      // Compared as text, since typing `26v4` makes the move `26` on the way.
      const isPlayedOn = now?.id === before.id && lineOf(now).startsWith(lineOf(before));
      if (!isPlayedOn && games.modeOf(before).isRecorded) {
        untracked(() => this.#note(before, lineOf(before)));
      }
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const examineSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => errors.inBackground(() => this.examine()), DELAY_MS);
    };
    games.onFinish((finished, { isRecorded }) => {
      if (isRecorded && !finished.won) this.#note(finished, finished.moves);
      examineSoon();
    });
    examineSoon();
  }

  /** Looks through the lines of every game that is over. */
  examine(): Promise<unknown> {
    const run = (): Promise<void> => this.#examineAll();
    this.#work = this.#work.then(run, run);
    return this.#work;
  }

  /** The deals whose lines cannot be looked through yet. */
  unexamined(): Deal[] {
    const { store } = this.#app;
    return store.keys(PREFIX).flatMap((key) => TRIED.load(store, key)?.deal ?? []);
  }

  #note(game: Deal & { readonly id: string }, line: string): void {
    const { store, platform } = this.#app;
    const key = PREFIX + game.id;
    const known = TRIED.load(store, key)?.lines ?? [];
    if (!platform.solver.isSupported || ["", ...known].some((one) => startsWith(one, line))) return;
    const lines = [...known.filter((one) => !startsWith(line, one)), line].slice(-MAX_LINES);
    TRIED.save(store, key, { deal: dealOf(game), lines });
  }

  async #examineAll(): Promise<void> {
    const { store, help } = this.#app;
    for (const key of store.keys(PREFIX)) {
      const tried = TRIED.load(store, key);
      if (!tried || isInPlay(this.#app, tried.deal)) continue;
      // An open Daily's lines wait until its leaderboard is final.
      if (!(await help.mayLinkMoves(tried.deal))) continue;
      await this.#makePuzzles(tried);
      store.remove(key);
    }
  }

  async #makePuzzles({ deal, lines }: Tried): Promise<void> {
    const solver = this.#app.platform.solver.background;
    const start = settle(dealtPosition(deal)).position;
    const lost: string[] = [];
    for (const line of lines) {
      if (lost.length === MAX_PUZZLES_FROM_A_GAME) return;
      if (lost.some((known) => startsWith(line, known))) continue;
      const moves = parseMoves(line);
      const positions = [start, ...replay(start, moves).steps.map((step) => step.position)];
      const { lostAt, decided } = await solver.run("findLosingMove", [positions]);
      if (lostAt === 0) return;
      if (lostAt === null || !decided) continue;
      lost.push(formatMoves(moves.slice(0, lostAt)));
      const answers = await solver.run("answersAt", [positions[lostAt - 1] as Position]);
      if (!answers) continue;
      this.#own.add({
        deal,
        moves: formatMoves(moves.slice(0, lostAt - 1)),
        answers: formatMoves(answers),
        misses: 0,
      });
    }
  }
}
