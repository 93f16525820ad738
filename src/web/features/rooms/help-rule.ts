import { computed } from "@preact/signals";
import type { Contest } from "../../../game/play/contests.ts";
import type { HelpRule } from "../../app/contest-guard.ts";
import { raceOf } from "../../app/modes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import type { RaceGames } from "./race-games.ts";

export type RaceHelpNeeds = Needs<
  "server" | "contests" | "notices" | "games" | "dealer" | "errors"
>;

/** There is no help on a race's cards until it is over, in the race or out of it. */
export class RaceHelpRule implements HelpRule {
  readonly endsEarly = true;
  readonly #app: RaceHelpNeeds;
  readonly #games: RaceGames;

  constructor(app: RaceHelpNeeds, games: RaceGames) {
    this.#app = app;
    this.#games = games;
  }

  isFree(): boolean {
    return false;
  }

  /** Someone who has left the room cannot ask about its race, and waits for the time limit. */
  async refresh({ deal, endsAt }: Contest): Promise<void> {
    const { server, contests } = this.#app;
    const race = await server.call("GET /races/:id", { params: { id: raceOf(deal).raceId } });
    if (!(race instanceof Failure)) return this.#games.noteRace(race);
    if (race.refusal) await server.askToday();
    if (race.refusal === "unknown_race" || server.now() >= endsAt) contests.forget(deal.origin);
  }

  async ask(): Promise<boolean> {
    return this.admit();
  }

  admit(): boolean {
    this.#app.notices.say(t("race.noHelp"));
    return false;
  }

  /** The analysis board may have been open before the race, and a puzzle can be made of any deal. */
  watchTable(): void {
    const { games, contests, dealer, notices, errors } = this.#app;
    const raceOnTable = (): Contest | undefined => {
      const game = games.mode.value?.hasOwnControls && games.current.value;
      return (game ? contests.on(game) : []).find(({ deal }) => deal.origin.kind === "race");
    };
    computed(() => raceOnTable()?.endsAt).subscribe(() => {
      const contest = raceOnTable();
      if (!contest) return;
      errors.inBackground(async () => {
        await this.refresh(contest);
        if (raceOnTable()) dealer.onTable(() => notices.warn(t("race.noHelp")));
      });
    });
  }
}
