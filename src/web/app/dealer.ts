import { batch, signal } from "@preact/signals";
import { type Deal, dealtPosition, numbered, undated } from "../../game/origin.ts";
import { type Game, isUnderWay, newGame } from "../../game/play/game.ts";
import type { Games } from "../../game/play/games.ts";
import type { Settings, SharedSettings } from "../../game/storage/settings.ts";
import { isStandard } from "../../rules/variants.ts";
import { pause } from "../platform/download.ts";
import { t } from "../text/catalogue.ts";
import { dealName, fullDealName } from "../text/deals.ts";
import type { Errors } from "./errors.ts";
import type { HelpGate } from "./help-gate.ts";
import type { Mode } from "./modes.ts";
import type { Notices } from "./notices.ts";
import type { Questions } from "./questions.ts";
import type { Router } from "./router.ts";
import { type WinnableDeals, wellKnownWinnable } from "./winnable-deals.ts";

interface Needs {
  readonly games: Games<Mode>;
  readonly deals: WinnableDeals;
  readonly help: HelpGate;
  readonly settings: SharedSettings;
  readonly router: Router;
  readonly questions: Questions;
  readonly notices: Notices;
  readonly errors: Errors;
}

/** What New game deals. */
type Choice = Pick<Settings, "rules" | "level">;

/** Puts games on the table, and asks before the player's own is left for a loss. */
export class Dealer {
  /** The last game that was dealt at random. */
  readonly lastRandom = signal<Game | undefined>(undefined);
  readonly #needs: Needs;
  #verdictSearch = new AbortController();
  #isDealing = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The player's own game, on the table or waiting behind another mode. */
  get ownGame(): Game | undefined {
    return this.#needs.games.lastIn(this.#needs.games.ownMode);
  }

  /** Closes every screen and does something to the games, so that its outcome is in view. */
  onTable<T>(change: () => T): T {
    return batch(() => {
      this.#needs.router.closeAll();
      this.#needs.games.visit(undefined);
      return change();
    });
  }

  /** Starts a game of any mode, without asking or solving. */
  start(game: Game): void {
    this.onTable(() => this.#needs.games.start(game));
    this.#needs.notices.announce(t("deal.dealt", { deal: dealName(game) }));
  }

  /** Goes back to a saved game, which is no loss. */
  resume(game: Deal & { readonly id: string }): void {
    this.onTable(() => this.#needs.games.open(game.id));
    this.#needs.notices.announce(t("deal.backAt", { deal: dealName(game) }));
  }

  async backToOwnGame(): Promise<void> {
    const own = this.ownGame;
    if (own) this.resume(own);
    else await this.dealRandom();
  }

  /** Deals a game that the player chose. False if they kept the one they had. */
  async deal(deal: Deal): Promise<boolean> {
    if (!(await this.#mayLeave())) return false;
    this.start({ ...newGame(undated(deal), this.#needs.games.ownMode), chosen: true });
    this.#sayIfUnwinnable();
    return true;
  }

  /** Goes back to a deal if it is under way, and otherwise deals it. */
  async choose(deal: Deal): Promise<boolean> {
    const { games } = this.#needs;
    const saved = games.findDeal(undated(deal), games.ownMode);
    if (!saved || !isUnderWay(saved)) return this.deal(deal);
    this.resume(saved);
    return true;
  }

  /** Resumes a link's deal if the player has it, won or not, and otherwise deals it. */
  async openLinked(deal: Deal): Promise<boolean> {
    const { games } = this.#needs;
    const saved = games.findDeal(deal, games.ownMode);
    if (!saved || !games.open(saved.id)) return this.deal(deal);
    this.#sayIfUnwinnable();
    return true;
  }

  /** Deals a random game that can be won, by default of the chosen kind. False if none was dealt. */
  async dealRandom(choice: Partial<Choice> = {}): Promise<boolean> {
    const { router, notices, games, deals, settings } = this.#needs;
    if (this.#isDealing || !(await this.#mayLeave())) return false;
    const { rules, level } = { ...settings.current.peek(), ...choice };
    this.#isDealing = true;
    router.closeAll();
    // Closing a dialog and dealing are each a frame's work on a slow device.
    await pause(0);
    const played = this.ownGame?.times.join();
    const prepared = deals.takePrepared(rules, level);
    if (!prepared) notices.say(t("deal.finding"));
    const pick = prepared ? { number: prepared } : await this.#search({ rules, level });
    this.#isDealing = false;
    // The player may have played on while the solver searched.
    if (this.ownGame?.times.join() !== played && !(await this.#mayLeave())) return false;
    if (!pick.number) {
      notices.say(t("deal.noneFound"), { lasting: true });
      return false;
    }
    const game = newGame(numbered(pick.number, rules), games.ownMode);
    this.start(game);
    if (pick.isUnchecked) notices.say(t("deal.unchecked"));
    this.lastRandom.value = game;
    return true;
  }

  /** A visit needs a game, even behind the screen that a link has opened. */
  async dealFirst(): Promise<void> {
    const { games, deals, settings, notices } = this.#needs;
    const { rules, level } = settings.current.peek();
    // A newcomer's first move does not wait for the solver to be fetched.
    const isPlain = isStandard(rules) && level === "any";
    const ready = deals.takePrepared(rules, level) ?? (isPlain ? wellKnownWinnable() : undefined);
    const pick = ready ? { number: ready } : await this.#search({ rules, level });
    if (games.current.peek()) return;
    const deal = pick.number ? numbered(pick.number, rules) : numbered(wellKnownWinnable());
    games.start(newGame(deal, games.ownMode));
    if (pick.isUnchecked) notices.say(t("deal.unchecked"));
  }

  /** Without the solver a game is still dealt, though only standard FreeCell is sure to be winnable. */
  async #search({ rules, level }: Choice): Promise<{ number?: number; isUnchecked?: boolean }> {
    try {
      return { number: await this.#needs.deals.search(rules, level) };
    } catch (error) {
      this.#needs.errors.report(error);
      return { number: wellKnownWinnable(), isUnchecked: !isStandard(rules) };
    }
  }

  /** Says so if the solver proves that the deal on the table cannot be won. */
  #sayIfUnwinnable(): void {
    const { games, deals, help, notices, errors } = this.#needs;
    this.#verdictSearch.abort();
    this.#verdictSearch = new AbortController();
    const { signal } = this.#verdictSearch;
    const checked = games.current.peek() as Game;
    errors.inBackground(async () => {
      // The cards are drawn before anything more is fetched.
      await pause(0);
      // On guarded cards, the verdict would be help that came without its warning.
      if (!(await help.isFree(checked))) return;
      if (!(await deals.isUnwinnable(dealtPosition(checked), signal))) return;
      if (games.id.peek() !== checked.id) return;
      const another = (): unknown => this.dealRandom({ rules: checked.rules });
      notices.say(t("deal.unwinnable", { deal: fullDealName(checked) }), {
        lasting: true,
        actions: [{ label: t("deal.another"), run: another }],
      });
    });
  }

  async #mayLeave(): Promise<boolean> {
    const own = this.ownGame;
    if (!own || !isUnderWay(own)) return true;
    // From a Daily or a race, the game that would be lost is not the one in view.
    const isWaiting = this.#needs.games.mode.peek() !== this.#needs.games.ownMode;
    return this.#needs.questions.ask({
      title: t(isWaiting ? "leave.waitingTitle" : "leave.title"),
      text: t(isWaiting ? "leave.waitingText" : "leave.text", { deal: dealName(own) }),
      yes: t("leave.yes"),
      no: t("leave.no"),
    });
  }
}
