import { ICONS } from "../ui/icon.tsx";
import type { App } from "./app.ts";
import type { Command } from "./features.ts";
import { DAILY, MENU } from "./routes.ts";

export interface Tool extends Command {
  /** Where the toolbar is short of room, it is in the game's sheet instead. */
  readonly mayOverflow?: boolean;
  readonly needsServer?: boolean;
}

type Needs = Pick<App, "dealer" | "moves" | "help" | "router" | "features" | "game" | "playable">;

/** The toolbar's commands, in their order. They are there from the first move. */
export function toolsOf({ dealer, moves, help, router, features, game, playable }: Needs): Tool[] {
  return [
    {
      label: "command.new",
      icon: ICONS.add,
      key: "n",
      functionKey: "F2",
      run: () => dealer.dealRandom(),
    },
    {
      label: "command.restart",
      icon: ICONS.restart,
      isOffered: () => game.value?.begun === true,
      run: () => moves.restart(),
    },
    {
      label: "command.daily",
      icon: ICONS.calendar,
      needsServer: true,
      hasNews: () => features.result.value?.isDailyWaiting.value === true,
      run: () => router.open(DAILY.at({})),
    },
    {
      label: "command.undo",
      icon: ICONS.undo,
      key: "u",
      isOffered: () => moves.canUndo.value,
      run: () => moves.undo(),
    },
    {
      label: "command.redo",
      icon: ICONS.redo,
      mayOverflow: true,
      isOffered: () => !!playable.value && !!game.value?.undone.length,
      run: () => moves.redo(),
    },
    {
      label: "command.hint",
      icon: ICONS.hint,
      key: "h",
      isOffered: () => !!playable.value && help.isOffered.value,
      run: async () => (await features.soon()).hint(),
    },
    { label: "command.menu", icon: ICONS.menu, key: "m", run: () => router.open(MENU.at({})) },
  ];
}
