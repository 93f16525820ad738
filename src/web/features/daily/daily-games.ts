import { finalAt, isDay } from "../../../game/daily/dates.ts";
import { dailyDeal } from "../../../game/daily/notes.ts";
import { type Game, newGame, withStopwatch } from "../../../game/play/game.ts";
import type { DayBoard, DaySummary } from "../../../protocol/daily.ts";
import { InputError, shorten } from "../../../rules/input.ts";
import { RANKED_DAILY, UNRANKED_DAILY } from "../../app/modes.ts";
import { DAILY } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { localTime, shortDay } from "../../text/formats.ts";
import type { Days } from "./days.ts";
import type { Reminder } from "./reminder.ts";

/** The server's word on a player's day. `startedAt` is null for one that is played unranked. */
interface Entry extends DayBoard {
  readonly startedAt: string | null;
  readonly assisted?: boolean | undefined;
}

export type DailyGamesNeeds = Needs<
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

/** Puts a day's game on the table. */
export class DailyGames {
  readonly #app: DailyGamesNeeds;
  readonly #days: Days;
  readonly #reminder: Reminder;

  constructor(app: DailyGamesNeeds, days: Days, reminder: Reminder) {
    this.#app = app;
    this.#days = days;
    this.#reminder = reminder;
  }

  #note({ date, board, startedAt, assisted = false }: Entry): void {
    const { notes } = this.#days;
    const old = notes.get(date);
    if (this.#app.server.now() >= finalAt(date)) return;
    // Help that was seen here as another player, or as none, counts against this attempt too.
    const isUnreported = old?.helped && startedAt !== null && !assisted;
    const noticeAfter = old?.startedAt === startedAt ? old.noticeAfter : isUnreported ? [] : null;
    notes.set({ date, board, startedAt, helped: old?.helped || assisted, noticeAfter });
  }

  /** Saves a day's game with the right mode and clock, keeping any moves, and gives its id. */
  #prepare(entry: Entry): string {
    const { date, startedAt } = entry;
    const days = this.#days;
    const isSameAttempt = days.notes.get(date)?.startedAt === startedAt;
    this.#note(entry);
    if (startedAt) this.#reminder.noteStarted(date);
    const timed = (game: Game): Game => {
      if (!startedAt) return game;
      const elapsedMs = Math.max(0, this.#app.server.now() - Date.parse(startedAt));
      return {
        ...withStopwatch(game, { elapsedMs, since: this.#app.platform.now() }),
        mode: RANKED_DAILY.id,
      };
    };
    const saved = days.saveOf(date);
    if (!saved) {
      const game = timed({
        ...newGame(dailyDeal(entry), UNRANKED_DAILY),
        hinted: entry.assisted === true,
      });
      this.#app.games.setAside(game);
      return game.id;
    }
    if (!startedAt) days.unrank((day) => day === date);
    else if (!isSameAttempt || saved.mode !== RANKED_DAILY.id)
      this.#app.games.change(saved.id, timed);
    return saved.id;
  }

  /** Puts a saved day on the table. One that was won begins again. It needs no server. */
  showDay(id: string, date: string): void {
    const { games, dealer, notices, settings } = this.#app;
    dealer.onTable(() => games.open(id) && this.#app.isWon.value && games.restart());
    const isRanked = this.#app.mode.peek() === RANKED_DAILY;
    const text = t(isRanked ? "daily.clockRunning" : "daily.playedUnranked", {
      day: shortDay(date),
    });
    // The dialog hid the first-visit tip, so show it again.
    if (!settings.current.peek().taught) {
      notices.say(`${text} ${t("game.firstVisit")}`, { lasting: true });
    } else if (isRanked) notices.announce(text);
    else notices.say(text);
  }

  /** An answer that comes after the player has gone back to their game must not take the table. */
  #open(entry: Entry, signal?: AbortSignal): undefined {
    const id = this.#prepare(entry);
    const show = (): void => this.showDay(id, entry.date);
    if (!signal?.aborted) show();
    else if (entry.startedAt) {
      const text = t("daily.clockRunning", { day: shortDay(entry.date) });
      this.#app.notices.warn(text, { label: t("daily.goToIt"), run: show });
    }
  }

  /** Starts the clock on whichever day the server has by now. */
  async startToday(signal?: AbortSignal): Promise<Failure | undefined> {
    const today = await this.#days.askToday();
    if (today instanceof Failure) return today;
    if (signal?.aborted) return undefined;
    const attempt = await this.#app.server.call("POST /daily/attempt");
    return attempt instanceof Failure ? attempt : this.#open(attempt, signal);
  }

  /** Plays a day that the player has started, on any device, or one that is over. */
  async playDay(
    { date, final, you }: DaySummary,
    signal?: AbortSignal,
  ): Promise<Failure | undefined> {
    const board = await this.#app.server.call("GET /daily/:date/board", { params: { date } });
    if (board instanceof Failure) {
      const saved = this.#days.saveOf(date);
      if (saved && !signal?.aborted) this.showDay(saved.id, date);
      return saved ? undefined : board;
    }
    const startedAt = you && !final ? you.startedAt : null;
    return this.#open({ ...board, startedAt, assisted: you?.assisted }, signal);
  }

  /** Today's link shows Start first. A past day's, or an unfinished game's, goes to the table. */
  async followLink(query: URLSearchParams): Promise<boolean> {
    const date = query.get("daily") ?? "";
    if (!isDay(date)) throw new InputError(t("daily.notADate", { word: shorten(date) }));
    const days = this.#days;
    const today = await days.askToday();
    const saved = days.saveOf(date);
    if (saved && saved.id === this.#app.gameId.peek()) return true;
    if (saved?.mode === RANKED_DAILY.id && !saved.won) {
      this.showDay(saved.id, date);
      return true;
    }

    if (!(today instanceof Failure) && date > today.date) {
      const isNext = Date.parse(date) === Date.parse(today.endsAt);
      throw new InputError(
        t("daily.notBegun", { date, isNext, time: localTime(Date.parse(date)) }),
      );
    }
    if (!(today instanceof Failure) && date < today.date) {
      const summary = await this.#app.server.call("GET /daily/:date", { params: { date } });
      const failure = summary instanceof Failure ? summary : await this.playDay(summary);
      if (failure?.refusal) throw new InputError(failure.message);
      if (!failure) return true;
    }
    this.#app.router.open(DAILY.at({ date }));
    return false;
  }
}
