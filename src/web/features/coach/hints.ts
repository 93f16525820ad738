import { HORIZON, type Purpose, purposeOf } from "../../../game/coach/purpose.ts";
import { WinningLine } from "../../../game/coach/winning-line.ts";
import type { Game } from "../../../game/play/game.ts";
import type { Card } from "../../../rules/cards.ts";
import type { Step } from "../../../rules/play.ts";
import type { Position } from "../../../rules/position.ts";
import type { Needs } from "../../app/services.ts";
import type { Advice } from "../../table/state.ts";
import { describeDestination, describePurpose } from "../../text/advice.ts";
import { t } from "../../text/catalogue.ts";
import { runLabel } from "../../text/moves.ts";
import { type DeadEndNeeds, sayLost, untilCardsMove } from "./dead-end.ts";

type Parts = DeadEndNeeds & Needs<"advice">;

const PATIENCE_MS = 400;
const TIME_LIMIT_MS = 30_000;
/** The card, the place, the move. */
const PRESSES_TO_PLAY = 3;

/** The card that a move digs for, lets go home, or makes a place for. */
function freedBy(purpose: Purpose): Card[] {
  if (purpose.kind === "uncovers-base") return [purpose.base];
  return "card" in purpose ? [purpose.card] : [];
}

/** A hint in three presses: the card and its purpose, then the place, then the move itself. */
export class Hints {
  readonly #app: Parts;
  #line: WinningLine | undefined;
  /** The hint on the table. Whatever clears its marks also takes the next press back to the card. */
  #shown: { readonly marks: Advice; readonly next: () => void } | undefined;
  #search: { readonly from: Position; presses: number } | undefined;

  constructor(app: Parts) {
    this.#app = app;
  }

  async press(): Promise<void> {
    const app = this.#app;
    const from = app.playable.peek();
    if (!from || this.#advance()) return;
    if (this.#search?.from === from) {
      this.#search.presses++;
      return;
    }
    const search = { from, presses: 1 };
    const signal = untilCardsMove(app);
    this.#search = search;
    try {
      const found = await app.help.give("hint", app.game.peek() as Game, () =>
        this.#find(search, signal),
      );
      if (found === "unwinnable") sayLost(app);
      else if (found) this.#show(from, found, search.presses);
    } finally {
      if (this.#search === search) this.#search = undefined;
    }
  }

  /** The first steps of a win. While the player follows them, they come from the same line. */
  async #find(
    search: { readonly from: Position; presses: number },
    signal: AbortSignal,
  ): Promise<readonly Step[] | "unwinnable" | undefined> {
    const { notices, platform } = this.#app;
    const { from } = search;
    signal.throwIfAborted();
    const known = this.#line?.from(from, HORIZON);
    if (known) return known;
    const patience = setTimeout(() => {
      // Quick presses all count, but impatient ones must not play a move unseen.
      search.presses = Number.NEGATIVE_INFINITY;
      notices.say(t("hint.thinking"), { lasting: true });
    }, PATIENCE_MS);
    const verdict = await platform.solver.foreground
      .run("hintLine", [from, { timeLimitMs: TIME_LIMIT_MS }], signal)
      .finally(() => {
        clearTimeout(patience);
        if (!signal.aborted) notices.clear();
      });
    if (verdict.status === "unknown") notices.say(t("hint.noneInTime"));
    if (verdict.status !== "solved") return verdict.status === "unknown" ? undefined : "unwinnable";
    this.#line = new WinningLine(from, verdict.moves);
    return this.#line?.from(from, HORIZON);
  }

  #show(from: Position, steps: readonly Step[], presses: number): void {
    const step = steps[0] as Step;
    const { cards, move } = step;
    const text = t("hint.card", { cards: runLabel(cards), purpose: describePurpose(from, steps) });
    const sought = freedBy(purposeOf(from, steps));
    this.#offer({ cards, sought }, text, t("hint.where"), () =>
      this.#offer(
        { cards, sought, to: move.to },
        describeDestination(from, step),
        t("hint.play"),
        () => this.#app.moves.make(move),
      ),
    );
    for (let press = 1; press < Math.min(presses, PRESSES_TO_PLAY); press++) this.#advance();
  }

  #offer(marks: Advice, text: string, label: string, next: () => void): void {
    this.#shown = { marks, next };
    this.#app.advice.value = marks;
    this.#app.notices.say(text, { lasting: true, actions: [{ label, run: next }] });
  }

  #advance(): boolean {
    if (!this.#shown || this.#shown.marks !== this.#app.advice.peek()) return false;
    this.#shown.next();
    return true;
  }
}
