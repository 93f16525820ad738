import { shareCards } from "../../../game/coach/same-cards.ts";
import type { Deal } from "../../../game/origin.ts";
import type { Save } from "../../../game/storage/save-format.ts";
import type { HelpGuard, HelpKind } from "../../app/help-gate.ts";
import type { Notices } from "../../app/notices.ts";
import { t } from "../../text/catalogue.ts";
import type { RaceGames } from "./race-games.ts";
import type { RaceReports } from "./reports.ts";

/** Withholds all help on a race's cards until it is over, whichever game they turn up in. */
export class RaceGuard implements HelpGuard {
  readonly #notices: Notices;
  readonly #games: RaceGames;
  readonly #reports: RaceReports;

  constructor(notices: Notices, games: RaceGames, reports: RaceReports) {
    this.#notices = notices;
    this.#games = games;
    this.#reports = reports;
  }

  wouldWarn(deal: Deal): boolean {
    return this.#savesOn(deal).length > 0;
  }

  /** The race may have ended while it was out of view, so the server is asked. */
  async keepsMovesSecret(deal: Deal): Promise<boolean> {
    await Promise.all(this.#savesOn(deal).map((save) => this.#reports.check(save)));
    return this.wouldWarn(deal);
  }

  async allow(_: HelpKind, deal: Deal): Promise<boolean> {
    if (!(await this.keepsMovesSecret(deal))) return true;
    this.#notices.say(t("race.noHelp"));
    return false;
  }

  noteGiven(): void {}

  #savesOn(deal: Deal): Save[] {
    return this.#games.openSaves().filter((save) => shareCards(deal, save));
  }
}
