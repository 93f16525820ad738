// A timed attempt is a player's game in a contest, which is a Daily or a race.
import type { Contests } from "../../game/play/contests.ts";
import { type Game, withStopwatch } from "../../game/play/game.ts";
import { stoppedAt } from "../../game/play/stopwatch.ts";
import type { Save } from "../../game/storage/save-format.ts";
import { t } from "../text/catalogue.ts";
import type { App } from "./app.ts";
import { RACE, RANKED_DAILY, type RankedMode } from "./modes.ts";
import type { Server } from "./server.ts";

/** The clocks may differ by this much, which is mostly the time that a message takes. */
const CLOCK_SLACK_MS = 1500;

type Parts = Pick<App, "games" | "dealer" | "notices" | "questions" | "settings" | "platform"> & {
  readonly server: Server;
  readonly contests: Contests;
};

/** Times attempts by the server's clock, puts them on the table, and lets them go on afterwards. */
export class Attempts {
  readonly #app: Parts;

  constructor(app: Parts) {
    this.#app = app;
  }

  /** The games that are still ranked, won or not, the last played first. */
  list(mode: RankedMode): Save[] {
    return this.#app.games.list().filter((save) => save.mode === mode.id);
  }

  /** The attempt whose clock is running, if the player has not won it yet. */
  unfinished(mode: RankedMode): Save | undefined {
    const { contests, server } = this.#app;
    const isOpen = ({ origin }: Save): boolean =>
      server.now() < (contests.get(origin)?.endsAt ?? 0);
    const last = this.list(mode).find(isOpen);
    return last?.won ? undefined : last;
  }

  /** The game as an attempt that began at this instant of the server's. */
  timed(game: Game, mode: RankedMode, startedAt: string): Game {
    const stopwatch = { elapsedMs: this.#since(startedAt), since: this.#app.platform.now() };
    return { ...withStopwatch(game, stopwatch), mode: mode.id };
  }

  /** Makes a saved game that attempt, with its moves, unless it is so already and keeps good time. */
  keepTimed(save: Save, mode: RankedMode, startedAt: string): void {
    const { elapsedMs, since } = save.clock;
    const { wall } = this.#app.platform.now();
    const drift = Math.abs(elapsedMs + wall - (since ?? wall) - this.#since(startedAt));
    if (save.mode === mode.id && drift <= CLOCK_SLACK_MS) return;
    this.#app.games.change(save.id, (game) => this.timed(game, mode, startedAt));
  }

  /** Asks first if the player would leave another attempt with its clock running. */
  async mayBegin(mode: RankedMode): Promise<boolean> {
    const { games, questions } = this.#app;
    const other = this.unfinished(mode === RACE ? RANKED_DAILY : RACE);
    // A Daily may have been put aside for hours, but a race is over in minutes.
    if (!other || (mode === RACE && other.id !== games.id.peek())) return true;
    const leaving = other.origin.kind;
    return questions.ask({
      title: t("attempt.leaveTitle", { leaving }),
      text: t("attempt.leaveText", { leaving }),
      yes: mode === RACE ? t("race.join", { state: "new" }) : t("daily.start"),
    });
  }

  /** Puts a contest's saved game on the table. One that was won begins again. It needs no server. */
  show(id: string, wordsFor: (isRanked: boolean) => string): void {
    const { games, dealer, notices, settings } = this.#app;
    dealer.onTable(() => games.open(id) && games.isWon.value && games.restart());
    const isRanked = games.mode.peek()?.isRanked === true;
    const text = wordsFor(isRanked);
    // The dialog hid the first-visit tip, so show it again.
    if (!settings.current.peek().taught) {
      notices.say(`${text} ${t("game.firstVisit")}`, { lasting: true });
    } else if (isRanked) notices.announce(text);
    else notices.say(text);
  }

  /** The game keeps its moves, and goes on with an ordinary clock from the last of them. */
  end({ id }: Save, { afterwards }: RankedMode): void {
    this.#app.games.change(id, (game) => ({
      ...game,
      mode: afterwards.id,
      stopwatch: stoppedAt(game.times.at(-1) ?? 0),
    }));
  }

  #since(startedAt: string): number {
    return Math.max(0, this.#app.server.now() - Date.parse(startedAt));
  }
}
