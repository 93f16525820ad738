import { computed, effect, untracked } from "@preact/signals";
import type { ComponentType } from "preact";
import { InputError } from "../../rules/input.ts";
import { tidyQuery } from "../../rules/link.ts";
import type { Platform } from "../platform/platform.ts";
import { type PlainKey, t } from "../text/catalogue.ts";
import { describeInputError } from "../text/problems.ts";
import { Core } from "./core.ts";
import { Dealer } from "./dealer.ts";
import { HelpGate, type HelpGuard } from "./help-gate.ts";
import type { Mode } from "./mode.ts";
import type { Place, Route } from "./route.ts";

/** Something that the player can do from the toolbar, the menu or a key. */
export interface Command {
  readonly label: PlainKey;
  readonly icon: string;
  /** `either` is in the toolbar where that has room, and otherwise in the menu. */
  readonly place: "toolbar" | "menu" | "either";
  /** Lower comes first. */
  readonly order: number;
  /** A single key, in lower case. */
  readonly key?: string;
  /** Its key in Windows' FreeCell, which works even where single-letter keys are off. */
  readonly functionKey?: `F${number}`;
  /** When false, a toolbar button is dimmed and a menu item left out. It may read signals. */
  readonly isOffered?: (app: App) => boolean;
  /** When true, its button has a dot. It may read signals. */
  readonly hasNews?: (app: App) => boolean;
  readonly run: (app: App) => unknown;
}

/** A route and the view for it. A dialog covers the table, and a panel stands beside it. */
export interface Screen {
  readonly route: Pick<Route, "name" | "read" | "isNamedBy"> & { at(params: never): Place };
  readonly kind: "dialog" | "panel";
  readonly load: () => Promise<{ readonly default: ComponentType<never> }>;
}

export function screen<Params extends object>(
  route: Route<Params>,
  load: () => Promise<{ readonly default: ComponentType<Params> }>,
  kind: Screen["kind"] = "dialog",
): Screen {
  return { route, kind, load } as Screen;
}

/** Stands at the end of the status bar. Its code loads when it is first shown. */
export interface StatusItem {
  /** It may read signals. */
  readonly isShown: (app: App) => boolean;
  readonly load: () => Promise<{ readonly default: ComponentType }>;
}

/** A kind of address that does something, such as dealing a game. */
export interface Link {
  /** The parameter that marks it. Where an address has several, the last link listed is used. */
  readonly param: string;
  /** Gives whether its game is now on the table. It throws an `InputError` for a bad link. */
  readonly follow: (app: App, query: URLSearchParams) => Promise<boolean>;
}

/** What a feature holds that belongs to the server's player, who is about to be replaced. */
export interface PlayerGuard {
  /** What the change would cost, if anything. */
  warning(): string | undefined;
  /** Sends what is waiting, and gives whether all of it has arrived. */
  flush(): Promise<boolean>;
  forget(): void;
}

/** What a folder of `features/` adds to the App. This much of it loads before the first move. */
export interface Feature {
  readonly modes?: readonly Mode[];
  readonly screens?: readonly Screen[];
  readonly links?: readonly Link[];
  readonly commands?: readonly Command[];
  readonly statusItem?: StatusItem;
  /** A button on the line that greets a first visit. */
  readonly firstVisitOffer?: Pick<Command, "label" | "run">;
  readonly loadHelpGuard?: (app: App) => Promise<HelpGuard>;
  readonly loadPlayerGuard?: (app: App) => Promise<PlayerGuard>;
  /** Begins what it does unasked, once the first game is drawn. */
  readonly start?: (app: App) => Promise<unknown>;
}

/** The one value that holds a page's state. Everything else is given it. */
export class App extends Core {
  readonly features: readonly Feature[];
  readonly commands: readonly Command[];
  readonly screens: readonly Screen[];
  readonly help: HelpGate;
  readonly dealer: Dealer;
  /** A dialog is in front of the table. */
  readonly isCovered = computed(() => {
    const top = this.router.stack.value.at(-1);
    return top !== undefined && this.screenOf(top)?.kind !== "panel";
  });
  readonly #parts = new Map<unknown, unknown>();

  /** The first feature's first mode is that of the player's own game. */
  constructor(platform: Platform, features: readonly Feature[]) {
    super(
      platform,
      features.flatMap(({ modes = [] }) => modes),
    );
    this.features = features;
    this.commands = features
      .flatMap(({ commands = [] }) => commands)
      .sort((a, b) => a.order - b.order);
    this.screens = features.flatMap(({ screens = [] }) => screens);
    this.help = new HelpGate(this.games, () =>
      Promise.all(features.flatMap(({ loadHelpGuard }) => loadHelpGuard?.(this) ?? [])),
    );
    this.dealer = new Dealer(this, this.help);
  }

  /** This App's one instance of a class, made on first use. It is how a feature keeps state. */
  part<Part>(Class: new (app: App) => Part): Part {
    if (!this.#parts.has(Class))
      this.#parts.set(
        Class,
        untracked(() => new Class(this)),
      );
    return this.#parts.get(Class) as Part;
  }

  screenOf(place: Place): Screen | undefined {
    return this.screens.find(({ route }) => route.name === place.route);
  }

  /** Runs something that the player asked for, and reports its failure. */
  async run(action: (app: App) => unknown): Promise<void> {
    try {
      await action(this);
    } catch (error) {
      this.errors.report(error);
    }
  }

  /** Puts the first game on the table: the link's, else the saved one, else a new one. */
  async open(): Promise<void> {
    const { router, games, game, notices, platform } = this;
    this.#followOtherTabs();
    games.resume();
    void this.record.storeWaiting();
    const params = tidyQuery(platform.navigation.query());
    // The tab has taken note of it, and a reload must not undo a later choice in Settings.
    params.delete("lang");
    const query = params.toString();
    const isReload = router.stack.peek().length > 0;
    const isLinked = !isReload && (await this.follow(query));
    if (!game.peek()) await this.dealer.dealFirst();

    // The address keeps its link only while that game is on the table, so a reload never asks.
    const linkedId = isLinked ? this.gameId.peek() : undefined;
    const address = computed(() => (this.gameId.value === linkedId ? query : ""));
    address.subscribe((shown) => router.setTableAddress(shown));
    if (router.stack.peek().length > 0) return;
    if (this.isWon.peek()) this.showResult();
    else if (!platform.solver.isSupported) notices.say(t("error.oldBrowser"), { lasting: true });
    else if (!this.settings.current.peek().taught && !notices.notice.peek()) {
      const actions = this.features
        .flatMap(({ firstVisitOffer }) => firstVisitOffer ?? [])
        .map(({ label, run }) => ({ label: t(label), run: () => run(this) }));
      notices.say(t("game.firstVisit"), { lasting: true, actions });
    }
  }

  /** Does what an address with this query would. Gives whether it put a game on the table. */
  async follow(address: string): Promise<boolean> {
    const query = new URLSearchParams(address);
    const route = this.screens.find((candidate) => candidate.route.isNamedBy(query))?.route;
    const params = route?.read(Object.fromEntries(query));
    if (route && params) {
      this.router.open(route.at(params as never));
      return false;
    }
    const links = this.features.flatMap(({ links = [] }) => links);
    try {
      return (await links.findLast(({ param }) => query.has(param))?.follow(this, query)) ?? false;
    } catch (error) {
      if (error instanceof InputError) {
        this.notices.warn(t("error.badLink", { cause: describeInputError(error) }));
      } else this.errors.report(error);
      return false;
    }
  }

  #followOtherTabs(): void {
    const { games, platform } = this;
    effect(() => {
      const sight = platform.isHidden.value
        ? "hidden"
        : this.isCovered.value
          ? "covered"
          : "in view";
      untracked(() => games.setSight(sight));
    });
    platform.onOtherTab(() => {
      this.settings.catchUp();
      games.catchUp();
    });
  }
}
