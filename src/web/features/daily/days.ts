import { finalAt } from "../../../game/daily/dates.ts";
import { DayNotes, dailyContest } from "../../../game/daily/notes.ts";
import type { Save } from "../../../game/storage/save-format.ts";
import type { Today } from "../../../protocol/daily.ts";
import { dateOf, RANKED_DAILY, UNRANKED_DAILY } from "../../app/modes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";

type Parts = Needs<"games" | "store" | "server" | "attempts" | "contests">;

/** What this browser holds of each day: its note, and its saved game. */
export class Days {
  readonly notes: DayNotes;
  readonly #app: Parts;

  constructor(app: Parts) {
    this.#app = app;
    this.notes = new DayNotes(app.store);
    // Earlier releases kept only the notes.
    for (const note of this.notes.list()) this.noteSeen(note, note.helped);
  }

  /** From now on the day's cards are guarded, whoever plays in this browser. */
  noteSeen(day: { date: string; board: string }, helped = false): void {
    const { contests } = this.#app;
    const contest = dailyContest(day, helped);
    if (!contests.get(contest.deal.origin)) contests.set(contest);
  }

  /** The last played first. */
  saves(): Save[] {
    return this.#app.games
      .list()
      .filter(({ mode }) => mode === RANKED_DAILY.id || mode === UNRANKED_DAILY.id);
  }

  saveOf(date: string): Save | undefined {
    return this.saves().find((save) => dateOf(save) === date);
  }

  ranked(): Save[] {
    return this.#app.attempts.list(RANKED_DAILY);
  }

  /** Only the server's word makes a board final, so a wrong device clock never costs a ranking. */
  async askToday(): Promise<Today | Failure> {
    const today = await this.#app.server.askToday();
    if (today instanceof Failure) return today;
    const now = Date.parse(today.now);
    this.notes.forgetFinal(now);
    this.#app.contests.forgetEnded(now);
    this.unrank((date) => now >= finalAt(date));
    return today;
  }

  unrank(isOver: (date: string) => boolean): void {
    for (const save of this.ranked()) {
      if (isOver(dateOf(save) as string)) this.#app.attempts.end(save, RANKED_DAILY);
    }
  }

  /** This browser has become another player, or none. Any help that it has seen is remembered. */
  forgetAttempts(): void {
    for (const { date } of this.notes.list()) {
      this.notes.update(date, { startedAt: null, noticeAfter: null });
    }
    this.unrank(() => true);
  }
}
