import { computed } from "@preact/signals";
import { endingOf } from "../../../game/record/finished.ts";
import type { Save } from "../../../game/storage/save-format.ts";
import { MAX_RACE_MINUTES } from "../../../protocol/limits.ts";
import type { RaceProgress, RaceSchedule } from "../../../protocol/races.ts";
import { RACE, raceOf } from "../../app/modes.ts";
import { Sender, type Sending } from "../../app/sender.ts";
import type { Server } from "../../app/server.ts";
import type { Needs } from "../../app/services.ts";
import { WinSender, type WinSenderNeeds } from "../../app/win-sender.ts";
import { Failure } from "../../platform/api.ts";
import { pause } from "../../platform/download.ts";
import { t } from "../../text/catalogue.ts";
import type { RaceGames } from "./race-games.ts";

export type RaceReportsNeeds = WinSenderNeeds & Needs<"platform" | "game" | "mode">;

/** However fast the moves come, their requests stay well under a device's limit. */
const PROGRESS_GAP_MS = 200;

/** The first moves of a save. */
const progressOf = ({ moves, times }: Save, count = times.length): RaceProgress => ({
  moves: moves.split(" ").slice(0, count),
  times: times.slice(0, count),
});

/** Sends a race's moves and wins to the server. Both are read from storage, so none can be lost. */
export class RaceReports {
  /** The wins that the server has yet to answer. */
  readonly waiting: WinSender["waiting"];
  readonly lastFailure: WinSender["lastFailure"];
  readonly #app: RaceReportsNeeds;
  readonly #games: RaceGames;
  readonly #server: Server;
  /** A win is timed by its arrival, so it never waits behind progress. */
  readonly #wins: WinSender;
  readonly #progress = new Sender(() => this.#nextProgress());
  /** The moves that the server has of each game, by its id. Null if it has not heard of the game. */
  readonly #delivered = new Map<string, string | null>();
  /** Moves that were made in time in a race that is over, by the race's id. */
  readonly #late = new Map<number, RaceProgress>();

  constructor(app: RaceReportsNeeds, games: RaceGames) {
    const { game, mode, server } = app;
    this.#app = app;
    this.#games = games;
    this.#server = server;
    this.#wins = new WinSender(app, {
      mode: RACE,
      post: (win, body) =>
        server.call("POST /races/:id/wins", {
          params: { id: raceOf(win).raceId },
          // A player's devices share the game's id, and each may win it.
          body: { ...body, id: `${win.id}-${endingOf(win)}` },
        }),
      onRefusal: (_, { message }) => t("race.winRefused", { cause: message }),
      wordsFor: () => t("race.winSent"),
    });
    this.waiting = this.#wins.waiting;
    this.lastFailure = this.#wins.lastFailure;
    computed(() => mode.value === RACE && game.value?.steps).subscribe((steps) => {
      // After a failure the next try is set, and carries the newest moves.
      if (steps && !this.#progress.lastFailure.peek()) void this.#progress.send();
    });
    app.isAwake.subscribe((isAwake) => {
      if (!isAwake) return;
      this.#delivered.clear();
      void this.#progress.send();
    });
  }

  /** Resolves when everything is answered, or a try has failed and the next is set. */
  async send(): Promise<void> {
    await Promise.all([this.#wins.send(), this.#progress.send()]);
  }

  /** A game that begins with its race has nothing on the server to ask about. */
  noteFresh(id: string): void {
    if (!this.#delivered.has(id)) this.#delivered.set(id, null);
  }

  /** The save's race is over. What was played in time is still sent. */
  finish(save: Save, { id, startsAt, endsAt }: RaceSchedule): void {
    const length = Date.parse(endsAt) - Date.parse(startsAt);
    const count = save.times.filter((time) => time <= length).length;
    if (count > 0 && this.#delivered.get(save.id) !== save.moves) {
      this.#late.set(id, progressOf(save, count));
    }
    this.leave(save);
    void this.#progress.send();
  }

  /** Ends the attempt, because its race is over or for this failure. */
  leave(save: Save, failure?: Failure): void {
    this.#games.leaveRace(save, failure);
    // A save that cannot be changed must not be asked about for ever.
    const isStuck = this.#games.openSaves().some(({ id }) => id === save.id);
    if (isStuck) this.#delivered.set(save.id, save.moves);
    else this.#delivered.delete(save.id);
  }

  /** Asks how a saved game's race stands, and brings the game into line. */
  async #check({ id, ...asked }: Save): Promise<Failure | undefined> {
    const race = await this.#server.call("GET /races/:id", {
      params: { id: raceOf(asked).raceId },
    });
    const save = this.#games.openSaves().find((open) => open.id === id);
    if (!save) return undefined;
    if (race instanceof Failure) {
      const { elapsedMs, since } = save.clock;
      const age = elapsedMs + (since === null ? 0 : this.#app.platform.now().wall - since);
      if (!race.refusal && age < MAX_RACE_MINUTES * 60_000) return race;
      this.leave(save, race);
      return undefined;
    }
    this.#server.setClock(race.now);
    this.#games.noteRace(race);
    this.#delivered.set(id, race.progress.moves.join(" ") || null);
    if (!this.#games.saveOf(race)) this.leave(save);
    else if (race.phase === "over") this.finish(save, race);
    else this.#games.catchUp(race, race.progress);
    return undefined;
  }

  #nextProgress(): Sending | undefined {
    for (const [id, body] of this.#late) return () => this.#sendLate(id, body);
    for (const save of this.#games.openSaves()) {
      const delivered = this.#delivered.get(save.id);
      if (delivered === undefined) return () => this.#check(save);
      // An empty list comes first. It tells the server to wait for this racer.
      if (delivered === null) return () => this.#sendProgress(save, progressOf(save, 0));
      if (delivered !== save.moves) return () => this.#sendProgress(save, progressOf(save));
    }
    return undefined;
  }

  async #sendProgress(save: Save, body: RaceProgress): Promise<Failure | undefined> {
    const gap = pause(PROGRESS_GAP_MS);
    const params = { id: raceOf(save).raceId };
    const answer = await this.#server.call("POST /races/:id/progress", { params, body });
    if (answer instanceof Failure && !answer.refusal) return answer;
    const isOver = answer instanceof Failure ? answer.refusal === "race_over" : answer.late;
    if (isOver || !this.#delivered.has(save.id)) this.#delivered.delete(save.id);
    else this.#delivered.set(save.id, body.moves.join(" "));
    await gap;
    return undefined;
  }

  async #sendLate(id: number, body: RaceProgress): Promise<Failure | undefined> {
    const failure = await this.#server.send("POST /races/:id/progress", { params: { id }, body });
    if (failure && !failure.refusal) return failure;
    this.#late.delete(id);
    return undefined;
  }
}
