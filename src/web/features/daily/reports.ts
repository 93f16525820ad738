import { computed, signal } from "@preact/signals";
import { reportsInOrder } from "../../../game/daily/notes.ts";
import type { FinishedGame } from "../../../game/record/finished.ts";
import type { ErrorCode } from "../../../protocol/errors.ts";
import { dateOf, RANKED_DAILY } from "../../app/modes.ts";
import type { Server } from "../../app/server.ts";
import { WinSender, type WinSenderNeeds } from "../../app/win-sender.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { shortDay } from "../../text/formats.ts";
import type { Days } from "./days.ts";

const ATTEMPT_IS_OVER: readonly ErrorCode[] = ["day_closed", "no_player", "not_started"];

const dayOf = (win: FinishedGame): string => dateOf(win) as string;

/** Sends wins and notices of help. The server ranks by arrival, so each keeps its place in line. */
export class Reports {
  /** What the server has yet to answer. */
  readonly waiting = computed(() => reportsInOrder(this.#wins.list(), this.#days.notes.list()));
  readonly lastFailure: WinSender["lastFailure"];
  /** Why the server turned a win down, by the win's id. */
  readonly refusals = signal<Readonly<Record<string, string>>>({});
  readonly #days: Days;
  readonly #server: Server;
  readonly #wins: WinSender;

  constructor(app: WinSenderNeeds, days: Days) {
    const { server } = app;
    this.#days = days;
    this.#server = server;
    this.#wins = new WinSender(app, {
      mode: RANKED_DAILY,
      post: (win, body) =>
        server.call("POST /daily/:date/wins", { params: { date: dayOf(win) }, body }),
      onRefusal: (win, failure) => this.#noteRefusal(win, failure),
      wordsFor(win, { ranked, rank, players }): string {
        const day = shortDay(dayOf(win));
        return ranked && rank
          ? t("daily.winSentRanked", { day, rank, players })
          : t("daily.winSent", { day });
      },
      next: (wins) => {
        const [next] = reportsInOrder(wins, days.notes.list());
        return next && (next.win ?? (() => this.#sendNotice(next.date)));
      },
    });
    this.lastFailure = this.#wins.lastFailure;
    let before = 0;
    computed(() => this.waiting.value.filter(({ win }) => !win).length).subscribe((notices) => {
      if (notices > before) void this.send();
      if (notices < before) server.askAgain();
      before = notices;
    });
  }

  /** It reads a signal. */
  hasWinWaiting(date: string): boolean {
    return this.waiting.value.some((report) => report.win && report.date === date);
  }

  /** Of the wins that are waiting. */
  winIds(): string[] {
    return this.#wins.list().map(({ id }) => id);
  }

  /** Resolves when everything is answered, or a try has failed and the next is set. */
  send(): Promise<void> {
    return this.#wins.send();
  }

  /** Gives the failure if it must be sent again. */
  async #sendNotice(date: string): Promise<Failure | undefined> {
    const answer = await this.#server.call("POST /daily/:date/help", { params: { date } });
    if (answer instanceof Failure && !answer.refusal) return answer;
    this.#days.notes.update(date, { noticeAfter: null });
    return undefined;
  }

  #noteRefusal(win: FinishedGame, { message, refusal }: Failure): string {
    const reason = t("daily.winRefused", { day: shortDay(dayOf(win)), cause: message });
    this.refusals.value = { ...this.refusals.peek(), [win.id]: reason };
    if (refusal && ATTEMPT_IS_OVER.includes(refusal))
      this.#days.unrank((date) => date === dayOf(win));
    return reason;
  }
}
