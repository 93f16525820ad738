import { ORDINARY_RULES } from "../../../game/play/mode.ts";
import { type App, type Feature, screen } from "../../app/app.ts";
import { hasUndo, redo, restart, undo } from "../../app/moves.ts";
import { CHOOSE, QUESTION } from "../../app/routes.ts";
import { ICONS } from "../../ui/icon.tsx";
import { followGameLink } from "./game-link.ts";
import { LEVELS, MENU, RESULT, UNFINISHED } from "./routes.ts";
import { unfinishedGames } from "./unfinished.ts";

const unasked = (app: App): Promise<typeof import("./unasked.ts")> =>
  app.errors.download(() => import("./unasked.ts"));

async function newGame(app: App): Promise<void> {
  if (!(await app.dealer.dealRandom())) return;
  app.errors.inBackground(async () => (await unasked(app)).tellLevel(app));
}

/** The ordinary game, and the commands that every mode shares. */
export const play: Feature = {
  modes: [
    {
      ...ORDINARY_RULES,
      homeScreen: () => CHOOSE.at({}),
      resultScreen: ({ id }) => RESULT.at({ id }),
    },
  ],
  screens: [
    screen(QUESTION, () => import("./question-screen.tsx")),
    screen(MENU, () => import("./menu-screen.tsx")),
    screen(RESULT, () => import("./result-screen.tsx")),
    screen(LEVELS, () => import("./levels-screen.tsx")),
    screen(UNFINISHED, () => import("./unfinished-screen.tsx")),
  ],
  links: ["board", "game"].map((param) => ({ param, follow: followGameLink })),
  start: async (app) => (await unasked(app)).start(app),
  commands: [
    {
      label: "command.new",
      icon: ICONS.add,
      place: "toolbar",
      order: 10,
      key: "n",
      functionKey: "F2",
      run: newGame,
    },
    {
      label: "command.restart",
      icon: ICONS.restart,
      place: "either",
      order: 12,
      isOffered: (app) => app.game.value?.begun === true,
      run: restart,
    },
    {
      label: "command.undo",
      icon: ICONS.undo,
      place: "toolbar",
      order: 30,
      key: "u",
      isOffered: hasUndo,
      run: undo,
    },
    {
      label: "command.redo",
      icon: ICONS.redo,
      place: "either",
      order: 31,
      isOffered: (app) => !!app.playable.value && !!app.game.value?.undone.length,
      run: redo,
    },
    {
      label: "command.menu",
      icon: ICONS.menu,
      place: "toolbar",
      order: 90,
      key: "m",
      run: (app) => app.router.open(MENU.at({})),
    },
    {
      label: "command.result",
      icon: ICONS.trophy,
      place: "menu",
      order: 10,
      isOffered: (app) => app.isWon.value,
      run: (app) => app.showResult(),
    },
    {
      label: "command.back",
      icon: ICONS.back,
      place: "menu",
      order: 11,
      isOffered: (app) => app.mode.value !== app.games.ownMode,
      run: (app) => app.dealer.backToOwnGame(),
    },
    {
      label: "command.unfinished",
      icon: ICONS.unfinished,
      place: "menu",
      order: 21,
      isOffered: (app) => unfinishedGames(app).length > 0,
      run: (app) => app.router.open(UNFINISHED.at({})),
    },
    {
      label: "command.levels",
      icon: ICONS.levels,
      place: "menu",
      order: 22,
      run: (app) => app.router.open(LEVELS.at({})),
    },
  ],
};
