import { signal } from "@preact/signals";
import type { CurrentPlayer, Player } from "../../protocol/player.ts";
import { Failure } from "../platform/api.ts";
import { t } from "../text/catalogue.ts";
import { download } from "../ui/download.ts";
import { createScope } from "./context.ts";
import type { Server } from "./server.ts";

/** What a feature holds that belongs to the server's player, who is about to be replaced. */
export interface PlayerGuard {
  /** What the change would cost, if anything. */
  warning?(): string | undefined;
  /** Sends what is waiting, and gives whether all of it has arrived. */
  flush(): Promise<boolean>;
  forget?(): void;
}

export const ACCOUNT = createScope<Account>();

/** Changes which of the server's players this browser is. */
export class Account {
  /** Goes up when this tab has recovered or deleted a player. */
  readonly changes = signal(0);
  readonly #server: Server;
  readonly #guards: readonly PlayerGuard[];

  constructor(server: Server, guards: readonly PlayerGuard[]) {
    this.#server = server;
    this.#guards = guards;
  }

  /** What a change of player would cost just now, in sentences. */
  costOfChange(): string {
    return this.#guards.flatMap((guard) => guard.warning?.() ?? []).join(" ");
  }

  recover(from: Player | null, code: string): Promise<Failure | undefined> {
    return this.#change(from, () => this.#server.call("POST /player/recover", { body: { code } }));
  }

  /** It names the player, since another window may have made this browser someone else. */
  delete(player: Player): Promise<Failure | undefined> {
    const query = { player: player.id };
    return this.#change(player, () => this.#server.call("DELETE /player", { query }));
  }

  /** Fetched first, so that an error is shown and not saved as the file. */
  async export(): Promise<Failure | undefined> {
    const data = await this.#server.call("GET /player/export");
    if (data instanceof Failure) return data;
    download(new Blob([JSON.stringify(data)], { type: "application/json" }), "freecell-daily.json");
    return undefined;
  }

  /** What is waiting belongs to the player who made it, so it must arrive before that changes. */
  async #change(
    from: Player | null,
    request: () => Promise<CurrentPlayer | Failure>,
  ): Promise<Failure | undefined> {
    for (const guard of this.#guards) {
      if (!(await guard.flush())) return new Failure(t("player.stillSending"));
    }
    const answer = await request();
    if (answer instanceof Failure) return answer;
    if (answer.player?.id !== from?.id) for (const guard of this.#guards) guard.forget?.();
    this.changes.value++;
    this.#server.askAgain();
    return undefined;
  }
}
