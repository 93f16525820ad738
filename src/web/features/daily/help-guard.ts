import { shareCards } from "../../../game/coach/same-cards.ts";
import { finalAt } from "../../../game/daily/dates.ts";
import { type DayNote, dailyDeal } from "../../../game/daily/notes.ts";
import type { Deal } from "../../../game/origin.ts";
import type { HelpGuard, HelpKind } from "../../app/help-gate.ts";
import { dateOf } from "../../app/modes.ts";
import type { Server } from "../../app/server.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { shortDay } from "../../text/formats.ts";
import type { Days } from "./days.ts";
import type { Reports } from "./reports.ts";

type Parts = Needs<"server" | "record" | "questions">;

/** Warns once before help on a Daily whose board is not final, and tells the server of it. */
export class DailyGuard implements HelpGuard {
  readonly #app: Parts;
  readonly #days: Days;
  readonly #reports: Reports;
  readonly #server: Server;

  constructor(app: Parts, days: Days, reports: Reports) {
    this.#app = app;
    this.#days = days;
    this.#reports = reports;
    this.#server = app.server;
  }

  wouldWarn(deal: Deal): boolean {
    return this.#noteOn(deal)?.helped === false;
  }

  async keepsMovesSecret(deal: Deal): Promise<boolean> {
    if (this.#noteOn(deal)) await this.#days.askToday();
    return this.#noteOn(deal) !== undefined;
  }

  async allow(kind: HelpKind, deal: Deal): Promise<boolean> {
    const known = this.#noteOn(deal);
    if (known && !known.helped && this.#server.now() >= finalAt(known.date)) {
      await this.#days.askToday();
    }
    const note = this.#noteOn(deal);
    if (!note || note.helped) return true;
    const hasWon = (await this.#app.record.winsOn(dailyDeal(note), 1)).length > 0;
    const stake = !note.startedAt ? "nothing" : hasWon ? "later" : "all";
    const day = shortDay(note.date);
    return this.#app.questions.ask({
      title: t("dailyHelp.title", { kind }),
      text: [
        dateOf(deal) ? "" : t("dailyHelp.sameCards", { day }),
        t("dailyHelp.cost", { stake, day }),
      ]
        .join(" ")
        .trim(),
      yes: t("dailyHelp.yes", { kind }),
      no: t(note.startedAt ? "dailyHelp.stayRanked" : "dailyHelp.notNow"),
    });
  }

  noteGiven(deal: Deal): void {
    const note = this.#noteOn(deal);
    // Another tab may have been first, and its notice keeps its place.
    if (!note || note.helped) return;
    const noticeAfter = note.startedAt ? this.#reports.unsent.list().map(({ id }) => id) : null;
    this.#days.notes.set({ ...note, helped: true, noticeAfter });
  }

  /** The Daily that these cards belong to, unless its board is known to be final. */
  #noteOn(deal: Deal): DayNote | undefined {
    const { origin } = deal;
    const { notes } = this.#days;
    if (origin.kind === "number") return undefined;
    if (origin.kind !== "daily") {
      return notes.list().find((note) => shareCards(deal, dailyDeal(note)));
    }
    const { date, board } = origin;
    const unseen = { date, board, startedAt: null, helped: false, noticeAfter: null };
    return notes.get(date) ?? (this.#server.now() < finalAt(date) ? unseen : undefined);
  }
}
