import { computed, effect, signal, untracked } from "@preact/signals";
import { type ProgressItem, replaces } from "../../../game/record/progress-item.ts";
import type { RecordContents } from "../../../game/record/record-file.ts";
import { SYNC_COOKIE } from "../../../protocol/cookies.ts";
import type { ErrorCode } from "../../../protocol/errors.ts";
import { MAX_ITEMS_IN_A_SYNC } from "../../../protocol/limits.ts";
import type { SyncAnswer, SyncStatus } from "../../../protocol/sync.ts";
import type { App } from "../../app/app.ts";
import { Progress } from "../../app/progress.ts";
import { isBeforeReset } from "../../app/reset.ts";
import { SYNC } from "../../app/routes.ts";
import { Sender, type Sending } from "../../app/sender.ts";
import { Server } from "../../app/server.ts";
import { Failure } from "../../platform/api.ts";
import { countGames } from "../../platform/record-queries.ts";
import { t } from "../../text/catalogue.ts";
import { type Parcel, pack, unpack } from "./parcels.ts";
import { freshState, STATE_KEY, SYNC_STATE, type SyncState } from "./state.ts";
import { markAllUnsent, markSent, nextUnsent } from "./unsent-games.ts";

const PATH = "player/sync";
/** Changes that come together, such as a win and its milestones, leave together. */
const GATHER_MS = 1000;
const SWITCH_HAS_CHANGED: readonly ErrorCode[] = ["sync_off", "no_player", "other_player"];

const kindAndId = ({ kind, id }: ProgressItem): string => `${kind} ${id}`;

/** Merges the record and the progress with the server's copy, both ways, while the switch is on. */
export class Syncer {
  /** Undefined while the switch is off. */
  readonly state = signal<SyncState | undefined>(undefined);
  readonly isWorking = signal(false);
  /** Why the last try did not go through, if it did not. */
  readonly problem = computed(() => this.#refusal.value ?? this.#sender.lastFailure.value);
  readonly #app: App;
  readonly #server: Server;
  readonly #progress: Progress;
  readonly #sender = new Sender(() => this.#nextStep());
  /** A problem that trying again will not cure. */
  readonly #refusal = signal<string | undefined>(undefined);
  /** What is still to do: ask whether the switch is on, fetch what is new, send what is new here. */
  readonly #due = { ask: false, fetch: false, send: false };
  #gathering: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#server = app.part(Server);
    this.#progress = app.part(Progress);
    this.#load();
    app.platform.onOtherTab((key) => key === STATE_KEY && this.#load());
  }

  /** Resolves when both sides have everything, or a try has failed. With the switch off it is silent. */
  async sync(): Promise<void> {
    // The server's cookie outlives a browser's clearing of its storage.
    this.#due.ask ||= !this.#load() && this.#app.platform.hasCookie(SYNC_COOKIE);
    this.#due.fetch = true;
    await this.#work();
  }

  /** Takes the switch from the server, as when this browser has become another player. */
  async followServer(): Promise<void> {
    this.#due.ask = true;
    await this.sync();
  }

  sendSoon(): void {
    clearTimeout(this.#gathering);
    if (!this.state.peek() || this.#sender.lastFailure.peek()) return;
    this.#gathering = setTimeout(
      () => this.#app.errors.inBackground(() => this.#work()),
      GATHER_MS,
    );
  }

  async switchOn(): Promise<Failure | undefined> {
    return this.#switch(await this.#server.call<SyncStatus>("PUT", PATH, {}));
  }

  /** The server deletes its copy. This browser keeps its own. */
  async switchOff(player: number): Promise<Failure | undefined> {
    return this.#switch(await this.#server.call<SyncStatus>("DELETE", `${PATH}?player=${player}`));
  }

  #switch(status: SyncStatus | Failure): Failure | undefined {
    if (status instanceof Failure) return status;
    this.#adopt(status);
    this.#server.askAgain();
    this.#app.errors.inBackground(() => this.sync());
    return undefined;
  }

  #adopt({ on, player }: SyncStatus): void {
    if (!on || player === null) this.#save(undefined);
    else if (this.#load()?.player !== player) this.#save(freshState(player));
  }

  #load(): SyncState | undefined {
    this.state.value = SYNC_STATE.load(this.#app.store, STATE_KEY);
    return this.state.peek();
  }

  #save(state: SyncState | undefined): void {
    if (state) SYNC_STATE.save(this.#app.store, STATE_KEY, state);
    else this.#app.store.remove(STATE_KEY);
    this.#load();
  }

  async #work(): Promise<void> {
    this.#due.send = true;
    this.isWorking.value = true;
    await this.#sender.send().finally(() => {
      this.isWorking.value = false;
    });
  }

  #nextStep(): Sending | undefined {
    const state = this.#load();
    if (this.#due.ask) return () => this.#ask();
    if (!state || !(this.#due.fetch || this.#due.send)) return undefined;
    return () => this.#exchange(state);
  }

  async #ask(): Promise<Failure | undefined> {
    const status = await this.#server.call<SyncStatus>("GET", PATH);
    if (status instanceof Failure) return status;
    this.#due.ask = false;
    this.#adopt(status);
    return undefined;
  }

  async #unsent({ revisions }: SyncState): Promise<RecordContents> {
    return {
      items: this.#progress
        .items()
        .filter((item) => item.revision > (revisions[kindAndId(item)] ?? -1)),
      games: await nextUnsent(this.#app.record.database, MAX_ITEMS_IN_A_SYNC),
    };
  }

  /** One request. All that is new comes down before anything goes up, so nothing is sent back. */
  async #exchange(state: SyncState): Promise<Failure | undefined> {
    const due = this.#due;
    const isWhole = (await countGames(this.#app.record.database)) >= state.games;
    const cursor = isWhole ? state.cursor : undefined;
    const isFetch = due.fetch || cursor === undefined;
    due[isFetch ? "fetch" : "send"] = false;
    const parcel = pack(isFetch ? { games: [], items: [] } : await this.#unsent(state));
    if (!isFetch && parcel.games.length + parcel.items.length === 0) return undefined;

    const path = `${PATH}?player=${state.player}`;
    const answer = await this.#server.call<SyncAnswer>("POST", path, {
      cursor,
      items: parcel.sent,
    });
    due.send = true;
    if (answer instanceof Failure) return this.#onFailure(answer);
    if (!Array.isArray(answer.items)) return this.#onFailure(new Failure(t("server.stranger")));
    const received = await unpack(answer.items);
    if (received === "newer") return this.#stop(t("sync.newer"));
    this.#refusal.value = undefined;
    due.fetch ||= answer.more;
    await this.#takeIn(state, parcel, answer, received);
    return undefined;
  }

  async #onFailure(failure: Failure): Promise<Failure | undefined> {
    const { refusal } = failure;
    if (refusal && !SWITCH_HAS_CHANGED.includes(refusal)) {
      return this.#stop(refusal === "sync_full" ? t("sync.full") : failure.message);
    }
    this.#due.fetch = true;
    if (!refusal) return failure;
    const wasOn = this.#load() !== undefined;
    const failedToAsk = await this.#ask();
    if (wasOn && !this.#load()) this.#warn(t("sync.switchedOff"));
    return failedToAsk;
  }

  #stop(reason: string): undefined {
    Object.assign(this.#due, { fetch: false, send: false });
    this.#refusal.value = reason;
  }

  #warn(text: string): void {
    const { notices, router } = this.#app;
    notices.warn(text, { label: t("sync.title"), run: () => router.open(SYNC.at({})) });
  }

  /** The cursor moves last, so an interruption only makes some things come again. */
  async #takeIn(
    before: SyncState,
    parcel: Parcel,
    { cursor, reset }: SyncAnswer,
    { games, items }: RecordContents,
  ): Promise<void> {
    const { record } = this.#app;
    // Meanwhile the switch was turned off, or another tab has gone further.
    const isOvertaken = (): boolean => {
      const now = this.#load();
      return now?.player !== before.player || now.cursor !== before.cursor;
    };
    if (reset) await markAllUnsent(record.database);
    this.#mergeItems(items);
    // After the items, since a reset of the statistics is one of them.
    const wanted = games.filter((game) => !isBeforeReset(this.#app, game));
    const added = wanted.length > 0 ? await record.database.add(wanted) : 0;
    if (added > 0) record.changed();
    if (!isOvertaken()) await markSent(record.database, [...parcel.games, ...games]);
    const count = await countGames(record.database);
    if (isOvertaken()) return;
    const kept = reset ? freshState(before.player) : before;
    const revisions = { ...kept.revisions };
    for (const item of [...parcel.items, ...items]) revisions[kindAndId(item)] = item.revision;
    this.#save({
      ...kept,
      cursor,
      revisions,
      games: count,
      tooLarge: kept.tooLarge + parcel.tooLarge,
    });
  }

  /** The server breaks a tie its own way, so a copy that wins one here goes up a revision. */
  #mergeItems(received: readonly ProgressItem[]): void {
    if (received.length === 0) return;
    const own = new Map(this.#progress.items().map((item) => [kindAndId(item), item]));
    this.#progress.merge(
      received.map((item) => {
        const copy = own.get(kindAndId(item));
        const winsTie = copy?.revision === item.revision && replaces(copy, item);
        return winsTie ? { ...copy, revision: copy.revision + 1 } : item;
      }),
    );
  }
}

/** Syncs whenever the page comes into use, something changes here, or the player does. */
export function start(app: App): void {
  const { platform, record, errors, isAwake } = app;
  const syncer = app.part(Syncer);
  const { playerChanges } = app.part(Server);
  isAwake.subscribe((awake) => awake && errors.inBackground(() => syncer.sync()));
  playerChanges.subscribe((count) => count > 0 && errors.inBackground(() => syncer.followServer()));
  effect(() => {
    record.revision.value;
    app.part(Progress).revision.value;
    // A tab in the background leaves it to the one in which the change was made.
    untracked(() => platform.isHidden.value || syncer.sendSoon());
  });
}
