import { computed } from "@preact/signals";
import { endingOf, type FinishedGame } from "../../../game/record/finished.ts";
import { Outbox } from "../../../game/storage/outbox.ts";
import type { Save } from "../../../game/storage/save-format.ts";
import type { WinSubmission } from "../../../protocol/daily.ts";
import { MAX_RACE_MINUTES } from "../../../protocol/limits.ts";
import type { RaceProgress } from "../../../protocol/races.ts";
import { RULES_VERSION } from "../../../rules/position.ts";
import { RACE, raceOf } from "../../app/modes.ts";
import { Sender, type Sending } from "../../app/sender.ts";
import type { Server } from "../../app/server.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import type { RaceGames } from "./race-games.ts";

type Parts = Needs<
  "platform" | "game" | "mode" | "store" | "server" | "isAwake" | "notices" | "router"
>;

/** However fast the moves come, their requests stay well under a device's limit. */
const PROGRESS_GAP_MS = 200;

const wordsOf = (moves: string): string[] => (moves ? moves.split(" ") : []);

/** Sends a race's moves and wins to the server. Both are read from storage, so none can be lost. */
export class RaceReports {
  /** The wins that the server has yet to answer. */
  readonly waiting = computed(() => this.#unsent.list());
  readonly #app: Parts;
  readonly #games: RaceGames;
  readonly #server: Server;
  readonly #unsent: Outbox;
  /** A win is timed by its arrival, so it never waits behind progress. */
  readonly #wins = new Sender(() => this.#nextWin());
  readonly #progress = new Sender(() => this.#nextProgress());
  /** The moves that the server has of each game, by its id, where that is known. */
  readonly #delivered = new Map<string, string>();
  readonly lastFailure = this.#wins.lastFailure;

  constructor(app: Parts, games: RaceGames) {
    const { game, mode } = app;
    this.#app = app;
    this.#games = games;
    this.#server = app.server;
    this.#unsent = new Outbox(app.store, RACE.winOutbox);
    // Every tab sends a win, since the one that made it may close before it gets through.
    this.waiting.subscribe(({ length }) => length > 0 && void this.#wins.send());
    computed(() => mode.value === RACE && game.value?.steps).subscribe((steps) => {
      // After a failure the next try is set, and carries the newest moves.
      if (steps && !this.#progress.lastFailure.peek()) void this.#progress.send();
    });
    app.isAwake.subscribe((isAwake) => {
      if (!isAwake) return;
      this.#delivered.clear();
      void this.send();
    });
  }

  /** Resolves when everything is answered, or a try has failed and the next is set. */
  async send(): Promise<void> {
    await Promise.all([this.#wins.send(), this.#progress.send()]);
  }

  /** Asks how a saved game's race stands, and brings the game into line. */
  async check(save: Save): Promise<Failure | undefined> {
    const app = this.#app;
    const race = await this.#server.call("GET /races/:id", { params: { id: raceOf(save).raceId } });
    if (race instanceof Failure) {
      const { elapsedMs, since } = save.clock;
      const age = elapsedMs + (since === null ? 0 : app.platform.now().wall - since);
      if (!race.refusal && age < MAX_RACE_MINUTES * 60_000) return race;
      this.#games.leaveRace(save, race);
    } else if (race.phase === "over" || !this.#games.saveOf(race)) this.#games.leaveRace(save);
    else {
      this.#server.setClock(race.now);
      this.#games.catchUp(race, race.progress);
      this.#delivered.set(save.id, race.progress.moves.join(" "));
      return undefined;
    }
    // A save that cannot be changed must not be asked about for ever.
    this.#delivered.set(save.id, save.moves);
    return undefined;
  }

  /** A game that begins with its race has nothing on the server to ask about. */
  noteFresh(id: string): void {
    if (!this.#delivered.has(id)) this.#delivered.set(id, "");
  }

  #nextProgress(): Sending | undefined {
    for (const save of this.#games.openSaves()) {
      const delivered = this.#delivered.get(save.id);
      if (delivered === undefined) return () => this.check(save);
      if (delivered !== save.moves) return () => this.#sendProgress(save);
    }
    return undefined;
  }

  async #sendProgress(save: Save): Promise<Failure | undefined> {
    const gap = new Promise((resolve) => setTimeout(resolve, PROGRESS_GAP_MS));
    const body: RaceProgress = { moves: wordsOf(save.moves), times: save.times };
    const answer = await this.#server.call("POST /races/:id/progress", {
      params: { id: raceOf(save).raceId },
      body,
    });
    if (answer instanceof Failure && !answer.refusal) return answer;
    this.#delivered.set(save.id, save.moves);
    if (answer instanceof Failure && answer.refusal === "race_over") this.#games.leaveRace(save);
    await gap;
    return undefined;
  }

  #nextWin(): Sending | undefined {
    const [win] = this.#unsent.list();
    return win && (() => this.#sendWin(win));
  }

  async #sendWin(win: FinishedGame): Promise<Failure | undefined> {
    const { notices, router } = this.#app;
    // A player's devices share the game's id, and each may win it.
    const id = `${win.id}-${endingOf(win)}`;
    const body: WinSubmission = {
      id,
      rules: RULES_VERSION,
      moves: wordsOf(win.moves),
      times: win.times,
    };
    const params = { id: raceOf(win).raceId };
    const answer = await this.#server.call("POST /races/:id/wins", { params, body });
    if (answer instanceof Failure) {
      if (!answer.refusal) return answer;
      notices.warn(t("race.winRefused", { cause: answer.message }));
    } else if (answer.moves !== win.moveCount) return new Failure(t("server.stranger"));
    else if (this.lastFailure.peek() && router.stack.peek().length === 0) {
      notices.say(t("race.winSent"));
    }
    this.#unsent.remove(win);
    this.#server.askAgain();
    return undefined;
  }
}
