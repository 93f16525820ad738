import { finalAt } from "../../../game/daily/dates.ts";
import { DayNotes } from "../../../game/daily/notes.ts";
import { stoppedAt } from "../../../game/play/stopwatch.ts";
import type { Save } from "../../../game/storage/save-format.ts";
import type { Today } from "../../../protocol/daily.ts";
import { dateOf, RANKED_DAILY, UNRANKED_DAILY } from "../../app/modes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";

type Parts = Needs<"games" | "store" | "server">;

/** What this browser holds of each day: its note, and its saved game. */
export class Days {
  readonly notes: DayNotes;
  readonly #app: Parts;

  constructor(app: Parts) {
    this.#app = app;
    this.notes = new DayNotes(app.store);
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
    return this.saves().filter(({ mode }) => mode === RANKED_DAILY.id);
  }

  /** Only the server's word makes a board final, so a wrong device clock never costs a ranking. */
  async askToday(): Promise<Today | Failure> {
    const today = await this.#app.server.askToday();
    if (today instanceof Failure) return today;
    const now = Date.parse(today.now);
    this.notes.forgetFinal(now);
    this.unrank((date) => now >= finalAt(date));
    return today;
  }

  /** These days' games keep their moves, and go on with an ordinary clock from the last of them. */
  unrank(isOver: (date: string) => boolean): void {
    for (const save of this.ranked()) {
      if (!isOver(dateOf(save) as string)) continue;
      this.#app.games.change(save.id, (game) => ({
        ...game,
        mode: UNRANKED_DAILY.id,
        stopwatch: stoppedAt(game.times.at(-1) ?? 0),
      }));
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
