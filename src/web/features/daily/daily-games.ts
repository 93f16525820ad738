import { finalAt, isDay } from "../../../game/daily/dates.ts";
import { dailyDeal } from "../../../game/daily/notes.ts";
import { newGame } from "../../../game/play/game.ts";
import type { DayBoard, DaySummary } from "../../../protocol/daily.ts";
import { InputError, shorten } from "../../../rules/input.ts";
import { RANKED_DAILY, UNRANKED_DAILY } from "../../app/modes.ts";
import { DAILY } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { dayWithYear, localTime, shortDay } from "../../text/formats.ts";
import type { Days } from "./days.ts";
import type { DailyHelpRule } from "./help-rule.ts";
import type { Reminder } from "./reminder.ts";

/** The server's word on a player's day. `startedAt` is null for one that is played unranked. */
interface Entry extends DayBoard {
  readonly startedAt: string | null;
  readonly assisted?: boolean | undefined;
  /** The player has agreed that help which this browser showed before their Start counts. */
  readonly acceptsSeenHelp?: boolean;
}

export type DailyGamesNeeds = Needs<
  "games" | "attempts" | "contests" | "notices" | "router" | "server" | "gameId"
>;

/** Puts a day's game on the table. */
export class DailyGames {
  readonly #app: DailyGamesNeeds;
  readonly #days: Days;
  readonly #reminder: Reminder;
  readonly #helpRule: DailyHelpRule;

  constructor(app: DailyGamesNeeds, days: Days, reminder: Reminder, helpRule: DailyHelpRule) {
    this.#app = app;
    this.#days = days;
    this.#reminder = reminder;
    this.#helpRule = helpRule;
  }

  #note(entry: Entry): void {
    const { date, board, startedAt, assisted = false, acceptsSeenHelp = false } = entry;
    const { notes } = this.#days;
    if (this.#app.server.now() >= finalAt(date)) return;
    const old = notes.get(date);
    const known = old?.startedAt === startedAt ? old : undefined;
    const noticeAfter = known?.noticeAfter ?? (acceptsSeenHelp && !assisted ? [] : null);
    const helped = known?.helped || assisted || acceptsSeenHelp;
    notes.set({ date, board, startedAt, helped, noticeAfter });
    this.#days.noteSeen(entry);
  }

  /** Saves a day's game with the right mode and clock, keeping any moves, and gives its id. */
  #prepare(entry: Entry): string {
    const { games, attempts } = this.#app;
    const { date, startedAt } = entry;
    this.#note(entry);
    if (startedAt) this.#reminder.noteStarted(date);
    const saved = this.#days.saveOf(date);
    if (!saved) {
      const hinted = entry.assisted === true || entry.acceptsSeenHelp === true;
      const game = { ...newGame(dailyDeal(entry), UNRANKED_DAILY), hinted };
      games.setAside(startedAt ? attempts.timed(game, RANKED_DAILY, startedAt) : game);
      return game.id;
    }
    if (startedAt) attempts.keepTimed(saved, RANKED_DAILY, startedAt);
    else this.#days.unrank((day) => day === date);
    return saved.id;
  }

  showDay(id: string, date: string): void {
    this.#app.attempts.show(id, (isRanked) =>
      t(isRanked ? "daily.clockRunning" : "daily.playedUnranked", { day: shortDay(date) }),
    );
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
    const { attempts, contests, server } = this.#app;
    if (signal?.aborted || !(await attempts.mayBegin(RANKED_DAILY))) return undefined;
    const isSpoilt = contests.get({ kind: "daily", date: today.date })?.helped === true;
    if (isSpoilt && !(await this.#helpRule.acceptsSeenHelp(today.date))) return undefined;
    const attempt = await server.call("POST /daily/attempt");
    if (attempt instanceof Failure) return attempt;
    const acceptsSeenHelp = isSpoilt && attempt.date === today.date;
    return this.#open({ ...attempt, acceptsSeenHelp }, signal);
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
        t("daily.notBegun", { date: dayWithYear(date), isNext, time: localTime(Date.parse(date)) }),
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
