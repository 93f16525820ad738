import { signal } from "@preact/signals";
import { type ComponentChild, type ComponentType, h } from "preact";
import { say } from "./messages.ts";

/** The dialog that is open. There is at most one. */
export const screen = signal<ComponentChild>(undefined);

export function closeScreen(): void {
  screen.value = undefined;
}

/** Code that loads on demand, or undefined once the player has been told that it could not. */
export function loaded<Module>(module: Promise<Module>): Promise<Module | undefined> {
  return module.catch(() => {
    say("That part of the game has not been downloaded yet. Reload when you are online.");
    return undefined;
  });
}

/** Opens a dialog whose code loads on demand: `openScreen(import("../screens/help.tsx"))`. */
export async function openScreen(module: Promise<{ default: ComponentType }>): Promise<void> {
  const content = (await loaded(module))?.default;
  if (content) screen.value = h(content, null);
}
