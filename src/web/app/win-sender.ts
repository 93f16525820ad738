import { computed } from "@preact/signals";
import type { FinishedGame } from "../../game/record/finished.ts";
import { Outbox } from "../../game/storage/outbox.ts";
import type { WinReceipt, WinSubmission } from "../../protocol/daily.ts";
import { RULES_VERSION } from "../../rules/position.ts";
import { Failure } from "../platform/api.ts";
import { t } from "../text/catalogue.ts";
import type { RankedMode } from "./modes.ts";
import { Sender, type Sending } from "./sender.ts";
import type { Needs } from "./services.ts";

/** What differs between a Daily's wins and a race's. */
export interface WinRoute {
  readonly mode: RankedMode;
  post(win: FinishedGame, body: WinSubmission): Promise<WinReceipt | Failure>;
  /** Acts on the server's final no, and gives the words for it. */
  onRefusal(win: FinishedGame, failure: Failure): string;
  /** For a win whose arrival the player has not been watching. */
  wordsFor(win: FinishedGame, receipt: WinReceipt): string;
  /** What goes next, if not always the oldest win: a win, or something that it must wait for. */
  next?(wins: readonly FinishedGame[]): FinishedGame | Sending | undefined;
}

export type WinSenderNeeds = Needs<
  "server" | "store" | "notices" | "router" | "gameId" | "isAwake"
>;

/**
 * Sends a ranked mode's wins, one at a time, until each is answered. Every tab sends them, since the
 * one that won may close. They need no lock, which plain HTTP would not offer: a repeat changes nothing.
 */
export class WinSender {
  /** The wins that the server has yet to answer, oldest first. */
  readonly waiting = computed(() => this.#outbox.list());
  readonly #sender = new Sender(() => this.#next());
  readonly lastFailure = this.#sender.lastFailure;
  readonly #app: WinSenderNeeds;
  readonly #route: WinRoute;
  readonly #outbox: Outbox;

  constructor(app: WinSenderNeeds, route: WinRoute) {
    this.#app = app;
    this.#route = route;
    this.#outbox = new Outbox(app.store, route.mode.winOutbox);
    let before = 0;
    this.waiting.subscribe(({ length }) => {
      if (length > before) void this.send();
      if (length < before) app.server.askAgain();
      before = length;
    });
    app.isAwake.subscribe((isAwake) => isAwake && void this.send());
  }

  /** Read from the store, since word of another tab's win takes a moment to come. */
  list(): FinishedGame[] {
    return this.#outbox.list();
  }

  /** Resolves when everything is answered, or a try has failed and the next is set. */
  send(): Promise<void> {
    return this.#sender.send();
  }

  #next(): Sending | undefined {
    const wins = this.list();
    const next = this.#route.next ? this.#route.next(wins) : wins[0];
    return typeof next === "object" ? () => this.#deliver(next) : next;
  }

  async #deliver(win: FinishedGame): Promise<Failure | undefined> {
    const { notices, router, gameId } = this.#app;
    const { id, moves, times } = win;
    const body = { id, rules: RULES_VERSION, moves: moves.split(" "), times };
    const answer = await this.#route.post(win, body);
    if (answer instanceof Failure) {
      if (!answer.refusal) return answer;
      notices.warn(this.#route.onRefusal(win, answer));
    } else if (answer.moves !== win.moveCount) return new Failure(t("server.stranger"));
    else if (!router.stack.peek().length && (this.lastFailure.peek() || gameId.peek() !== id)) {
      notices.say(this.#route.wordsFor(win, answer));
    }
    this.#outbox.remove(win);
    return undefined;
  }
}
