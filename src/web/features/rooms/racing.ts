import { batch, computed } from "@preact/signals";
import type { Race } from "../../../protocol/races.ts";
import { raceOf } from "../../app/modes.ts";
import { COUNTDOWN, NEW_RACE, PROJECTOR, STANDINGS } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import type { RoomFeed } from "./feed.ts";
import type { RaceGames } from "./race-games.ts";
import type { RaceReports } from "./reports.ts";
import { hasFinished } from "./standings.ts";

type Parts = Needs<"router" | "server">;

/** Takes the player through a race as the room's feed tells of it: countdown, deal and results. */
export class Racing {
  readonly #feed: RoomFeed;
  readonly #games: RaceGames;
  readonly #reports: RaceReports;
  readonly #app: Parts;
  /** A countdown opens once, so that whoever closes it stays out of the race. */
  #countedDown: number | undefined;

  constructor(app: Parts, feed: RoomFeed, games: RaceGames, reports: RaceReports) {
    this.#app = app;
    this.#feed = feed;
    this.#reports = reports;
    this.#games = games;
  }

  start(): void {
    const [app, feed] = [this.#app, this.#feed];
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
        if (raceOf(save).roomId === feed.roomId.peek()) this.#games.leaveRace(save, failure);
      }
    });
    computed(() => this.#isSettled() && feed.connections.value).subscribe((isSettled) => {
      if (isSettled)
        void app.server.send("POST /races/:id/end", {
          params: { id: (feed.race.peek() as Race).id },
        });
    });
  }

  #isProjecting(): boolean {
    return this.#app.router.stack.value.some(({ route }) => route === PROJECTOR.name);
  }

  /** This is the host's page, and nothing can change the places. A projector does not race. */
  #isSettled(): boolean {
    const [room, race] = [this.#feed.room.value, this.#feed.race.value];
    if (race?.phase !== "running" || race.order !== "time" || !room) return false;
    const isWatching = (player: number, moves: number): boolean =>
      player === room.you && moves === 0 && this.#isProjecting();
    const racers = race.standings.filter(({ player, moves }) => !isWatching(player, moves));
    return room.host === room.you && racers.length > 0 && racers.every(hasFinished);
  }

  #follow(race: Race): void {
    const { router } = this.#app;
    const isWaiting = this.#app.router.isOnTop(COUNTDOWN);
    batch(() => {
      if (race.phase === "countdown" && this.#countedDown !== race.id) {
        this.#countedDown = race.id;
        if (this.#app.router.isOnTop(NEW_RACE)) router.close();
        if (!this.#isProjecting()) router.open(COUNTDOWN.at({ roomId: race.room }));
      } else if (race.phase === "over" && isWaiting) {
        router.close();
        router.open(STANDINGS.at({ roomId: race.room, raceId: race.id }));
      }
      for (const save of this.#games.openSaves()) {
        const { roomId, raceId } = raceOf(save);
        const isOver = raceId < race.id || (raceId === race.id && race.phase === "over");
        if (roomId === race.room && isOver) this.#games.leaveRace(save);
      }
    });
    if (race.phase !== "running") return;
    if (isWaiting) this.#dealIn(race);
    else this.#games.catchUp(race);
  }

  #dealIn(race: Race): void {
    const you = this.#feed.room.peek()?.you;
    const hasMoved = race.standings.some(({ player, moves }) => player === you && moves > 0);
    this.#games.enter(race);
    if (!hasMoved) this.#reports.noteFresh(this.#games.saveOf(race)?.id as string);
  }
}
