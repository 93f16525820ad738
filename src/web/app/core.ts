import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Game, hasWon, positionOf } from "../../game/play/game.ts";
import { Games } from "../../game/play/games.ts";
import type { FinishedGame } from "../../game/record/finished.ts";
import type { DataFault } from "../../game/storage/format.ts";
import { Outbox, UNRECORDED } from "../../game/storage/outbox.ts";
import { OverflowStore } from "../../game/storage/overflow-store.ts";
import { memoryStore } from "../../game/storage/store.ts";
import type { Position } from "../../rules/position.ts";
import type { Platform, SoundName } from "../platform/platform.ts";
import type { Advice } from "../table/state.ts";
import { t } from "../text/catalogue.ts";
import { describeDataFault } from "../text/problems.ts";
import { Errors } from "./errors.ts";
import type { Mode } from "./mode.ts";
import { Notices } from "./notices.ts";
import { Questions } from "./questions.ts";
import { PlayerRecord } from "./record.ts";
import { Router } from "./router.ts";
import { SharedSettings } from "./settings.ts";

/** The App's state: what is stored, what is on the table, and what is open over it. */
export class Core {
  readonly platform: Platform;
  readonly notices = new Notices();
  readonly errors: Errors;
  /** Seen by every tab. What it has no room for waits in this tab's own store. */
  readonly store: OverflowStore;
  readonly settings: SharedSettings;
  readonly router: Router;
  readonly questions: Questions;
  readonly games: Games<Mode>;
  readonly record: PlayerRecord;
  /** The game on the table. */
  readonly game: ReadonlySignal<Game | undefined>;
  readonly gameId = computed(() => this.game.value?.id);
  readonly mode = computed(() => this.game.value && this.games.modeOf(this.game.value));
  readonly position = computed(() => this.game.value && positionOf(this.game.value));
  readonly isWon = computed(() => this.game.value !== undefined && hasWon(this.game.value));
  /** The position on the table, if a move can be made in it. */
  readonly playable = computed((): Position | undefined =>
    this.mode.value?.takesMoves && !this.isWon.value ? this.position.value : undefined,
  );
  /** The player's Best on the deal that is on the table. */
  readonly best: ReadonlySignal<FinishedGame | undefined>;
  /** The page is in view and has a network, so the server may be worth asking. */
  readonly isAwake = computed(() => this.platform.isOnline.value && !this.platform.isHidden.value);
  /** What is marked in gold. It is cleared when the cards move. */
  readonly advice = signal<Advice | undefined>(undefined);

  constructor(platform: Platform, modes: readonly Mode[]) {
    const warnNotSaving = (cause?: unknown): undefined => {
      if (cause) console.warn(cause);
      this.notices.warn(t("error.notSaving"));
    };
    const onFault = (fault: DataFault): void =>
      this.notices.warn(
        fault.code === "newer"
          ? t("error.newerSave")
          : t("error.damagedSave", { cause: describeDataFault(fault) }),
      );
    const tab = new OverflowStore(platform.tabStore, memoryStore());
    this.platform = platform;
    this.errors = new Errors(platform, this.notices);
    this.store = new OverflowStore(platform.sharedStore, tab, warnNotSaving);
    this.settings = new SharedSettings(this.store);
    this.router = new Router(platform.navigation);
    this.questions = new Questions(this.router);
    this.games = new Games(modes, { shared: this.store, tab, onFault }, () => platform.now());
    this.game = this.games.current;
    this.record = new PlayerRecord(
      platform,
      this.errors,
      new Outbox(this.store, UNRECORDED),
      warnNotSaving,
    );
    this.best = this.record.watchBest(this.game);

    this.afterFinish(() => this.record.storeWaiting());
    effect(() => {
      if (!this.position.value) return;
      this.advice.value = undefined;
      this.notices.clear();
    });
  }

  /** Runs work that follows a win or a loss, but need not hold up the frame that shows it. */
  afterFinish(work: (game: FinishedGame, mode: Mode) => Promise<unknown>): void {
    this.games.onFinish((game, mode) =>
      this.errors.inBackground(() => this.platform.afterNextFrame().then(() => work(game, mode))),
    );
  }

  playSound(name: SoundName): void {
    if (this.settings.current.peek().sounds) this.platform.playSound(name);
  }

  /** Shows the result of the game on the table, if it is won and its mode has one. */
  showResult(): void {
    const game = this.game.peek();
    const place = game && hasWon(game) ? this.mode.peek()?.resultScreen?.(game) : undefined;
    if (place) this.router.open(place);
  }
}
