import { warn } from "../state/messages.ts";
import { BrowserStore } from "./local.ts";

export function warnUnsaved(): void {
  warn("This browser is not saving. You can play on, but closing the page may lose your games.");
}

export const sharedStore = new BrowserStore(() => localStorage, warnUnsaved);
/** Holds only copies of what the shared store has, so its failure needs no warning. */
export const tabStore = new BrowserStore(
  () => sessionStorage,
  () => {},
);
