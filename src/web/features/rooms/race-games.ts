import { batch } from "@preact/signals";
import type { Deal } from "../../../game/origin.ts";
import { hasWon, newGame, withLine } from "../../../game/play/game.ts";
import type { Save } from "../../../game/storage/save-format.ts";
import type { Race, RaceLine } from "../../../protocol/races.ts";
import { parseMoves } from "../../../rules/notation.ts";
import { makeRules } from "../../../rules/variants.ts";
import { RACE, raceOf } from "../../app/modes.ts";
import { STANDINGS } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";

/** The race must be past its countdown. */
export const dealOfRace = (race: Race): Deal => ({
  origin: {
    kind: "race",
    room: race.room,
    race: race.id,
    round: race.round,
    board: race.board as string,
  },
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
  "games" | "attempts" | "contests" | "notices" | "router" | "server" | "gameId" | "mode"
>;

/** A race's games on this device. */
export class RaceGames {
  readonly #app: RaceGamesNeeds;

  constructor(app: RaceGamesNeeds) {
    this.#app = app;
  }

  /** Guards a running race's cards, whether the player is in it or not, and frees them at its end. */
  noteRace(race: Race): void {
    const { contests } = this.#app;
    for (const { deal } of contests.list()) {
      const { roomId, raceId } = raceOf(deal);
      const isOver = raceId < race.id || (raceId === race.id && race.phase === "over");
      if (roomId === race.room && isOver) contests.forget(deal.origin);
    }
    if (race.phase !== "running") return;
    const [endsAt, ranksMoves] = [Date.parse(race.endsAt), race.order === "moves"];
    contests.set({ deal: dealOfRace(race), endsAt, helped: false, ranksMoves });
  }

  /** The games of the races that are not known to be over, won or not. */
  openSaves(): Save[] {
    return this.#app.attempts.list(RACE);
  }

  /** A race in which the player has more to gain, and is not playing now. It reads signals. */
  leftRunning(): Save | undefined {
    const { contests, gameId } = this.#app;
    const [onTable, [last]] = [gameId.value, this.openSaves()];
    const contest = last && contests.get(last.origin);
    return (last?.won ? contest?.ranksMoves : last?.id !== onTable) ? last : undefined;
  }

  goBack(): void {
    const save = this.leftRunning();
    if (save) this.#show(save.id, this.#app.contests.get(save.origin)?.ranksMoves === true);
  }

  /** The board is compared too, since a server that starts afresh uses its numbers again. */
  saveOf({ id, board }: Race): Save | undefined {
    return this.#app.games
      .list()
      .find(({ origin }) => origin.kind === "race" && origin.race === id && origin.board === board);
  }

  /** Sets a running race's game by the server's clock, and by any later moves from another device. */
  catchUp(race: Race, progress?: RaceLine): void {
    const { games, attempts } = this.#app;
    const save = this.saveOf(race);
    if (save?.mode !== RACE.id || save.won) return;
    if (progress && save.id === firstGameId(race) && isAhead(progress, save)) {
      games.change(save.id, (game) => {
        const played = withLine(game, parseMoves(progress.moves.join(" ")), progress.times);
        const taken = { ...played, undone: [], begun: true, beforeRestart: undefined };
        return hasWon(taken) ? game : attempts.timed(taken, RACE, race.startsAt);
      });
    } else attempts.keepTimed(save, RACE, race.startsAt);
  }

  /** Puts a running race on the table, with any moves from before. The player's own game waits. */
  enter(race: Race, progress?: RaceLine): void {
    const { games, attempts } = this.#app;
    const save = this.saveOf(race);
    const id = save?.id ?? firstGameId(race);
    this.noteRace(race);
    if (save) attempts.keepTimed(save, RACE, race.startsAt);
    else
      games.setAside(
        attempts.timed({ ...newGame(dealOfRace(race), RACE), id }, RACE, race.startsAt),
      );
    this.catchUp(race, progress);
    this.#show(id, race.order === "moves");
  }

  /** Enters late, or again. Without the server, a game that is saved here will do. */
  async join(race: Race, signal?: AbortSignal): Promise<Failure | undefined> {
    const { server, attempts } = this.#app;
    if (this.saveOf(race)?.mode === RACE.id) return void this.enter(race);
    if (!(await attempts.mayBegin(RACE))) return undefined;
    const latest = await server.call("GET /races/:id", { params: { id: race.id } });
    if (latest instanceof Failure) return latest;
    if (latest.phase === "over") return new Failure(t("server.refusal", { code: "race_over" }));
    server.setClock(latest.now);
    if (!signal?.aborted) this.enter(latest, latest.progress);
    return undefined;
  }

  /** The save's race is over. If it is on the table, the player sees the results, or why not. */
  leaveRace(save: Save, failure?: Failure): void {
    const { attempts, router, notices } = this.#app;
    const isInView = this.#app.gameId.peek() === save.id && this.#app.mode.peek() === RACE;
    const isShown = router.stack.peek().some(({ params }) => "roomId" in params);
    batch(() => {
      attempts.end(save, RACE);
      if (isInView && !isShown && !failure) router.open(STANDINGS.at(raceOf(save)));
    });
    if (isInView && failure) notices.warn(t("race.cutShort", { cause: failure.message }));
  }

  #show(id: string, ranksMoves: boolean): void {
    this.#app.attempts.show(id, () => t("race.go", { order: ranksMoves ? "moves" : "time" }));
  }
}
