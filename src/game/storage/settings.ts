import { computed, untracked } from "@preact/signals";
import * as v from "valibot";
import { STANDARD_RULES } from "../../rules/variants.ts";
import { LEVELS } from "../../solver/levels.ts";
import { Format } from "./format.ts";
import { RulesSchema } from "./schemas.ts";
import type { SharedStore, Stored } from "./shared-store.ts";

/** One of these values. A missing or unknown one becomes the first. */
const oneOf = <const Value extends string>(
  ...values: [Value, ...Value[]]
): v.GenericSchema<unknown, Value> => v.fallback(v.picklist(values), values[0]);

const flag = (atFirst: boolean): v.GenericSchema<unknown, boolean> =>
  v.fallback(v.boolean(), atFirst);

const SettingsSchema = v.object({
  theme: oneOf("felt", "ocean", "night", "linen"),
  /** A language's tag, or `auto` for the browser's. */
  language: v.fallback(v.string(), "auto"),
  face: oneOf("modern", "classic"),
  speed: oneOf("normal", "slow", "fast", "off"),
  level: oneOf("any", ...LEVELS),
  /** The game that New game deals. */
  rules: v.fallback(RulesSchema, STANDARD_RULES),
  deadEndSign: flag(false),
  fourColours: flag(false),
  largePrint: flag(false),
  leftHanded: flag(false),
  tapToSelect: flag(false),
  markNext: flag(false),
  hideClock: flag(false),
  sounds: flag(false),
  letterKeys: flag(true),
  /** The first-visit line has done its work. */
  taught: flag(false),
  /** The player has been offered `tapToSelect`, having seemed to expect it. */
  offeredTwoTaps: flag(false),
  /** The player has been told that this browser may wipe their statistics. */
  toldToBackUp: flag(false),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

/** A new setting needs no upgrade, since a missing value takes its default. */
export const SETTINGS = new Format<Settings>(SettingsSchema);
export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

/** The player's settings, which every tab shares. */
export class SharedSettings {
  readonly current = computed((): Settings => this.#stored.value ?? DEFAULT_SETTINGS);
  readonly #stored: Stored<Settings>;

  constructor(store: SharedStore) {
    this.#stored = store.stored("settings", SETTINGS);
  }

  change(change: Partial<Settings>): void {
    const before = untracked(() => this.#stored.value) ?? DEFAULT_SETTINGS;
    this.#stored.value = { ...before, ...change };
  }
}
