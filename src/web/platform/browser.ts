import { type ReadonlySignal, signal } from "@preact/signals";
import { afterNextFrame } from "../ui/frame.ts";
import type { Navigation, Platform } from "./platform.ts";
import { workerSolver } from "./solver/client.ts";
import { createSpeaker } from "./sounds.ts";
import { KEY_PREFIX, webStorage } from "./web-storage.ts";

/** A fact about the browser, read again on each of these events. */
function watched(
  read: (event?: Event) => boolean,
  target: EventTarget,
  ...types: string[]
): ReadonlySignal<boolean> {
  const value = signal(read());
  for (const type of types) {
    target.addEventListener(
      type,
      (event) => {
        value.value = read(event);
      },
      true,
    );
  }
  return value;
}

function browserNavigation(): Navigation {
  const addressOf = (query: string): string => location.pathname + (query && `?${query}`);
  return {
    query: () => location.search.slice(1),
    state: () => history.state,
    push: (state, query) => history.pushState(state, "", addressOf(query)),
    replace: (state, query) => history.replaceState(state, "", addressOf(query)),
    go: (steps) => history.go(steps),
    onTravel: (listener) => addEventListener("popstate", listener),
  };
}

export function browserPlatform(): Platform {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const touch = matchMedia("(pointer: coarse) and (hover: none)");
  const channel = new BroadcastChannel("freecell.record");
  const isHidden = (event?: Event): boolean => document.hidden || event?.type === "pagehide";
  return {
    sharedStore: webStorage(() => localStorage),
    tabStore: webStorage(() => sessionStorage),
    databaseName: "freecell",
    navigation: browserNavigation(),
    solver: workerSolver(),
    isHidden: watched(isHidden, window, "visibilitychange", "pageshow", "pagehide"),
    isOnline: watched(() => navigator.onLine, window, "online", "offline"),
    prefersStillness: watched(() => motion.matches, motion, "change"),
    isTouchOnly: watched(() => touch.matches, touch, "change"),
    now: () => ({ steady: performance.now(), wall: Date.now() }),
    afterNextFrame,
    fetch: (path, request) => fetch(path, request),
    hasCookie: (name) => `; ${document.cookie}`.includes(`; ${name}=`),
    onOtherTab(listener): void {
      addEventListener("storage", ({ key }) => listener(key?.slice(KEY_PREFIX.length) ?? ""));
      channel.addEventListener("message", ({ data }) => listener(String(data)));
    },
    postToOtherTabs: (topic) => channel.postMessage(topic),
    askToKeepStorage: async () =>
      (await navigator.storage?.persist?.().catch(() => false)) === true,
    playSound: createSpeaker(),
    reload: () => location.reload(),
  };
}
