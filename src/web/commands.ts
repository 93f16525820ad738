// What the menu and the sheet of the game in hand offer, in their order. The toolbar has its own.
import type { App } from "./app/app.ts";
import type { Command } from "./app/features.ts";
import type { Route } from "./app/router.ts";
import * as routes from "./app/routes.ts";
import { shareGameOnTable, solveGameOnTable } from "./features/analysis/open.ts";
import { unfinishedGames } from "./features/play/unfinished-screen.tsx";
import type { RaceGames } from "./features/rooms/race-games.ts";
import { ICONS } from "./ui/icon.tsx";
import { MORE_ICONS } from "./ui/more-icons.ts";

export function commandsOf(app: App, races: RaceGames): Command[] {
  const { router, dealer, games, mode, help, playable, settings, noServer } = app;
  const opens = (route: Route) => (): void => router.open(route.at({}));
  const canMove = (): boolean => playable.value !== undefined;

  /** These never move or go, so that a hand can learn where they are. */
  const menu: Command[] = [
    {
      label: "command.choose",
      icon: MORE_ICONS.family,
      key: "g",
      functionKey: "F3",
      run: opens(routes.CHOOSE),
    },
    { label: "command.lessons", icon: MORE_ICONS.book, run: opens(routes.LESSONS) },
    { label: "command.puzzles", icon: MORE_ICONS.puzzle, run: opens(routes.PUZZLES) },
    {
      label: "command.solver",
      icon: MORE_ICONS.review,
      key: "i",
      isOffered: () => help.isOffered.value,
      run: opens(routes.EDITOR),
    },
    {
      label: "command.friends",
      icon: MORE_ICONS.friends,
      isOffered: () => !noServer.value,
      run: opens(routes.FRIENDS),
    },
    {
      label: "command.me",
      icon: MORE_ICONS.person,
      key: "y",
      functionKey: "F4",
      run: opens(routes.ME),
    },
    { label: "command.settings", icon: MORE_ICONS.settings, run: opens(routes.SETTINGS) },
    { label: "command.help", icon: MORE_ICONS.help, run: opens(routes.HELP) },
  ];

  const ofGame: Command[] = [
    {
      label: "command.race",
      icon: MORE_ICONS.flag,
      isOffered: () => races.leftRunning() !== undefined,
      run: () => races.goBack(),
    },
    {
      label: "command.result",
      icon: MORE_ICONS.trophy,
      isOffered: () => app.isWon.value,
      run: app.showResult,
    },
    {
      label: "command.back",
      icon: MORE_ICONS.back,
      isOffered: () => mode.value !== games.ownMode,
      run: () => dealer.backToOwnGame(),
    },
    {
      label: "command.solve",
      icon: MORE_ICONS.review,
      key: "e",
      isOffered: () => help.isOffered.value,
      run: () => solveGameOnTable(app),
    },
    {
      label: "command.share",
      icon: MORE_ICONS.share,
      isOffered: () => help.isOffered.value,
      run: () => shareGameOnTable(app),
    },
    { label: "command.find", icon: MORE_ICONS.find, isOffered: canMove, run: opens(routes.FIND) },
    // It is on the clock, where that shows.
    {
      label: "command.pause",
      icon: ICONS.pause,
      key: "p",
      isOffered: () =>
        canMove() && (settings.current.value.hideClock || mode.value?.clock === "none"),
      run: () => canMove() && router.open(routes.PAUSE.at({})),
    },
    {
      label: "command.unfinished",
      icon: MORE_ICONS.unfinished,
      isOffered: () => unfinishedGames(app).length > 0,
      run: opens(routes.UNFINISHED),
    },
  ];

  return [
    ...menu.map((command): Command => ({ ...command, place: "menu" })),
    ...ofGame.map((command): Command => ({ ...command, place: "game" })),
    { label: "command.keys", icon: MORE_ICONS.keys, key: "?", run: opens(routes.KEYS) },
  ];
}
