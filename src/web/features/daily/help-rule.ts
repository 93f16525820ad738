import { computed } from "@preact/signals";
import type { Deal } from "../../../game/origin.ts";
import type { Contest } from "../../../game/play/contests.ts";
import type { HelpRule } from "../../app/contest-guard.ts";
import type { HelpKind } from "../../app/help-gate.ts";
import { dateOf, RANKED_DAILY } from "../../app/modes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { pause } from "../../platform/download.ts";
import { t } from "../../text/catalogue.ts";
import { shortDay } from "../../text/formats.ts";
import type { Days } from "./days.ts";
import type { Reports } from "./reports.ts";

export type DailyHelpNeeds = Needs<
  "server" | "record" | "questions" | "contests" | "games" | "dealer" | "errors"
>;

/** The warning waits no longer than this to hear of a win on another device. */
const ASKING_MS = 2000;

const dayOf = ({ deal }: Contest): string => dateOf(deal) as string;

/** Help on a Daily whose board is not final leaves later wins unranked, so it warns once. */
export class DailyHelpRule implements HelpRule {
  readonly endsEarly = false;
  readonly #app: DailyHelpNeeds;
  readonly #days: Days;
  readonly #reports: Reports;

  constructor(app: DailyHelpNeeds, days: Days, reports: Reports) {
    this.#app = app;
    this.#days = days;
    this.#reports = reports;
  }

  isFree(contest: Contest): boolean {
    const note = this.#days.notes.get(dayOf(contest));
    return note?.startedAt ? note.helped : contest.helped;
  }

  refresh(): Promise<unknown> {
    return this.#days.askToday();
  }

  async ask(contest: Contest, kind: HelpKind, deal: Deal): Promise<boolean> {
    const stake = await this.#stakeIn(contest);
    const day = shortDay(dayOf(contest));
    const sameCards = dateOf(deal) ? "" : t("dailyHelp.sameCards", { day });
    return this.#app.questions.ask({
      title: t("dailyHelp.title", { kind }),
      text: `${sameCards} ${t("dailyHelp.cost", { stake, day })}`.trim(),
      yes: t("dailyHelp.yes", { kind }),
      no: t(stake === "nothing" ? "dailyHelp.notNow" : "dailyHelp.stayRanked"),
    });
  }

  admit(contest: Contest): boolean {
    const note = this.#days.notes.get(dayOf(contest));
    // Another tab may have been first, and its notice keeps its place.
    if (note && !note.helped) {
      const noticeAfter = note.startedAt ? this.#reports.winIds() : null;
      this.#days.notes.set({ ...note, helped: true, noticeAfter });
    }
    this.#app.contests.set({ ...contest, helped: true });
    return true;
  }

  /** Help that this browser has shown to anyone counts against all who play on here, if they agree. */
  async acceptsSeenHelp(date: string): Promise<boolean> {
    return this.#app.questions.ask({
      title: t("dailyHelp.seenTitle"),
      text: t("dailyHelp.seenText", { day: shortDay(date) }),
      yes: t("dailyHelp.playUnranked"),
      no: t("dailyHelp.notNow"),
    });
  }

  /** Asks that of whoever comes back to an attempt, by any way, after someone else's help. */
  watchTable(): void {
    const { games, contests, dealer, errors } = this.#app;
    const spoiltDay = computed(() => {
      const isPlaying = games.mode.value === RANKED_DAILY && !games.isWon.value;
      const game = isPlaying ? games.current.value : undefined;
      const contest = game && contests.get(game.origin);
      return contest?.helped && !this.isFree(contest) ? dayOf(contest) : undefined;
    });
    spoiltDay.subscribe((date) => {
      if (!date) return;
      errors.inBackground(async () => {
        const isAccepted = await this.acceptsSeenHelp(date);
        const contest = contests.get({ kind: "daily", date });
        if (!contest || spoiltDay.peek() !== date) return;
        if (isAccepted) this.admit(contest);
        else await dealer.backToOwnGame();
      });
    });
  }

  async #stakeIn(contest: Contest): Promise<"nothing" | "later" | "all"> {
    const { record, server } = this.#app;
    const date = dayOf(contest);
    if (!this.#days.notes.get(date)?.startedAt) return "nothing";
    if ((await record.winsOn(contest.deal, 1)).length > 0) return "later";
    const asking = server.call("GET /daily/:date", { params: { date } });
    const day = await Promise.race([asking, pause(ASKING_MS)]);
    return day && !(day instanceof Failure) && day.you?.best ? "later" : "all";
  }
}
