import type { Save } from "../../../game/storage/save-format.ts";
import { type App, type Feature, screen } from "../../app/app.ts";
import { AFTER_RACE, RACE } from "./modes.ts";
import { COUNTDOWN, FRIENDS, NEW_RACE, PROJECTOR, ROOM, STANDINGS } from "./routes.ts";

const load = (app: App): Promise<typeof import("./actions.ts")> =>
  app.errors.download(() => import("./actions.ts"));

/** A race that the player has stepped out of before winning it. */
const raceLeftRunning = ({ games, gameId }: App): Save | undefined =>
  games.list().find(({ id, mode, won }) => mode === RACE.id && !won && id !== gameId.value);

/** Rooms of friends, and their live races. */
export const rooms: Feature = {
  modes: [RACE, AFTER_RACE],
  screens: [
    screen(FRIENDS, () => import("./friends-screen.tsx")),
    screen(ROOM, () => import("./room-screen.tsx")),
    screen(NEW_RACE, () => import("./new-race-screen.tsx")),
    screen(COUNTDOWN, () => import("./countdown-screen.tsx")),
    screen(STANDINGS, () => import("./standings-screen.tsx")),
    screen(PROJECTOR, () => import("./projector-screen.tsx")),
  ],
  statusItem: { isShown: (app) => app.mode.value === RACE, load: () => import("./strip.tsx") },
  loadHelpGuard: async (app) => app.part((await load(app)).RaceGuard),
  loadPlayerGuard: async (app) => (await load(app)).playerGuard(app),
  start: async (app) => app.part((await load(app)).Racing),
  commands: [
    {
      label: "command.race",
      icon: "M5 21V4m0 1h13l-2.5 4 2.5 4H5",
      place: "menu",
      order: 9,
      isOffered: (app) => raceLeftRunning(app) !== undefined,
      run: (app) => {
        const race = raceLeftRunning(app);
        if (race) app.dealer.resume(race);
      },
    },
    {
      label: "command.friends",
      icon: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Zm-6 9a6 6 0 0 1 12 0m1-15.8a3.5 3.5 0 0 1 0 6.6m2 3.9a6 6 0 0 1 3 5.3",
      place: "menu",
      order: 24,
      run: (app) => app.router.open(FRIENDS.at({})),
    },
  ],
};
