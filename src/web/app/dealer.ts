import { batch } from "@preact/signals";
import { type Deal, dealtPosition, numbered, rulesOfDeal, undated } from "../../game/origin.ts";
import { type Game, isUnderWay, newGame } from "../../game/play/game.ts";
import { isStandard, type Rules } from "../../rules/variants.ts";
import { t } from "../text/catalogue.ts";
import { dealName, fullDealName } from "../text/deals.ts";
import type { Core } from "./core.ts";
import type { HelpGate } from "./help-gate.ts";
import { findWinnable, takePreparedDeal, wellKnownWinnable } from "./winnable-deals.ts";

const VERDICT_TIME_LIMIT_MS = 30_000;

/** Puts games on the table, and asks before the player's own is left for a loss. */
export class Dealer {
  readonly #app: Core;
  readonly #help: HelpGate;
  #verdictSearch = new AbortController();
  #isDealing = false;

  constructor(app: Core, help: HelpGate) {
    this.#app = app;
    this.#help = help;
  }

  /** The player's own game, on the table or waiting behind another mode. */
  get ownGame(): Game | undefined {
    return this.#app.games.lastIn(this.#app.games.ownMode);
  }

  /** Closes every screen and does something to the games, so that its outcome is in view. */
  onTable<T>(change: () => T): T {
    return batch(() => {
      this.#app.router.closeAll();
      this.#app.games.visit(undefined);
      return change();
    });
  }

  /** Starts a game of any mode, without asking or solving. */
  start(game: Game): void {
    this.onTable(() => this.#app.games.start(game));
    this.#app.notices.announce(t("deal.dealt", { deal: dealName(game) }));
  }

  /** Goes back to a saved game, which is no loss. */
  resume(game: Deal & { readonly id: string }): void {
    this.onTable(() => this.#app.games.open(game.id));
    this.#app.notices.announce(t("deal.backAt", { deal: dealName(game) }));
  }

  async backToOwnGame(): Promise<void> {
    const own = this.ownGame;
    if (own) this.resume(own);
    else await this.dealRandom();
  }

  /** Deals a game that the player chose. False if they kept the one they had. */
  async deal(deal: Deal): Promise<boolean> {
    if (!(await this.#mayLeave())) return false;
    this.start({ ...newGame(undated(deal), this.#app.games.ownMode), chosen: true });
    this.sayIfUnwinnable();
    return true;
  }

  /** Goes back to a deal if it is under way, and otherwise deals it. */
  async choose(deal: Deal): Promise<boolean> {
    const { games } = this.#app;
    const saved = games.findDeal(undated(deal), games.ownMode);
    if (!saved || !isUnderWay(saved)) return this.deal(deal);
    this.resume(saved);
    return true;
  }

  /** Deals a random game that can be won, by default the chosen one at the chosen level. False if none was dealt. */
  async dealRandom(rules: Rules = this.#chosenRules): Promise<boolean> {
    const { game, router, notices, games } = this.#app;
    if (this.#isDealing || !(await this.#mayLeave())) return false;
    const before = game.peek();
    this.#isDealing = true;
    router.closeAll();
    // Closing a dialog and dealing are each a frame's work on a slow device.
    await new Promise((resolve) => setTimeout(resolve));
    const played = this.ownGame?.times.join();
    const number = await this.#pickNumber(rules, before !== undefined);
    this.#isDealing = false;
    // The player may have played on while the solver searched.
    if (this.ownGame?.times.join() !== played && !(await this.#mayLeave())) return false;
    if (number) this.start(newGame(numbered(number, rules), games.ownMode));
    else notices.say(t("deal.noneFound"), { lasting: true });
    return number !== undefined;
  }

  /** A first visit needs a game, even behind the screen that a link has opened. */
  async dealFirst(): Promise<void> {
    const { games, game } = this.#app;
    const rules = this.#chosenRules;
    const number = await this.#pickNumber(rules, false);
    const deal = number ? numbered(number, rules) : numbered(wellKnownWinnable());
    if (!game.peek()) games.start(newGame(deal, games.ownMode));
  }

  /** Says so if the solver proves that the deal on the table cannot be won. */
  sayIfUnwinnable(): void {
    const { game, gameId, platform, notices, errors } = this.#app;
    this.#verdictSearch.abort();
    this.#verdictSearch = new AbortController();
    const { signal } = this.#verdictSearch;
    const checked = game.peek() as Game;
    errors.inBackground(async () => {
      await platform.afterNextFrame();
      const options = { timeLimitMs: VERDICT_TIME_LIMIT_MS };
      const solver = platform.solver.foreground;
      const { status } = await solver.run("solve", [dealtPosition(checked), options], signal);
      // On guarded cards, the verdict would be help that came without its warning.
      if (status !== "unwinnable" || !(await this.#help.isFree(checked))) return;
      if (gameId.peek() !== checked.id) return;
      notices.say(t("deal.unwinnable", { deal: fullDealName(checked) }), {
        lasting: true,
        actions: [{ label: t("deal.another"), run: () => this.dealRandom(rulesOfDeal(checked)) }],
      });
    });
  }

  get #chosenRules(): Rules {
    return this.#app.settings.current.peek().rules;
  }

  async #pickNumber(rules: Rules, isWatched: boolean): Promise<number | undefined> {
    const app = this.#app;
    const hasLevels = isStandard(rules);
    // A level is a matter of how many cells a deal of standard FreeCell needs.
    const level = hasLevels ? app.settings.current.peek().level : "any";
    const prepared = hasLevels ? takePreparedDeal(app, level) : undefined;
    if (prepared) return prepared;
    if (isWatched) app.notices.say(t("deal.finding"));
    return findWinnable(app, rules, level).catch((error: unknown) => {
      app.errors.report(error);
      return hasLevels ? wellKnownWinnable() : undefined;
    });
  }

  async #mayLeave(): Promise<boolean> {
    const own = this.ownGame;
    if (!own || !isUnderWay(own)) return true;
    // From a Daily or a race, the game that would be lost is not the one in view.
    const isWaiting = this.#app.mode.peek() !== this.#app.games.ownMode;
    return this.#app.questions.ask({
      title: t(isWaiting ? "leave.waitingTitle" : "leave.title"),
      text: t(isWaiting ? "leave.waitingText" : "leave.text", { deal: dealName(own) }),
      yes: t("leave.yes"),
      no: t("leave.no"),
    });
  }
}
