import { canUndo } from "../../game/game.ts";
import { backToOrdinary, isOnDaily, showDaily } from "../daily/entry.ts";
import { dealNewGame, restart } from "../state/games.ts";
import { hint } from "../state/hint.ts";
import { redo, undo } from "../state/play.ts";
import { openScreen } from "../state/screen.ts";
import { game, won } from "../state/session.ts";
import { playable } from "../state/view.ts";
import { showResult } from "../table/celebration.ts";
import { ICONS } from "./icon.tsx";

export interface Command {
  readonly label: string;
  readonly icon: string;
  readonly place: "toolbar" | "menu";
  readonly run: () => unknown;
  /** A single key, in lower case. */
  readonly key?: string;
  /** When false, a toolbar button is dimmed and a menu item left out. It may read signals. */
  readonly isOffered?: () => boolean;
}

export const chooseGame = (): Promise<void> => openScreen(import("../screens/choose.tsx"));

/** The toolbar, the menu and the single-letter keys, in order. */
export const COMMANDS: readonly Command[] = [
  { label: "New game", icon: ICONS.add, place: "toolbar", key: "n", run: () => dealNewGame() },
  {
    label: "Restart",
    icon: ICONS.restart,
    place: "toolbar",
    run: restart,
    isOffered: () => game.value?.begun === true,
  },
  {
    label: "Undo",
    icon: ICONS.undo,
    place: "toolbar",
    key: "u",
    run: undo,
    isOffered: () => playable.value && !!game.value && canUndo(game.value),
  },
  {
    label: "Redo",
    icon: ICONS.redo,
    place: "toolbar",
    run: redo,
    isOffered: () => playable.value && !!game.value?.undone.length,
  },
  {
    label: "Hint",
    icon: ICONS.hint,
    place: "toolbar",
    key: "h",
    run: hint,
    isOffered: () => playable.value,
  },
  { label: "Daily", icon: ICONS.calendar, place: "toolbar", run: showDaily },
  {
    label: "Menu",
    icon: ICONS.menu,
    place: "toolbar",
    key: "m",
    run: () => openScreen(import("../screens/menu.tsx")),
  },
  {
    label: "Result",
    icon: ICONS.trophy,
    place: "menu",
    run: showResult,
    isOffered: () => won.value,
  },
  {
    label: "Back to your game",
    icon: ICONS.back,
    place: "menu",
    run: backToOrdinary,
    isOffered: () => isOnDaily.value,
  },
  { label: "Choose a game", icon: ICONS.number, place: "menu", key: "g", run: chooseGame },
  {
    label: "Settings",
    icon: ICONS.settings,
    place: "menu",
    run: () => openScreen(import("../screens/settings.tsx")),
  },
  {
    label: "Help",
    icon: ICONS.help,
    place: "menu",
    run: () => openScreen(import("../screens/help.tsx")),
  },
  {
    label: "Keys",
    icon: ICONS.keys,
    place: "menu",
    key: "?",
    run: () => openScreen(import("../screens/keys.tsx")),
  },
];
