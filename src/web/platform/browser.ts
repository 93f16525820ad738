import { type ReadonlySignal, signal } from "@preact/signals";
import type { Store } from "../../game/storage/store.ts";
import type { Navigation, Platform } from "./platform.ts";
import { workerSolver } from "./solver/client.ts";
import { createSpeaker } from "./sounds.ts";

const KEY_PREFIX = "freecell.";

/**
 * A Web Storage area that never throws, whether it is full or blocked. Even naming `localStorage`
 * throws where it is blocked, so the area comes from a function.
 */
function webStorage(area: () => Storage): Store {
  function use<T>(action: (storage: Storage) => T, ifRefused: T): T {
    try {
      return action(area());
    } catch {
      return ifRefused;
    }
  }
  return {
    get: (key) => use((storage) => storage.getItem(KEY_PREFIX + key), null),
    set: (key, value) =>
      use((storage) => {
        storage.setItem(KEY_PREFIX + key, value);
        return true;
      }, false),
    remove: (key) => use((storage) => storage.removeItem(KEY_PREFIX + key), undefined),
    keys: (prefix) =>
      use(Object.keys, [])
        .filter((key) => key.startsWith(KEY_PREFIX + prefix))
        .map((key) => key.slice(KEY_PREFIX.length)),
  };
}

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

const addressOf = (query: string): string => location.pathname + (query && `?${query}`);

function browserNavigation(): Navigation {
  return {
    query: () => (location.search || location.hash).slice(1),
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
    afterNextFrame: () =>
      new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    fetch: (path, request) => fetch(path, request),
    hasCookie: (name) => `; ${document.cookie}`.includes(`; ${name}`),
    restart: (query) => location.replace(addressOf(query)),
    onOtherTab: (listener) =>
      addEventListener("storage", ({ key }) => listener(key?.slice(KEY_PREFIX.length) ?? "")),
    askToKeepStorage: async () =>
      (await navigator.storage?.persist?.().catch(() => false)) === true,
    playSound: createSpeaker(),
  };
}
