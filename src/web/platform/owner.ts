// Stored data has an owner, a player or a guest. An App sees one owner's for all of its life.
import type { Store } from "../../game/storage/store.ts";
import type { Platform } from "./platform.ts";

/** Holds the id of the owner whose data is open. The first owner's is empty. */
export const OPEN_OWNER = "browser.owner.1";
/** With an owner's id, it marks their data as erased. */
export const ERASED = "browser.erased.1.";
/** Begins the keys of every owner but the first, whose data lies where it did before any had one. */
export const LATER_OWNERS = "of.";

/** Such a key holds nothing personal, and is the same for every owner. */
export const isBrowserKey = (key: string): boolean =>
  /^(browser\.|settings|next-deal|server-lead|no-server|linked-language)/.test(key);

/** The browser as one owner has it. */
export interface OwnersPlatform extends Platform {
  readonly owner: string;
  /** With every owner's data. */
  readonly whole: Platform;
}

export function platformOf(
  whole: Platform,
  owner: string = whole.sharedStore.get(OPEN_OWNER) ?? "",
): OwnersPlatform {
  const { sharedStore, navigation } = whole;
  const prefix = owner && `${LATER_OWNERS}${owner}.`;
  const full = (key: string): string => (isBrowserKey(key) ? key : prefix + key);
  const short = (key: string): string => key.replace(prefix, "");
  const own = (store: Store): Store => ({
    get: (key) => store.get(full(key)),
    // A tab saves its game as it closes, which must not bring back what was erased.
    set: (key, value) =>
      (!isBrowserKey(key) && !!sharedStore.get(ERASED + owner)) || store.set(full(key), value),
    remove: (key) => store.remove(full(key)),
    keys: (start) => store.keys(full(start)).map(short),
  });
  const signed =
    (write: typeof navigation.push): typeof write =>
    (state, query) =>
      write({ ...(state as object), owner }, query);
  return {
    ...whole,
    owner,
    whole,
    sharedStore: own(sharedStore),
    tabStore: own(whole.tabStore),
    databaseName: whole.databaseName + owner,
    onOtherTab: (listener) => whole.onOtherTab((key) => listener(short(key))),
    navigation: {
      ...navigation,
      push: signed(navigation.push),
      replace: signed(navigation.replace),
      state() {
        const state = navigation.state() as { readonly owner?: string } | null;
        return (state?.owner ?? "") === owner ? state : null;
      },
    },
  };
}
