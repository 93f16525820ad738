import * as v from "valibot";
import { shareCards } from "../coach/same-cards.ts";
import type { Deal } from "../origin.ts";
import { Format } from "../storage/format.ts";
import { DealSchema } from "../storage/schemas.ts";
import type { SharedStore } from "../storage/shared-store.ts";

const PREFIX = "browser.contest.";

/** A Daily or a race that this browser has seen the cards of, and does not know to be over. */
export interface Contest {
  readonly deal: Deal;
  /** By the server's clock. A race can end sooner. */
  readonly endsAt: number;
  /** Help on its cards has been shown in this browser, to anyone. */
  readonly helped: boolean;
  /** A second win can beat the first. */
  readonly ranksMoves: boolean;
}

export const CONTEST = new Format<Contest>(
  v.object({ deal: DealSchema, endsAt: v.number(), helped: v.boolean(), ranksMoves: v.boolean() }),
);

/** The part of an origin that names its contest. */
type Name =
  | { readonly kind: "daily"; readonly date: string }
  | { readonly kind: "race"; readonly race: number }
  | { readonly kind: "number" | "board" };

function keyOf(name: Name): string {
  if (name.kind === "daily") return `${PREFIX}daily.${name.date}`;
  return name.kind === "race" ? `${PREFIX}race.${name.race}` : PREFIX;
}

/**
 * They belong to the browser and to no player, so that neither leaving a room nor changing player
 * frees their cards. Each read is that of a signal.
 */
export class Contests {
  readonly #store: SharedStore;

  constructor(store: SharedStore) {
    this.#store = store;
  }

  get(name: Name): Contest | undefined {
    return this.#store.follow(PREFIX, () => CONTEST.load(this.#store, keyOf(name)));
  }

  list(): Contest[] {
    const keys = this.#store.follow(PREFIX, () => this.#store.keys(PREFIX));
    return keys.flatMap((key) => CONTEST.load(this.#store, key) ?? []);
  }

  /** Those that help with this deal would help with. */
  on(deal: Deal): Contest[] {
    return this.list().filter((contest) => shareCards(deal, contest.deal));
  }

  set(contest: Contest): void {
    CONTEST.save(this.#store, keyOf(contest.deal.origin), contest);
  }

  forget(name: Name): void {
    this.#store.remove(keyOf(name));
  }

  /** `now` must be the server's time. */
  forgetEnded(now: number): void {
    for (const { deal, endsAt } of this.list()) if (now >= endsAt) this.forget(deal.origin);
  }
}
