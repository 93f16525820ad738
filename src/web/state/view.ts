import { computed, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { Card } from "../../rules/cards.ts";
import type { Step } from "../../rules/play.ts";
import type { Pile, Position } from "../../rules/position.ts";
import { game, position, won } from "./session.ts";

export interface Scene {
  readonly position: Position;
  /** The step that led here. With it, automatic moves follow one another. */
  readonly step?: Step | undefined;
}

export interface Advice {
  readonly cards: readonly Card[];
  readonly to?: Pile | undefined;
}

/** A position shown read-only in place of the game, which waits untouched behind it. */
export const preview = signal<Scene | undefined>(undefined);
/** Cards, and a place for them, marked in gold. It is cleared when the game's cards move. */
export const advice = signal<Advice | undefined>(undefined);
/** Controls docked under the table, which shrinks to make room for them. */
export const panel = signal<ComponentChild>(undefined);
/** The dead-end sign, at the end of the status bar. */
export const sign = signal<ComponentChild>(undefined);

const playing = computed((): Scene | undefined => {
  const shown = position.value;
  return shown && { position: shown, step: game.peek()?.steps.at(-1) };
});

export const scene = computed(() => preview.value ?? playing.value);
export const playable = computed(() => !preview.value && !!position.value && !won.value);
