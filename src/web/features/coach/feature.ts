import { type App, type Feature, screen } from "../../app/app.ts";
import { VIEWER } from "../../app/routes.ts";
import { ICONS } from "../../ui/icon.tsx";
import { PRACTICE, PRACTICE_RESULT, REPLAY, TRIAL } from "./modes.ts";
import { IMPORT, SHARE } from "./routes.ts";

const load = (app: App): Promise<typeof import("./actions.ts")> =>
  app.errors.download(() => import("./actions.ts"));

/** Hints, the dead-end sign, replays, reviews and practice, and moving games in and out as text. */
export const coach: Feature = {
  modes: [PRACTICE, REPLAY, TRIAL],
  screens: [
    screen(VIEWER, () => import("./viewer-screen.tsx"), "panel"),
    screen(PRACTICE_RESULT, () => import("./practice-result-screen.tsx")),
    screen(IMPORT, () => import("./import-screen.tsx")),
    screen(SHARE, () => import("./share-screen.tsx")),
  ],
  links: [{ param: "replay", follow: async (app, query) => (await load(app)).watch(app, query) }],
  statusItem: {
    isShown: (app) => app.settings.current.value.deadEndSign,
    load: () => import("./sign.tsx"),
  },
  start: async (app) => (await load(app)).watchForNoMoves(app),
  commands: [
    {
      label: "command.hint",
      icon: ICONS.hint,
      place: "toolbar",
      order: 50,
      key: "h",
      isOffered: (app) => !!app.playable.value && app.mode.value?.allowsHelp === true,
      run: async (app) => (await load(app)).hint(app),
    },
    {
      label: "command.review",
      icon: ICONS.review,
      place: "menu",
      order: 30,
      key: "e",
      isOffered: (app) => !!app.game.value?.steps.length && app.mode.value?.allowsHelp === true,
      run: async (app) => (await load(app)).reviewGameOnTable(app),
    },
    {
      label: "command.import",
      icon: ICONS.paste,
      place: "menu",
      order: 50,
      key: "i",
      run: (app) => app.router.open(IMPORT.at({})),
    },
    {
      label: "command.share",
      icon: ICONS.share,
      place: "menu",
      order: 60,
      isOffered: (app) => app.mode.value?.allowsHelp === true,
      run: async (app) => (await load(app)).shareGameOnTable(app),
    },
  ],
};
