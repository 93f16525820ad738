import { computed, effect, signal } from "@preact/signals";
import { type Deal, dealKey, dealtPosition } from "../../game/origin.ts";
import type { FinishedGame } from "../../game/record/finished.ts";
import type { PlayerRecord } from "../../game/record/player-record.ts";
import { storePar } from "../../game/record/queries.ts";
import type { Solver } from "../platform/platform.ts";
import type { Par } from "../platform/solver/jobs.ts";
import type { App } from "./app.ts";

/** Par takes seconds of a phone's battery, so a game that is dropped early gets none. */
const MOVES_BEFORE_SEARCH = 10;

/** The pars of the deals that this visit has met. */
export class Pars {
  readonly #solver: Solver;
  readonly #record: PlayerRecord;
  /** By deal. Null where the search found no win. */
  readonly #known = signal<ReadonlyMap<string, Par | null>>(new Map());
  readonly #searches = new Map<string, Promise<Par | null>>();

  constructor(solver: Solver, record: PlayerRecord) {
    this.#solver = solver;
    this.#record = record;
  }

  /** Undefined until it is known. It reads a signal. */
  of(deal: Deal): Par | null | undefined {
    return this.#solver.isSupported ? this.#known.value.get(dealKey(deal)) : null;
  }

  find(deal: Deal, signal?: AbortSignal): Promise<Par | null> {
    const key = dealKey(deal);
    const known = this.#known.peek().get(key);
    if (known !== undefined) return Promise.resolve(known);
    const search =
      this.#searches.get(key) ??
      this.#solver.background
        .run("par", [dealtPosition(deal)], signal)
        .then((par) => this.#remember(deal, par))
        .finally(() => this.#searches.delete(key));
    this.#searches.set(key, search);
    return search;
  }

  /** Finds the par of a win, unless the record has it, and keeps it there. */
  async settle(win: FinishedGame, signal?: AbortSignal): Promise<void> {
    if (win.par && win.parProved !== undefined) {
      this.#remember(win, { moveCount: win.par, proved: win.parProved });
      return;
    }
    const par = await this.find(win, signal);
    if (par) await this.adopt(win, par);
  }

  /** Keeps a par with a win, wherever it was found. */
  async adopt(win: FinishedGame, offered: Par): Promise<void> {
    const record = this.#record;
    this.#remember(win, offered);
    await record.storeWaiting();
    const par = this.#known.peek().get(dealKey(win)) ?? offered;
    // The record has warned already if the browser will not store, and par can be found again.
    await storePar(record.database, win.id, { par: par.moveCount, parProved: par.proved }).catch(
      console.warn,
    );
    record.changed();
  }

  /** Has par ready by the time that the game on the table is won. */
  keepAhead(app: Pick<App, "game" | "gameId" | "mode" | "games" | "errors" | "afterFinish">): void {
    const { game, gameId, mode, games, errors } = app;
    const isWanted = computed(
      () => mode.value?.isRecorded && (game.value?.steps.length ?? 0) >= MOVES_BEFORE_SEARCH,
    );
    let search: { readonly id: string; readonly controller: AbortController } | undefined;
    effect(() => {
      const [id, deal] = [gameId.value, game.peek()];
      if (search && search.id !== id) search.controller.abort();
      if (!id || !deal || !isWanted.value || search?.id === id) return;
      const controller = new AbortController();
      search = { id, controller };
      errors.inBackground(() => this.find(deal, controller.signal));
    });
    // The search for a win's par runs on into the next game, for the chart in Statistics.
    games.onFinish(({ won }) => {
      if (won) search = undefined;
    });
    app.afterFinish(async (finished, { isRecorded }) => {
      if (finished.won && isRecorded) await this.settle(finished);
    });
  }

  /** Of two pars for a deal, the shorter stands, and then the proved one. */
  #remember(deal: Deal, found: Par | null): Par | null {
    const known = this.#known.peek().get(dealKey(deal));
    const par =
      known && (!found || known.proved || known.moveCount < found.moveCount) ? known : found;
    this.#known.value = new Map(this.#known.peek()).set(dealKey(deal), par);
    return par;
  }
}
