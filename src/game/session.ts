import { type ReadonlySignal, signal } from "@preact/signals";
import { formatMoves } from "../rules/notation.ts";
import type { Move, Refusal, Step } from "../rules/play.ts";
import { MAX_CELLS } from "../rules/position.ts";
import { type FinishedGame, finish } from "./finished.ts";
import {
  canUndo,
  type Game,
  hasWon,
  isUnderWay,
  movesMade,
  newGame,
  paused,
  restarted,
  resumed,
  type Score,
  unranked,
  withMove,
  withUndo,
} from "./game.ts";
import { type Deal, dealKey } from "./origin.ts";
import { Outbox } from "./outbox.ts";
import { type SavePlaces, Saves, type Slot, slotOf } from "./saves.ts";

/** Games left open in closed tabs, and past Dailies, are kept up to this many for each slot. */
const KEPT_GAMES = 12;

export type HelpKind = "hint" | "sign" | "review" | "copy";
/** Resolves to false to withhold the help. It may ask the player first. */
export type HelpGuard = (kind: HelpKind, deal: Deal) => boolean | Promise<boolean>;

export interface DailyStart {
  readonly date: string;
  readonly board: string;
  /** How long ago Start was pressed. Left out, the game is unranked. */
  readonly rankedForMs?: number;
  /** Deals again even if the day has a save, which belongs to another attempt. */
  readonly afresh?: boolean;
}

const refusal = (reason: string): Refusal => ({ ok: false, code: "pile", reason });

/** The game in play. Every change is saved before anyone hears of it. */
export class Session {
  /** Wins and losses that have yet to reach the record. */
  readonly unrecorded: Outbox;
  /** Wins on a ranked clock that have yet to reach the server. */
  readonly unsent: Outbox;
  readonly #game = signal<Game | undefined>(undefined);
  readonly #places: SavePlaces;
  readonly #saves: Saves;
  readonly #now: () => number;
  readonly #finishListeners: ((game: FinishedGame) => void)[] = [];
  readonly #helpGuards: HelpGuard[] = [];
  #visible = true;

  constructor(places: SavePlaces, now: () => number) {
    this.#places = places;
    this.#saves = new Saves(places);
    this.#now = now;
    this.unrecorded = new Outbox(places.shared, "unrecorded");
    this.unsent = new Outbox(places.shared, "unsent");
  }

  /** Undefined until the first game is dealt or resumed. */
  get game(): ReadonlySignal<Game | undefined> {
    return this.#game;
  }

  /** Called on each win and loss in this tab, once the game is safe in the outboxes. */
  onFinish(listener: (game: FinishedGame) => void): void {
    this.#finishListeners.push(listener);
  }

  guardHelp(guard: HelpGuard): void {
    this.#helpGuards.push(guard);
  }

  /** The gate for every kind of help, on the game in play or on any other deal. */
  async allowHelp(kind: HelpKind, deal: Deal): Promise<boolean> {
    for (const guard of this.#helpGuards) if (!(await guard(kind, deal))) return false;
    return true;
  }

  /** Marks the win that may follow as one with hints. */
  markHinted(): void {
    this.#update((game) => (hasWon(game) ? game : { ...game, hinted: true }));
  }

  /** Opens what this tab had on the table, or in a new tab the last ordinary game. */
  resume(): boolean {
    const wasDaily = this.#places.tab.get("slot") === "daily";
    return (wasDaily && this.switchTo("daily")) || this.switchTo("ordinary");
  }

  inSlot(slot: Slot): Game | undefined {
    const game = this.#game.peek();
    return game && slotOf(game) === slot ? game : this.#saves.current(slot);
  }

  /** Puts the other slot's game on the table, which is no loss. False if the slot is empty. */
  switchTo(slot: Slot): boolean {
    return this.#switch(this.inSlot(slot));
  }

  /** Puts a saved game of this deal back on the table, which is no loss. False if there is none. */
  reopen(deal: Deal): boolean {
    const slot = slotOf(deal);
    const games = [this.inSlot(slot), ...this.#saves.list(slot).filter(isUnderWay)];
    return this.#switch(games.find((game) => game && dealKey(game) === dealKey(deal)));
  }

  savedDaily(date: string): Game | undefined {
    return [this.inSlot("daily"), ...this.#saves.list("daily")].find(
      (game) => game?.origin.kind === "daily" && game.origin.date === date,
    );
  }

  /** Resumes a day's game, or deals it. Every other game stays saved. */
  openDaily({ date, board, rankedForMs, afresh }: DailyStart): void {
    const saved = this.savedDaily(date);
    if (saved && !afresh) {
      this.#switch(saved);
      if (rankedForMs === undefined) this.#update((game) => this.#wound(unranked(game)));
      return;
    }
    const game = newGame({ origin: { kind: "daily", date, board }, cells: MAX_CELLS });
    const clock = { elapsedMs: Math.max(0, Math.round(rankedForMs ?? 0)), since: this.#now() };
    this.#switch(rankedForMs === undefined ? game : { ...game, ranked: true, clock });
    if (saved) this.#saves.remove(saved);
    this.#prune("daily");
  }

  /**
   * Deals an ordinary game in place of the last one, which is a loss if it was under way. `moves`
   * are played at once, and the game then counts as hinted.
   */
  start({ origin, cells }: Deal, moves: readonly Move[] = []): void {
    // A Daily's cards become a plain board here, which leaves the day's own game alone.
    const board = origin.kind === "daily" && ({ kind: "board", board: origin.board } as const);
    let game = newGame({ origin: board || origin, cells });
    for (const move of moves) {
      const next = withMove(game, move, this.#now());
      if ("reason" in next || hasWon(next)) break;
      game = { ...next, hinted: true };
    }
    this.catchUp();
    const left = this.inSlot("ordinary");
    if (left) this.#leave(left);
    this.#commit(game);
    this.#prune("ordinary");
  }

  setChallenge(challenge: Score): void {
    this.#update((game) => ({ ...game, challenge }));
  }

  move(move: Move): Step | Refusal {
    if (this.catchUp()) return refusal("This game has moved on in another tab.");
    const game = this.#game.peek();
    if (!game || hasWon(game)) return refusal("The game is over.");
    const next = withMove(game, move, this.#now());
    if ("reason" in next) return next;
    const win = hasWon(next) ? finish(next, this.#now()) : undefined;
    if (win) this.unrecorded.add(win);
    if (win && next.ranked) this.unsent.add(win);
    this.#commit(next);
    if (win) this.#tell(win);
    return next.steps.at(-1) as Step;
  }

  /** Gives the step that it took back. */
  undo(): Step | undefined {
    const game = this.catchUp() ? undefined : this.#game.peek();
    if (!game || !canUndo(game)) return undefined;
    this.#commit(withUndo(game, this.#now()));
    return game.steps.at(-1);
  }

  /** Takes moves back until `count` are left. */
  undoTo(count: number): void {
    let game = this.catchUp() ? undefined : this.#game.peek();
    if (!game) return;
    while (game.steps.length > count && canUndo(game)) game = withUndo(game, this.#now());
    this.#commit(game);
  }

  /** Gives a function that takes the restart back, unless the game has changed since. */
  restart(): () => void {
    this.catchUp();
    const before = this.#game.peek();
    if (!before) return () => {};
    const now = this.#now();
    const again = restarted(before);
    this.#commit(again);
    if (again.id !== before.id) this.#saves.remove(before);
    return () =>
      this.#update((game) =>
        game.id === before.id && game.steps.length === 0
          ? this.#wound({ ...paused(before, now), hinted: game.hinted })
          : game,
      );
  }

  /** An unranked clock stops while the page is hidden. */
  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.catchUp();
    const game = this.#game.peek();
    if (game && isUnderWay(game)) this.#commit(this.#wound(game));
  }

  /** Follows another tab that has the same game open. True if the cards moved. */
  catchUp(): boolean {
    const game = this.#game.peek();
    const theirs = game && this.#saves.changedElsewhere(game);
    if (!game || !theirs) return false;
    const moved = formatMoves(movesMade(theirs)) !== formatMoves(movesMade(game));
    // The same steps keep the same positions, so that nothing on the table is disturbed.
    const kept = moved ? {} : { start: game.start, steps: game.steps };
    this.#game.value = this.#wound({ ...theirs, ...kept });
    return moved;
  }

  #wound(game: Game): Game {
    return (this.#visible ? resumed : paused)(game, this.#now());
  }

  #update(change: (game: Game) => Game): void {
    this.catchUp();
    const game = this.#game.peek();
    if (game) this.#commit(change(game));
  }

  #commit(game: Game): void {
    this.#saves.write(game, this.#now());
    this.#places.tab.set("slot", slotOf(game));
    this.#game.value = game;
  }

  #switch(game: Game | undefined): boolean {
    if (!game) return false;
    this.catchUp();
    const shown = this.#game.peek();
    if (shown?.id === game.id) return true;
    if (shown) this.#saves.write(shown, this.#now());
    this.#commit(this.#wound(game));
    return true;
  }

  #leave(game: Game): void {
    const loss = isUnderWay(game) ? finish(game, this.#now()) : undefined;
    if (loss) this.unrecorded.add(loss);
    this.#saves.remove(game);
    if (loss) this.#tell(loss);
  }

  #prune(slot: Slot): void {
    const others = this.#saves.list(slot).filter(({ id }) => id !== this.#game.peek()?.id);
    for (const game of others.slice(KEPT_GAMES - 1)) this.#leave(game);
  }

  #tell(game: FinishedGame): void {
    for (const listener of this.#finishListeners) listener(game);
  }
}
