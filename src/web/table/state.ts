import { computed, signal } from "@preact/signals";
import type { Card } from "../../rules/cards.ts";
import type { Move, Step } from "../../rules/play.ts";
import type { Pile, Position, Source } from "../../rules/position.ts";
import type { CardLayer } from "./card-layer.ts";
import type { LayoutOptions } from "./layout.ts";
import type { Ring } from "./ring.ts";

export interface Scene {
  readonly position: Position;
  /** The step that led here. With it, automatic moves follow one another. */
  readonly step?: Step | undefined;
  /** False for a position that is only to be looked at. */
  readonly takesMoves: boolean;
}

/** Draws over the cards, and gives the function that rubs it out. Its code can load late. */
export type Drawing = (layer: CardLayer) => () => void;

/** What a move does to the win, in a few signs. */
export interface PlaceNote {
  readonly kind: "best" | "costs" | "loses" | "unknown";
  readonly text: string;
}

/** Cards, and a place for them, marked in gold. */
export interface Advice {
  readonly cards: readonly Card[];
  readonly to?: Pile | undefined;
  /** Cards that are pointed out but not to be moved, marked in violet. */
  readonly sought?: readonly Card[];
  readonly drawing?: Drawing;
  /** Labels each place that the cards in hand could go to. It may read signals. */
  readonly noteFor?: (move: Move) => PlaceNote | undefined;
}

export interface TableOptions extends LayoutOptions {
  /** How long a card takes to move. Zero turns every animation off. */
  readonly glideMs: number;
  readonly face: "modern" | "classic";
  readonly tapToSelect: boolean;
  readonly markNext: boolean;
  readonly letterKeys: boolean;
}

/** How a table speaks to its owner. It changes no position itself: the owner shows the next one. */
export interface TableEvents {
  /** The player wants this move, which may be illegal. Gives whether it was made. */
  readonly onMove: (move: Move) => boolean;
  /** A pile was tapped, and the table is about to act on that. */
  readonly onTap?: (pile: Pile) => void;
  /** A typed move has turned out to be the start of another, so it must be taken back. */
  readonly onTakeBack: () => void;
  readonly onRefusal: (reason: string) => void;
  /** A line for everyone. */
  readonly onSay: (text: string) => void;
  /** A line for screen readers alone. */
  readonly onAnnounce: (text: string) => void;
}

const DEFAULT_OPTIONS: TableOptions = {
  glideMs: 160,
  face: "modern",
  leftHanded: false,
  largePrint: false,
  tapToSelect: false,
  markNext: false,
  letterKeys: true,
};

/** What the parts of one table share. */
export class TableState {
  readonly events: TableEvents;
  readonly options = signal(DEFAULT_OPTIONS);
  readonly scene = signal<Scene | undefined>(undefined);
  /** The position, if it takes moves. */
  readonly playable = computed(() =>
    this.scene.value?.takesMoves ? this.scene.value.position : undefined,
  );
  readonly advice = signal<Advice | undefined>(undefined);
  /** The cards that the player has asked the table to find. */
  readonly found = signal<readonly Card[]>([]);
  /** What the player has picked up, by a drag, a tap or a key. */
  readonly held = signal<{ readonly from: Source; readonly cards: readonly Card[] } | undefined>(
    undefined,
  );
  readonly ring = signal<Ring>({ place: { pile: "1" }, count: 1 });
  /** The ring shows from the first key until the next press of a pointer. */
  readonly isRingShown = signal(false);

  constructor(events: TableEvents) {
    this.events = events;
  }
}
