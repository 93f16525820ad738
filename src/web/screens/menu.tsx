import "./screens.css";
import type { JSX } from "preact";
import { COMMANDS } from "../shell/commands.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Icon } from "../shell/icon.tsx";
import { closeScreen } from "../state/screen.ts";

export default function Menu(): JSX.Element {
  const items = COMMANDS.filter(
    ({ place, isOffered }) => place === "menu" && (isOffered?.() ?? true),
  );
  return (
    <Dialog title="Menu" class="menu">
      {items.map(({ label, icon, run }, index) => (
        <button
          key={label}
          type="button"
          class="menu-item"
          autofocus={index === 0}
          onClick={() => {
            closeScreen();
            run();
          }}
        >
          <Icon path={icon} />
          {label}
        </button>
      ))}
    </Dialog>
  );
}
