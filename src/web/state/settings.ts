import { computed, signal } from "@preact/signals";
import {
  DEFAULT_SETTINGS,
  formatSettings,
  parseSettings,
  type Settings,
} from "../../game/settings.ts";
import { attempt, NewerFormatError } from "../../game/stored.ts";
import { sharedStore } from "../storage/stores.ts";

const KEY = "settings";
const GLIDE_MS = { slow: 300, normal: 160, fast: 90, off: 0 };

const stored = (): Settings | Error => attempt(() => parseSettings(sharedStore.get(KEY) ?? ""));

export const settings = signal(DEFAULT_SETTINGS);

export function loadSettings(): void {
  const found = stored();
  if (!(found instanceof Error) && formatSettings(found) !== formatSettings(settings.peek())) {
    settings.value = found;
  }
}

export function changeSettings(change: Partial<Settings>): void {
  loadSettings();
  settings.value = { ...settings.peek(), ...change };
  if (!(stored() instanceof NewerFormatError))
    sharedStore.set(KEY, formatSettings(settings.peek()));
}

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");
const reducedMotion = signal(motionQuery.matches);
motionQuery.addEventListener("change", () => {
  reducedMotion.value = motionQuery.matches;
});

/** How long a card takes to move. Zero turns every animation off. */
export const glideMs = computed(() => (reducedMotion.value ? 0 : GLIDE_MS[settings.value.speed]));
