import { batch, computed } from "@preact/signals";
import type { Race } from "../../../protocol/races.ts";
import { raceOf } from "../../app/modes.ts";
import { COUNTDOWN, NEW_RACE, PROJECTOR, STANDINGS } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import type { RoomFeed } from "./feed.ts";
import type { RaceGames } from "./race-games.ts";
import type { RaceReports } from "./reports.ts";

type Parts = Needs<"router" | "notices">;

/** Takes the player through a race as the room's feed tells of it: countdown, deal and results. */
export class Racing {
  readonly #feed: RoomFeed;
  readonly #games: RaceGames;
  readonly #reports: RaceReports;
  readonly #app: Parts;
  /** The player hears of each race once, so that whoever closes its countdown stays out. */
  #announced: number | undefined;

  constructor(app: Parts, feed: RoomFeed, games: RaceGames, reports: RaceReports) {
    this.#app = app;
    this.#feed = feed;
    this.#reports = reports;
    this.#games = games;
  }

  start(): void {
    const feed = this.#feed;
    const stage = computed(() => {
      const race = feed.race.value;
      return (
        race &&
        [race.id, race.phase, this.#app.router.isOnTop(COUNTDOWN), feed.connections.value].join()
      );
    });
    stage.subscribe(() => {
      const race = feed.race.peek();
      if (race) this.#follow(race);
    });
    feed.connections.subscribe((count) => count > 0 && void this.#reports.send());
    feed.failure.subscribe((failure) => {
      if (!failure?.refusal) return;
      for (const save of this.#games.openSaves()) {
        if (raceOf(save).roomId === feed.roomId.peek()) this.#reports.leave(save, failure);
      }
    });
  }

  #isProjecting(): boolean {
    return this.#app.router.stack.value.some(({ route }) => route === PROJECTOR.name);
  }

  #follow(race: Race): void {
    const { router } = this.#app;
    const isWaiting = router.isOnTop(COUNTDOWN);
    const isNews = this.#announced !== race.id;
    this.#announced = race.id;
    batch(() => {
      this.#games.noteRace(race);
      if (race.phase === "countdown" && isNews) {
        if (router.isOnTop(NEW_RACE)) router.close();
        if (!this.#isProjecting()) router.open(COUNTDOWN.at({ roomId: race.room }));
      } else if (race.phase === "over" && isWaiting) {
        router.close();
        router.open(STANDINGS.at({ roomId: race.room, raceId: race.id }));
      }
      this.#finishOld(race);
    });
    if (race.phase !== "running") return;
    if (isWaiting) this.#dealIn(race);
    else if (this.#games.saveOf(race)) this.#games.catchUp(race);
    else if (isNews && router.stack.peek().length === 0) this.#invite(race);
  }

  /** Ends the attempts in the room's races that are over, now that this is its newest. */
  #finishOld(newest: Race): void {
    for (const save of this.#games.openSaves()) {
      const { roomId, raceId } = raceOf(save);
      const isOver = raceId < newest.id || (raceId === newest.id && newest.phase === "over");
      if (roomId !== newest.room || !isOver) continue;
      const schedule = this.#feed.room.peek()?.races.find(({ id }) => id === raceId);
      if (schedule) this.#reports.finish(save, schedule);
      else this.#reports.leave(save);
    }
  }

  /** For someone who comes back to the last race's game, and has missed the countdown. */
  #invite({ id, room }: Race): void {
    const { notices, router } = this.#app;
    const run = (): void => router.open(STANDINGS.at({ roomId: room, raceId: id }));
    notices.say(t("room.raceTitle", { phase: "running" }), {
      lasting: true,
      actions: [{ label: t("race.standings"), run }],
    });
  }

  #dealIn(race: Race): void {
    const you = this.#feed.room.peek()?.you;
    const hasMoved = race.standings.some(({ player, moves }) => player === you && moves > 0);
    this.#games.enter(race);
    if (!hasMoved) this.#reports.noteFresh(this.#games.saveOf(race)?.id as string);
  }
}
