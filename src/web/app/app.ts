import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Game } from "../../game/play/game.ts";
import { Games } from "../../game/play/games.ts";
import type { FinishedGame } from "../../game/record/finished.ts";
import type { DataFault } from "../../game/storage/format.ts";
import { OverflowStore } from "../../game/storage/overflow-store.ts";
import { SharedSettings } from "../../game/storage/settings.ts";
import { SharedStore, type Stored, TEXT } from "../../game/storage/shared-store.ts";
import { memoryStore } from "../../game/storage/store.ts";
import type { Position } from "../../rules/position.ts";
import { Download } from "../platform/download.ts";
import { type OwnersPlatform, platformOf } from "../platform/owner.ts";
import type { Platform, SoundName } from "../platform/platform.ts";
import type { Advice } from "../table/state.ts";
import { t } from "../text/catalogue.ts";
import { describeDataFault } from "../text/problems.ts";
import { Dealer } from "./dealer.ts";
import { Errors } from "./errors.ts";
import type { Features } from "./features.ts";
import { HelpGate } from "./help-gate.ts";
import { MODES, type Mode } from "./modes.ts";
import { Moves } from "./moves.ts";
import { Notices } from "./notices.ts";
import { Questions } from "./questions.ts";
import { Router } from "./router.ts";
import { WinnableDeals } from "./winnable-deals.ts";

/** What the first move needs. An object that needs some of it names those parts in its type. */
export interface App {
  /** Its stores, database and history are those of the owner whose data was open at the start. */
  readonly platform: OwnersPlatform;
  readonly notices: Notices;
  readonly errors: Errors;
  /** Seen by every tab. What it has no room for waits in this tab's own store. */
  readonly store: SharedStore;
  readonly settings: SharedSettings;
  readonly router: Router;
  readonly questions: Questions;
  readonly games: Games<Mode>;
  readonly moves: Moves;
  readonly help: HelpGate;
  readonly deals: WinnableDeals;
  readonly dealer: Dealer;
  /** Set while the host is known to have no server, so that nothing beckons to one. */
  readonly noServer: Stored<string>;
  /** The rest of the page. */
  readonly features: Download<Features>;

  /** The game on the table, and what follows from it. */
  readonly game: ReadonlySignal<Game | undefined>;
  readonly gameId: ReadonlySignal<string | undefined>;
  readonly mode: ReadonlySignal<Mode | undefined>;
  readonly position: ReadonlySignal<Position | undefined>;
  readonly isWon: ReadonlySignal<boolean>;
  /** The position, if a move can be made in it. */
  readonly playable: ReadonlySignal<Position | undefined>;
  /** What is marked in gold. It is cleared when the cards move. */
  readonly advice: Signal<Advice | undefined>;
  /** A dialog is in front of the table. */
  readonly isCovered: ReadonlySignal<boolean>;
  /** The page is in view and has a network, so the server may be worth asking. */
  readonly isAwake: ReadonlySignal<boolean>;

  /** Runs something that the player asked for, and reports its failure. */
  run(action: () => unknown): Promise<void>;
  /** Runs work that follows a win or a loss, but need not hold up the frame that shows it. */
  afterFinish(work: (game: FinishedGame, mode: Mode) => Promise<unknown>): void;
  playSound(name: SoundName): void;
  /** Shows the result of the game on the table, if it is won and its mode has one. */
  showResult(): void;
}

/** One try at fetching the rest of the page. It gives the function that makes its objects. */
export type FetchFeatures = (query: string) => Promise<(app: App) => Features>;

export function createApp(browser: Platform, fetchFeatures: FetchFeatures): App {
  const platform = platformOf(browser);
  const notices = new Notices();
  const errors = new Errors(notices);
  const tab = new OverflowStore(platform.tabStore, memoryStore());
  const store = new SharedStore(platform.sharedStore, tab, errors.notSaving);
  const settings = new SharedSettings(store);
  const router = new Router(platform.navigation);
  const questions = new Questions(router);
  const onFault = (fault: DataFault): void =>
    notices.warn(
      fault.code === "newer"
        ? t("error.newerSave")
        : t("error.damagedSave", { cause: describeDataFault(fault) }),
    );
  const games = new Games(MODES, { shared: store, tab, onFault }, platform.now);
  const playSound = (name: SoundName): void => {
    if (settings.current.peek().sounds) platform.playSound(name);
  };
  const moves = new Moves({ games, notices, settings, playSound });

  // Two tries can overlap, and only one of them may make the features.
  let made: Features | undefined;
  const features = new Download(async (query) => {
    const createFeatures = await fetchFeatures(query);
    made ??= createFeatures(app);
    return made;
  });
  const help = new HelpGate(games, async () => (await features.soon()).helpGuard);
  const deals = new WinnableDeals(store, platform.solver);
  const dealer = new Dealer({ games, deals, help, settings, router, questions, notices, errors });

  const app: App = {
    ...{ platform, notices, errors, store, settings, router, questions },
    ...{ games, moves, help, deals, dealer, features, playSound },
    noServer: store.stored("no-server.1", TEXT),
    game: games.current,
    gameId: games.id,
    mode: games.mode,
    position: games.position,
    isWon: games.isWon,
    playable: games.playable,
    advice: signal(undefined),
    isCovered: computed(() => {
      const top = router.stack.value.at(-1)?.route;
      const screen = features.result.value?.screens.find(({ route }) => route.name === top);
      return top !== undefined && screen?.kind !== "panel";
    }),
    isAwake: computed(() => platform.isOnline.value && !platform.isHidden.value),
    run: errors.run,
    afterFinish: (work) =>
      games.onFinish((game, mode) =>
        errors.inBackground(() => platform.afterNextFrame().then(() => work(game, mode))),
      ),
    showResult(): void {
      const game = games.isWon.peek() ? games.current.peek() : undefined;
      const place = game && games.modeOf(game).resultScreen?.(game);
      if (place) router.open(place);
    },
  };

  effect(() => {
    if (!games.position.value) return;
    app.advice.value = undefined;
    notices.clear();
  });
  computed(() =>
    platform.isHidden.value ? "hidden" : app.isCovered.value ? "covered" : "in view",
  ).subscribe((sight) => games.setSight(sight));
  platform.onOtherTab((key) => {
    store.noteChange(key);
    games.followOtherTab();
  });
  return app;
}
