import { dailyContest } from "../../game/daily/notes.ts";
import type { Deal } from "../../game/origin.ts";
import type { Contest } from "../../game/play/contests.ts";
import type { HelpGuard, HelpKind } from "./help-gate.ts";
import type { Needs } from "./services.ts";

/** What help costs in one kind of contest. */
export interface HelpRule {
  /** Help has been taken already, so that more costs nothing. */
  isFree(contest: Contest): boolean;
  /** Asks the server about the contest, and forgets it if it is over. */
  refresh(contest: Contest): Promise<unknown>;
  /** The contest can end before its time, so the server is asked each time. */
  readonly endsEarly: boolean;
  /** Resolves to false to withhold the help. It may ask the player. */
  ask(contest: Contest, kind: HelpKind, deal: Deal): Promise<boolean>;
  /** The help is about to be shown. False withholds it after all. */
  admit(contest: Contest): boolean;
}

type Parts = Needs<"contests" | "server">;

/** Guards the cards of every open contest, whichever game they turn up in and whoever is playing. */
export class ContestGuard implements HelpGuard {
  readonly #app: Parts;
  readonly #rules: Readonly<Record<"daily" | "race", HelpRule>>;

  constructor(app: Parts, rules: Readonly<Record<"daily" | "race", HelpRule>>) {
    this.#app = app;
    this.#rules = rules;
  }

  wouldWarn(deal: Deal): boolean {
    return this.#costlyOn(deal).length > 0;
  }

  async keepsMovesSecret(deal: Deal): Promise<boolean> {
    await Promise.all(this.#on(deal).map((contest) => this.#ruleOf(contest).refresh(contest)));
    return this.#on(deal).length > 0;
  }

  async allow(kind: HelpKind, deal: Deal): Promise<boolean> {
    for (const contest of this.#costlyOn(deal)) {
      const rule = this.#ruleOf(contest);
      if (rule.endsEarly || this.#app.server.now() >= contest.endsAt) await rule.refresh(contest);
    }
    for (const contest of this.#costlyOn(deal)) {
      if (!(await this.#ruleOf(contest).ask(contest, kind, deal))) return false;
    }
    return true;
  }

  admit(deal: Deal): boolean {
    return this.#on(deal).every((contest) => this.#ruleOf(contest).admit(contest));
  }

  #ruleOf({ deal }: Contest): HelpRule {
    return this.#rules[deal.origin.kind === "race" ? "race" : "daily"];
  }

  #costlyOn(deal: Deal): Contest[] {
    return this.#on(deal).filter((contest) => !this.#ruleOf(contest).isFree(contest));
  }

  #on(deal: Deal): Contest[] {
    const { contests, server } = this.#app;
    const { origin } = deal;
    if (origin.kind !== "daily" || contests.get(origin)) return contests.on(deal);
    // A Daily can reach this browser without being dealt here, as a synced game does.
    const unseen = dailyContest(origin, false);
    return [...contests.on(deal), ...(server.now() < unseen.endsAt ? [unseen] : [])];
  }
}
