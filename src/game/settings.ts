import { ensureVersion, parseFields } from "./stored.ts";

const SETTINGS_VERSION = 1;
const OFF_AT_FIRST = [false, true] as const;

/** The values that each setting can take. The first is the default. */
const CHOICES = {
  theme: ["felt", "ocean", "night", "linen"],
  speed: ["normal", "slow", "fast", "off"],
  level: ["any", "easy", "medium", "hard"],
  deadEndSign: OFF_AT_FIRST,
  fourColours: OFF_AT_FIRST,
  largePrint: OFF_AT_FIRST,
  leftHanded: OFF_AT_FIRST,
  tapToSelect: OFF_AT_FIRST,
  markNext: OFF_AT_FIRST,
  hideClock: OFF_AT_FIRST,
  sounds: OFF_AT_FIRST,
  letterKeys: [true, false],
  /** The first-visit line has done its work. */
  taught: OFF_AT_FIRST,
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export const formatSettings = (settings: Partial<Settings>): string =>
  JSON.stringify({ version: SETTINGS_VERSION, ...settings });

/** A value that is missing or not known takes its default. */
export function parseSettings(text: string): Settings {
  const fields = parseFields(text);
  ensureVersion(fields, "version", SETTINGS_VERSION);
  const entries = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    (choices as readonly unknown[]).includes(fields[name]) ? fields[name] : choices[0],
  ]);
  return Object.fromEntries(entries);
}

export const DEFAULT_SETTINGS: Settings = parseSettings(formatSettings({}));
