import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { screen } from "../state/screen.ts";
import { panel } from "../state/view.ts";
import { COMMANDS, type Command } from "./commands.ts";
import { Icon } from "./icon.tsx";
import { Announcer, Notices } from "./notices.tsx";
import { StatusBar } from "./status-bar.tsx";

function Tool({ command }: { readonly command: Command }): JSX.Element {
  const isOffered = useComputed(() => command.isOffered?.() ?? true).value;
  const shortcut = command.key ? ` (${command.key.toUpperCase()})` : "";
  // A disabled button would drop the keyboard's focus, so it is only marked as one.
  return (
    <button
      type="button"
      class="tool"
      title={command.label + shortcut}
      aria-disabled={!isOffered}
      onClick={() => isOffered && command.run()}
    >
      <Icon path={command.icon} />
      <span>{command.label}</span>
    </button>
  );
}

const Panel = (): JSX.Element => <div class="panel">{panel.value}</div>;
const Screen = (): JSX.Element => <div class="screen">{screen.value}</div>;

/** Everything around the cards. It renders once, and each part follows its own signals. */
export function App(): JSX.Element {
  return (
    <>
      <StatusBar />
      <main>
        <div class="stage">
          <div
            id="table"
            role="application"
            aria-label="FreeCell table"
            aria-describedby="table-keys"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: The table takes the game's keys.
            tabIndex={0}
          />
          <Notices />
        </div>
        <p id="table-keys" hidden>
          Arrow keys choose a card. Enter plays it. Space picks up and puts down. R reads a column.
          Question mark lists all the keys.
        </p>
        <Panel />
        <Announcer />
      </main>
      <nav class="toolbar" aria-label="Game">
        {COMMANDS.filter(({ place }) => place === "toolbar").map((command) => (
          <Tool key={command.label} command={command} />
        ))}
      </nav>
      <Screen />
    </>
  );
}
