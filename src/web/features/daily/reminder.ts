import { computed, effect, signal } from "@preact/signals";
import { dayOf, endOf } from "../../../game/daily/dates.ts";
import { type Stored, TEXT } from "../../../game/storage/shared-store.ts";
import type { Needs } from "../../app/services.ts";

/** Marks the Daily's button while today's is unplayed. It asks the server nothing. */
export class Reminder {
  readonly isWaiting = computed(() => (this.#started.value ?? "") < this.#today.value);
  /** The last day that the server said this player had started, on any device. */
  readonly #started: Stored<string>;
  readonly #today = signal("");

  constructor({ store, platform, server }: Needs<"store" | "platform" | "server">) {
    this.#started = store.stored("daily-started.1", TEXT);
    effect(() => {
      if (platform.isHidden.value) return undefined;
      let timer: ReturnType<typeof setTimeout>;
      const lookAtDate = (): void => {
        const now = server.now();
        this.#today.value = dayOf(now);
        timer = setTimeout(lookAtDate, endOf(dayOf(now)) - now);
      };
      lookAtDate();
      return () => clearTimeout(timer);
    });
  }

  noteStarted(date: string): void {
    if (date > (this.#started.value ?? "")) this.#started.value = date;
  }
}
