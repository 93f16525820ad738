import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Move, Refusal, Step } from "../../rules/play.ts";
import type { Position } from "../../rules/position.ts";
import { shareCards } from "../coach/same-cards.ts";
import { type Deal, dealKey } from "../origin.ts";
import { type FinishedGame, finish } from "../record/finished.ts";
import { Outbox, UNRECORDED } from "../storage/outbox.ts";
import type { Save } from "../storage/save-format.ts";
import { SavedGames, type SavePlaces } from "../storage/saved-games.ts";
import { type Stored, TEXT } from "../storage/shared-store.ts";
import { TabGames } from "../storage/tab-games.ts";
import {
  canUndo,
  type Game,
  hasWon,
  isSameMove,
  isUnderWay,
  positionOf,
  restarted,
  undoneTo,
  withMove,
  withRestartTakenBack,
} from "./game.ts";
import type { ModeRules } from "./mode.ts";
import { caughtUp, type Instant, readStopwatch, running, stopped, stoppedAt } from "./stopwatch.ts";

/** Games that are over stay saved up to this many, so that a tab which slept learns how they ended. */
const KEPT_WHEN_OVER = 20;

/** The move was aimed at cards that another tab has since moved, or at a game that is over. */
export interface MissedMove {
  readonly ok: false;
  readonly missed: "moved_elsewhere" | "game_over";
}

/** `covered` is by a screen of the page's own, and `hidden` by another tab or program. */
export type Sight = "in view" | "covered" | "hidden";

const hasSameMoves = (a: Game, b: Game): boolean =>
  a.steps.length === b.steps.length &&
  a.steps.every(({ move }, index) => isSameMove(move, b.steps[index]?.move));

/** One tab's games: the one on the table, and those that wait. A change is saved before it shows. */
export class Games<Mode extends ModeRules> {
  readonly #saved = signal<Game | undefined>(undefined);
  readonly #visitor = signal<Game | undefined>(undefined);
  /** The game on the table. Undefined until the first is dealt or resumed. */
  readonly current: ReadonlySignal<Game | undefined> = computed(
    () => this.#visitor.value ?? this.#saved.value,
  );
  readonly id = computed(() => this.current.value?.id);
  readonly mode = computed(() => this.current.value && this.modeOf(this.current.value));
  readonly position = computed(() => this.current.value && positionOf(this.current.value));
  readonly isWon = computed(() => this.current.value !== undefined && hasWon(this.current.value));
  /** The position on the table, if a move can be made in it. */
  readonly playable = computed((): Position | undefined =>
    this.isWon.value ? undefined : this.position.value,
  );
  readonly #modes: readonly Mode[];
  readonly #places: SavePlaces;
  readonly #saves: SavedGames;
  readonly #tab: TabGames;
  readonly #now: () => Instant;
  readonly #finishListeners: ((game: FinishedGame, mode: Mode) => void)[] = [];
  /** The id of a game that a screen covers in some window. Its clock stops in every window. */
  readonly #covered: Stored<string>;
  #sight: Sight = "in view";

  /** The first mode is that of the player's own game. */
  constructor(modes: readonly Mode[], places: SavePlaces, now: () => Instant) {
    this.#modes = modes;
    this.#places = places;
    this.#saves = new SavedGames(places, now);
    this.#tab = new TabGames(places.tab);
    this.#now = now;
    this.#covered = places.shared.stored("covered.1", TEXT);
  }

  get ownMode(): Mode {
    return this.#modes[0] as Mode;
  }

  modeOf({ mode }: { readonly mode: string }): Mode {
    return this.#modes.find(({ id }) => id === mode) ?? this.ownMode;
  }

  /** Called on each win and loss in this tab, once the game is safe in its outboxes. */
  onFinish(listener: (game: FinishedGame, mode: Mode) => void): void {
    this.#finishListeners.push(listener);
  }

  /** Every save that the player has not left, the last played first. */
  list(): Save[] {
    return this.#saves.list().filter(({ left }) => !left);
  }

  /** The game that this tab last had in a mode, or else the one last played in it anywhere. */
  lastIn(mode: ModeRules): Game | undefined {
    return (
      this.#load(this.#tab.lastIn(mode.id)) ??
      this.#load(this.list().find((save) => save.mode === mode.id)?.id)
    );
  }

  /** A game of this deal that the mode's player can go back to. */
  findDeal(deal: Deal, mode: ModeRules): Game | undefined {
    const isWanted = (other: Deal): boolean => dealKey(other) === dealKey(deal);
    const last = this.lastIn(mode);
    if (last && isWanted(last)) return last;
    return this.#load(
      this.list().find((save) => save.mode === mode.id && !save.won && isWanted(save))?.id,
    );
  }

  /** Opens what this tab had on the table. A new tab opens the game last played, if unfinished. */
  resume(): void {
    const last = this.list()[0];
    const unfinished = [this.#load(last?.id), this.lastIn(this.ownMode)].find(
      (game) => game && !hasWon(game),
    );
    const game = this.#load(this.#tab.onTable) ?? unfinished;
    if (game) this.#show(game);
  }

  /** Puts a saved game on the table, which is no loss. False if it cannot be opened. */
  open(id: string): boolean {
    const game = this.#load(id);
    if (game) this.#show(game);
    return game !== undefined;
  }

  /** Puts a new game on the table. Where its mode says so, the last one is left, for a loss. */
  start(game: Game): void {
    const mode = this.modeOf(game);
    this.catchUp();
    const last = mode.replacesLast ? this.lastIn(mode) : undefined;
    this.#saves.write(game, { isPlay: true });
    this.#show(game);
    if (last) this.#leave(last);
    this.#dropSpare(mode, game.id);
  }

  /** Saves a new game without putting it on the table. */
  setAside(game: Game): void {
    this.#saves.write(game);
    this.#dropSpare(this.modeOf(game), game.id);
  }

  /** Shows a game that is never saved, in front of the saved one, for `borrowTable`. */
  visit(game: Game | undefined): void {
    const wasVisiting = this.#visitor.peek() !== undefined;
    this.#visitor.value = game;
    if (wasVisiting !== (game !== undefined)) this.#retime();
  }

  /** Changes any saved game. This is no play, so it revives none and is not the last played. */
  change(id: string, change: (game: Game) => Game): void {
    this.catchUp();
    const game = this.#load(id);
    if (!game) return;
    const changed = change(game);
    this.#keep(changed);
    if (changed.mode !== game.mode) this.#dropSpare(this.modeOf(changed), id);
  }

  /** Ends a game that is not on this table, for a loss if it was under way. */
  giveUp(id: string): void {
    const game = this.#load(id);
    if (game) this.#leave(game);
    this.#saves.remove(id);
  }

  /** Marks every game on these cards, in every tab, as one with hints. */
  markHinted(deal: Deal): void {
    const ids = new Set<string>();
    for (const game of [...this.#saves.list(), this.#saved.peek()]) {
      if (game && !game.hinted && shareCards(game, deal)) ids.add(game.id);
    }
    for (const id of ids) this.change(id, (game) => ({ ...game, hinted: true }));
  }

  move(move: Move): Step | Refusal | MissedMove {
    if (this.catchUp()) return { ok: false, missed: "moved_elsewhere" };
    const game = this.current.peek();
    if (!game || hasWon(game)) return { ok: false, missed: "game_over" };
    const next = withMove(game, move, this.#now());
    if ("problem" in next) return next;
    const win = hasWon(next) ? this.#post(next) : undefined;
    this.#play(next);
    if (win) this.#tell(win, this.modeOf(game));
    return next.steps.at(-1) as Step;
  }

  /** Takes moves back until `count` are left. False if there were none to take. */
  undoTo(count: number): boolean {
    return this.#playOn((game) => (canUndo(game) ? undoneTo(game, count) : game));
  }

  restart(): void {
    this.catchUp();
    const game = this.current.peek();
    if (!game) return;
    const again = restarted(game, this.modeOf(game), this.#now());
    const isAnother = again.id !== game.id && game === this.#saved.peek();
    this.#play(again);
    if (isAnother) this.#leave(game);
  }

  /** False if a move has been made since the restart. */
  takeBackRestart(): boolean {
    return this.#playOn(withRestartTakenBack);
  }

  setSight(sight: Sight): void {
    const game = this.#saved.peek();
    // The steady clock may have stood still while the device slept.
    if (game && this.#sight === "hidden") {
      this.#saved.value = { ...game, stopwatch: caughtUp(game.stopwatch, this.#now()) };
    }
    if (sight === "covered") this.#covered.value = game?.id;
    else if (this.#sight === "covered") this.#covered.value = undefined;
    this.#sight = sight;
    this.#retime();
  }

  /** Another tab has changed the store: it may have moved in this game, or paused it. */
  followOtherTab(): void {
    this.catchUp();
    const game = this.#saved.peek();
    const timed = game && this.#timed(game);
    if (!timed?.stopwatch.since !== !game?.stopwatch.since) this.#saved.value = timed;
  }

  /** Follows another tab that has the same game open. True if the cards on the table moved. */
  catchUp(): boolean {
    const ours = this.#saved.peek();
    const theirs = ours && this.#saves.changedElsewhere(ours);
    if (!ours || !theirs) return false;
    if (!hasSameMoves(ours, theirs)) {
      this.#saved.value = this.#timed(theirs);
      return this.#visitor.peek() === undefined;
    }
    // The same steps keep the same positions, so that nothing on the table is disturbed.
    const { start, steps } = ours;
    const [ourTime, theirTime] = [ours, theirs].map(({ stopwatch }) =>
      readStopwatch(stopwatch, this.#now()),
    ) as [number, number];
    const isAhead = ours.mode === theirs.mode && ourTime > theirTime && steps.length > 0;
    const stopwatch = isAhead ? stoppedAt(ourTime) : theirs.stopwatch;
    this.#saved.value = this.#timed({ ...theirs, start, steps, stopwatch });
    return false;
  }

  #load(id: string | undefined): Game | undefined {
    if (id === undefined) return undefined;
    if (id !== this.#saved.peek()?.id) return this.#saves.read(id);
    this.catchUp();
    return this.#saved.peek();
  }

  /** The game with its stopwatch running or stopped, as it should be on this table now. */
  #timed(game: Game): Game {
    const isCovered = untracked(() => this.#covered.value) === game.id;
    const isInView = this.#sight === "in view" && !isCovered && !this.#visitor.peek();
    const hasStarted = game.steps.length + game.undone.length > 0 && !hasWon(game);
    const runs = this.modeOf(game).clock === "always" || (isInView && hasStarted);
    return { ...game, stopwatch: (runs ? running : stopped)(game.stopwatch, this.#now()) };
  }

  #retime(): void {
    this.catchUp();
    const game = this.#saved.peek();
    if (game) this.#keep(game);
  }

  #keep(game: Game, options?: { readonly isPlay: boolean }): void {
    const isOnTable = game.id === this.#saved.peek()?.id;
    const kept = isOnTable ? this.#timed(game) : game;
    const runsOn = this.modeOf(game).clock === "always";
    const stopwatch = runsOn ? kept.stopwatch : stopped(kept.stopwatch, this.#now());
    this.#saves.write({ ...kept, stopwatch }, options);
    if (isOnTable) this.#saved.value = kept;
  }

  #play(game: Game): void {
    if (this.#visitor.peek()) this.#visitor.value = game;
    else {
      // Playing here ends a pause in any other window.
      if (this.#sight === "in view") this.#covered.value = undefined;
      this.#keep({ ...game, left: false }, { isPlay: true });
      if (game.id !== this.#saved.peek()?.id) this.#show(game);
    }
  }

  #playOn(change: (game: Game) => Game): boolean {
    const game = this.catchUp() ? undefined : this.current.peek();
    const next = game && change(game);
    if (next && next !== game) this.#play(next);
    return next !== game;
  }

  #show(game: Game): void {
    if (game.id !== this.#saved.peek()?.id) {
      // The game that goes from the table keeps the time that it has had.
      this.#retime();
      this.#saved.value = this.#timed(game);
      this.#saves.follow(game.id);
    }
    this.#tab.remember(game);
  }

  #post(game: Game): FinishedGame {
    const { isRecorded, winOutbox } = this.modeOf(game);
    const finished = finish(game, this.#now());
    const { shared } = this.#places;
    if (isRecorded) new Outbox(shared, UNRECORDED).add(finished);
    if (winOutbox && finished.won) new Outbox(shared, winOutbox).add(finished);
    return finished;
  }

  #leave(game: Game): void {
    const loss = isUnderWay(game) ? this.#post(game) : undefined;
    this.#keep({ ...game, left: true });
    if (loss) this.#tell(loss, this.modeOf(game));
  }

  #dropSpare(mode: Mode, newId: string): void {
    const inUse = [newId, this.#saved.peek()?.id];
    const others = this.#saves.list().filter(({ id }) => !inUse.includes(id));
    const unfinished = others
      .filter((save) => save.mode === mode.id && !save.left && !save.won)
      .sort((a, b) => Number(b.begun) - Number(a.begun));
    for (const { id } of unfinished.slice(mode.keeps - 1)) {
      const game = this.#load(id);
      if (game) this.#leave(game);
    }
    const over = others.filter(({ left, won }) => left || won);
    for (const { id } of over.slice(KEPT_WHEN_OVER)) this.#saves.remove(id);
  }

  #tell(game: FinishedGame, mode: Mode): void {
    for (const listener of this.#finishListeners) listener(game, mode);
  }
}
