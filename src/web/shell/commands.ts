import { canUndo } from "../../game/game.ts";
import { withCoach } from "../coach/load.ts";
import { backToOrdinary, isOnDaily, showDaily } from "../daily/entry.ts";
import { dealNewGame, restart } from "../state/games.ts";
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

export async function newGame(): Promise<void> {
  if (await dealNewGame()) await withCoach((coach) => coach.tellLevel());
}

/** The toolbar, the menu and the single-letter keys, in order. */
export const COMMANDS: readonly Command[] = [
  { label: "New game", icon: ICONS.add, place: "toolbar", key: "n", run: newGame },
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
    run: () => withCoach((coach) => coach.hint()),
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
    label: "Difficulty",
    icon: ICONS.levels,
    place: "menu",
    run: () => openScreen(import("../coach/screens/levels.tsx")),
  },
  {
    label: "Review this game",
    icon: ICONS.review,
    place: "menu",
    key: "e",
    run: () => withCoach((coach) => coach.reviewGameInPlay()),
    isOffered: () => !!game.value?.steps.length,
  },
  {
    label: "Your record",
    icon: ICONS.record,
    place: "menu",
    key: "y",
    run: () => openScreen(import("../record/screens/record.tsx")),
  },
  {
    label: "Import",
    icon: ICONS.paste,
    place: "menu",
    key: "i",
    run: () => openScreen(import("../coach/screens/import.tsx")),
    isOffered: () => !!game.value,
  },
  {
    label: "Share or copy",
    icon: ICONS.share,
    place: "menu",
    run: () => withCoach((coach) => coach.copyGameInPlay()),
    isOffered: () => !!game.value,
  },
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
