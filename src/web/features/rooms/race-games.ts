import { batch } from "@preact/signals";
import type { Deal } from "../../../game/origin.ts";
import { type Game, hasWon, newGame, withLine, withStopwatch } from "../../../game/play/game.ts";
import { stopped } from "../../../game/play/stopwatch.ts";
import type { Save } from "../../../game/storage/save-format.ts";
import type { Race, RaceLine } from "../../../protocol/races.ts";
import { parseMoves } from "../../../rules/notation.ts";
import { makeRules } from "../../../rules/variants.ts";
import { AFTER_RACE, RACE, raceOf } from "../../app/modes.ts";
import { STANDINGS } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";

/** The clocks may differ by this much, which is mostly the time that a message takes. */
const CLOCK_SLACK_MS = 1500;

/** The race must be past its countdown. */
export const dealOfRace = (race: Race): Deal => ({
  origin: { kind: "race", room: race.room, race: race.id, board: race.board as string },
  rules: makeRules(race),
});

/** Two tabs that enter at one moment make the same game. Playing again after a win makes another. */
const firstGameId = ({ id, startsAt }: Race): string => `race-${id}-${Date.parse(startsAt)}`;

/** Whether the server's line was played on another device, after all that this one has. */
function isAhead({ moves, times }: RaceLine, save: Save): boolean {
  const known = [
    `${save.moves} ${save.undone}`,
    save.beforeRestart?.moves,
    save.longestLine?.moves,
  ];
  const isKnown = known.some((line) => `${line?.trim()} `.startsWith(`${moves.join(" ")} `));
  return !isKnown && (times.at(-1) ?? 0) > (save.times.at(-1) ?? 0);
}

export type RaceGamesNeeds = Needs<
  | "games"
  | "dealer"
  | "notices"
  | "settings"
  | "router"
  | "platform"
  | "server"
  | "gameId"
  | "mode"
  | "isWon"
>;

/** A race's games. Their saves are all that a device remembers of the races that it is in. */
export class RaceGames {
  readonly #app: RaceGamesNeeds;

  constructor(app: RaceGamesNeeds) {
    this.#app = app;
  }

  /** The games of the races that are not known to be over, won or not. */
  openSaves(): Save[] {
    return this.#app.games.list().filter(({ mode }) => mode === RACE.id);
  }

  /** The board is compared too, since a server that starts afresh uses its numbers again. */
  saveOf({ id, board }: Race): Save | undefined {
    return this.#app.games
      .list()
      .find(({ origin }) => origin.kind === "race" && origin.race === id && origin.board === board);
  }

  /** Sets a running race's game by the server's clock, and by any later moves from another device. */
  catchUp(race: Race, progress?: RaceLine): void {
    const save = this.saveOf(race);
    if (save?.mode !== RACE.id || save.won) return;
    const { elapsedMs, since } = save.clock;
    const { wall } = this.#app.platform.now();
    const drift = Math.abs(elapsedMs + wall - (since ?? wall) - this.#elapsedIn(race));
    if (progress && save.id === firstGameId(race) && isAhead(progress, save)) {
      this.#app.games.change(save.id, (game) => {
        const played = withLine(game, parseMoves(progress.moves.join(" ")), progress.times);
        const taken = { ...played, undone: [], begun: true, beforeRestart: undefined };
        return hasWon(taken) ? game : this.#timed(race, taken);
      });
    } else if (drift > CLOCK_SLACK_MS)
      this.#app.games.change(save.id, (game) => this.#timed(race, game));
  }

  /** Puts a running race on the table. The player's own game waits. */
  enter(race: Race, progress?: RaceLine): void {
    const { games, dealer, notices, settings } = this.#app;
    const id = this.saveOf(race)?.id ?? firstGameId(race);
    dealer.onTable(() => {
      if (!this.saveOf(race))
        games.start(this.#timed(race, { ...newGame(dealOfRace(race), RACE), id }));
      else games.open(id);
      if (this.#app.isWon.value) games.restart();
      else this.catchUp(race, progress);
    });
    const text = t("race.go", { order: race.order });
    // The room hid the first-visit tip, so show it again.
    if (settings.current.peek().taught) notices.announce(text);
    else notices.say(`${text} ${t("game.firstVisit")}`, { lasting: true });
  }

  /** Enters late, or again. Without the server, a game that is saved here will do. */
  async join(race: Race, signal?: AbortSignal): Promise<Failure | undefined> {
    if (this.saveOf(race)?.mode === RACE.id) return void this.enter(race);
    const server = this.#app.server;
    const latest = await server.call("GET /races/:id", { params: { id: race.id } });
    if (latest instanceof Failure) return latest;
    if (latest.phase === "over") return new Failure(t("server.refusal", { code: "race_over" }));
    server.setClock(latest.now);
    if (!signal?.aborted) this.enter(latest, latest.progress);
    return undefined;
  }

  /** The save's race is over. If it is on the table, the player sees the results, or why not. */
  leaveRace(save: Save, failure?: Failure): void {
    const { games, router, notices, platform } = this.#app;
    const isInView = this.#app.gameId.peek() === save.id && this.#app.mode.peek() === RACE;
    const isShown = router.stack.peek().some(({ params }) => "roomId" in params);
    batch(() => {
      games.change(save.id, (game) => ({
        ...game,
        mode: AFTER_RACE.id,
        stopwatch: stopped(game.stopwatch, platform.now()),
      }));
      if (isInView && !isShown && !failure) router.open(STANDINGS.at(raceOf(save)));
    });
    if (isInView && failure) notices.warn(t("race.cutShort", { cause: failure.message }));
  }

  #elapsedIn({ startsAt }: Race): number {
    return Math.max(0, this.#app.server.now() - Date.parse(startsAt));
  }

  #timed(race: Race, game: Game): Game {
    return withStopwatch(game, {
      elapsedMs: this.#elapsedIn(race),
      since: this.#app.platform.now(),
    });
  }
}
