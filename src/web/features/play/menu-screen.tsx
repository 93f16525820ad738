import "./play.css";
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useApp } from "../../app/context.ts";
import type { Command } from "../../app/features.ts";
import { CHOOSE, DAILY, STANDINGS } from "../../app/routes.ts";
import { type Tool, toolsOf } from "../../app/tools.ts";
import { t } from "../../text/catalogue.ts";
import { fullDealName } from "../../text/deals.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ICONS, Icon } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";

const isOffered = (command: Command): boolean => command.isOffered?.() ?? true;

function Entries({ commands }: { readonly commands: readonly Tool[] }): JSX.Element {
  const { run } = useApp();
  const { close } = useLayer();
  const choose = (command: Command): void =>
    batch(() => {
      close();
      void run(command.run);
    });
  return (
    <>
      {commands.map((command, index) => (
        <button
          key={command.label}
          type="button"
          class={command.mayOverflow ? "menu-item either" : "menu-item"}
          autofocus={index === 0}
          aria-disabled={!isOffered(command)}
          onClick={() => isOffered(command) && choose(command)}
        >
          <Icon path={command.icon} />
          {t(command.label)}
        </button>
      ))}
    </>
  );
}

const useCommands = (place: Command["place"]): Command[] =>
  useApp().features.result.value?.commands.filter((command) => command.place === place) ?? [];

export function MenuScreen(): JSX.Element {
  return (
    <Dialog title={t("command.menu")} class="menu">
      <Entries commands={useCommands("menu")} />
    </Dialog>
  );
}

/** How the sheet names the screen that a mode's games come from. */
const HOMES: Record<string, Pick<Command, "label" | "icon">> = {
  [CHOOSE.name]: { label: "command.choose", icon: MORE_ICONS.family },
  [DAILY.name]: { label: "daily.title", icon: ICONS.calendar },
  [STANDINGS.name]: { label: "race.standings", icon: MORE_ICONS.flag },
};

/** What belongs to the game on the table. Its name in the status bar opens this. */
export function GameSheet(): JSX.Element {
  const app = useApp();
  const game = app.game.value;
  const place = game && app.mode.value?.homeScreen?.(game);
  const home = place && HOMES[place.route];
  const commands = [
    ...useCommands("game"),
    ...toolsOf(app).filter(({ mayOverflow }) => mayOverflow),
    ...(home ? [{ ...home, run: () => app.router.open(place) }] : []),
  ];
  return (
    <Dialog title={game ? fullDealName(game) : ""} class="game-sheet">
      <Entries commands={commands.filter(isOffered)} />
    </Dialog>
  );
}
