import { computed, signal } from "@preact/signals";
import { type Report, reportsInOrder } from "../../../game/daily/notes.ts";
import type { FinishedGame } from "../../../game/record/finished.ts";
import { Outbox } from "../../../game/storage/outbox.ts";
import type { WinSubmission } from "../../../protocol/daily.ts";
import type { ErrorCode } from "../../../protocol/errors.ts";
import { RULES_VERSION } from "../../../rules/position.ts";
import { RANKED_DAILY } from "../../app/modes.ts";
import { Sender, type Sending } from "../../app/sender.ts";
import type { Server } from "../../app/server.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { shortDay } from "../../text/formats.ts";
import type { Days } from "./days.ts";

type Parts = Needs<"server" | "store" | "notices" | "router" | "gameId">;

const ATTEMPT_IS_OVER: readonly ErrorCode[] = ["day_closed", "no_player", "not_started"];

/** Sends wins and notices of help to the server, in order, until each is answered. */
export class Reports {
  readonly unsent: Outbox;
  /** What the server has yet to answer. */
  readonly waiting = computed(() => this.#inOrder());
  readonly #sender = new Sender(() => this.#next());
  readonly lastFailure = this.#sender.lastFailure;
  /** Why the server turned a win down, by the win's id. */
  readonly refusals = signal<Readonly<Record<string, string>>>({});
  readonly #app: Parts;
  readonly #days: Days;
  readonly #server: Server;

  constructor(app: Parts, days: Days) {
    this.#app = app;
    this.#days = days;
    this.#server = app.server;
    this.unsent = new Outbox(app.store, RANKED_DAILY.winOutbox);
    // Every tab sends a new report, since the one that made it may close before it gets through.
    let before = this.#inOrder().length;
    this.waiting.subscribe(({ length }) => {
      if (length > before) void this.send();
      if (length < before) this.#server.askAgain();
      before = length;
    });
  }

  /** It reads a signal. */
  hasWinWaiting(date: string): boolean {
    return this.waiting.value.some((report) => report.win && report.date === date);
  }

  #inOrder(): Report[] {
    return reportsInOrder(this.unsent.list(), this.#days.notes.list());
  }

  /** Resolves when everything is answered, or a try has failed and the next is set. */
  send(): Promise<void> {
    return this.#sender.send();
  }

  /**
   * The server ranks by arrival, so only the first report is ever sent, and it stays first until it
   * is answered. Tabs need no lock, which plain HTTP would not offer: at worst both send the same
   * report, and a repeat changes nothing.
   */
  #next(): Sending | undefined {
    const [next] = this.#inOrder();
    if (!next) return undefined;
    const { date, win } = next;
    return () => (win ? this.#sendWin(date, win) : this.#sendNotice(date));
  }

  /** Gives the failure if it must be sent again. */
  async #sendNotice(date: string): Promise<Failure | undefined> {
    const answer = await this.#server.call("POST /daily/:date/help", { params: { date } });
    if (answer instanceof Failure && !answer.refusal) return answer;
    this.#days.notes.update(date, { noticeAfter: null });
    return undefined;
  }

  async #sendWin(date: string, win: FinishedGame): Promise<Failure | undefined> {
    const { notices, router, gameId } = this.#app;
    const { id, moves, times } = win;
    const body: WinSubmission = { id, rules: RULES_VERSION, moves: moves.split(" "), times };
    const answer = await this.#server.call("POST /daily/:date/wins", { params: { date }, body });
    const day = shortDay(date);
    if (answer instanceof Failure) {
      if (!answer.refusal) return answer;
      const reason = t("daily.winRefused", { day, cause: answer.message });
      this.refusals.value = { ...this.refusals.peek(), [id]: reason };
      notices.warn(reason);
      if (ATTEMPT_IS_OVER.includes(answer.refusal)) this.#days.unrank((other) => other === date);
    } else if (answer.moves !== win.moveCount) return new Failure(t("server.stranger"));
    else if (!router.stack.peek().length && (this.lastFailure.peek() || gameId.peek() !== id)) {
      const { ranked, rank, players } = answer;
      notices.say(
        ranked && rank
          ? t("daily.winSentRanked", { day, rank, players })
          : t("daily.winSent", { day }),
      );
    }
    this.unsent.remove(win);
    return undefined;
  }
}
