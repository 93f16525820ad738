import { registerSW } from "virtual:pwa-register";
import { effect, signal } from "@preact/signals";
import { sharedStore } from "../storage/stores.ts";
import { screen } from "./screen.ts";
import { game } from "./session.ts";
import { preview } from "./view.ts";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Keeps the page for use offline, and moves to a new release only between games. */
export function keepUpToDate(): void {
  const update = signal<"none" | "waiting" | "active">("none");
  const activate = registerSW({
    immediate: true,
    onNeedRefresh: () => {
      update.value = "waiting";
      // Another tab may be the one that lets the new release in.
      navigator.serviceWorker.addEventListener("controllerchange", () => {
        update.value = "active";
      });
    },
    // Left out, the page would reload at once, in the middle of a game.
    onNeedReload: () => {},
    onRegisteredSW: (_url, registration) => {
      setInterval(() => registration?.update().catch(() => {}), CHECK_EVERY_MS);
    },
  });
  effect(() => {
    const isBusy = game.value?.begun || game.value?.ranked || screen.value || preview.value;
    if (update.value === "none" || isBusy || sharedStore.hasUnsaved) return;
    if (update.value === "waiting") void activate();
    else location.reload();
  });
}
