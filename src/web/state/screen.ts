import { signal } from "@preact/signals";
import { type ComponentChild, type ComponentType, h } from "preact";
import { say } from "./messages.ts";

/** The dialog that is open. There is at most one. */
export const screen = signal<ComponentChild>(undefined);

export function closeScreen(): void {
  screen.value = undefined;
}

/** Opens a dialog whose code loads on demand: `openScreen(import("../screens/help.tsx"))`. */
export async function openScreen(module: Promise<{ default: ComponentType }>): Promise<void> {
  try {
    screen.value = h((await module).default, null);
  } catch {
    say("That part of the game has not been downloaded yet. Reload when you are online.");
  }
}
