// What the rest of the page gives to the part that loads first. `createFeatures` makes it.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { FinishedGame } from "../../game/record/finished.ts";
import type { Pile } from "../../rules/position.ts";
import type { Table } from "../table/table.ts";
import type { PlainKey } from "../text/catalogue.ts";
import type { HelpGuard } from "./help-gate.ts";
import type { Place, Route } from "./router.ts";

/** Something that the player can do from the toolbar, the menu or a key. */
export interface Command {
  readonly label: PlainKey;
  readonly icon: string;
  /** The menu, or the sheet of the game in hand. Left out, it has only its key or the toolbar. */
  readonly place?: "menu" | "game";
  /** A single key, in lower case. */
  readonly key?: string;
  /** Its key in Windows' FreeCell, which works even where single-letter keys are off. */
  readonly functionKey?: `F${number}`;
  /** When false, its button is dimmed, or left out of the game's sheet. It may read signals. */
  readonly isOffered?: () => boolean;
  /** When true, its button has a dot. It may read signals. */
  readonly hasNews?: () => boolean;
  readonly run: () => unknown;
}

/** A route and the view for it. A dialog covers the table, and a panel stands beside it. */
export interface Screen {
  readonly route: Pick<Route, "name" | "read" | "isNamedBy"> & { at(params: never): Place };
  readonly kind: "dialog" | "panel";
  readonly View: ComponentType<object>;
}

/** A kind of address that does something, such as dealing a game. */
export interface Link {
  /** The parameter that marks it. Where an address has several, the first link listed is used. */
  readonly param: string;
  /** Gives whether its game is now on the table. It throws an `InputError` for a bad link. */
  readonly follow: (query: URLSearchParams) => Promise<boolean> | boolean;
}

export interface Features {
  readonly screens: readonly Screen[];
  readonly links: readonly Link[];
  /** All but the toolbar's. */
  readonly commands: readonly Command[];
  /** Stands at the end of the status bar. */
  readonly StatusItems: ComponentType;
  readonly helpGuard: HelpGuard;
  /** The player's Best on the deal that is on the table. */
  readonly best: ReadonlySignal<FinishedGame | undefined>;
  /** A race is running behind the game on the table. */
  readonly isRaceWaiting: ReadonlySignal<boolean>;
  /** Today's Daily has not been started. */
  readonly isDailyWaiting: ReadonlySignal<boolean>;
  hint(): Promise<void>;
  /** Follows a win, whose last card lands in this time. Gives a function that calls it off. */
  celebrate(table: Table, landsInMs: number): () => void;
  /** Is told of each tap on the table, before it is acted on. */
  onTap(pile: Pile): void;
}
