import { type Tool, toolsOf } from "../../app/commands.ts";
import "./play.css";
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";

export function MenuScreen(): JSX.Element {
  const app = useApp();
  const { close } = useLayer();
  const commands = app.features.result.value?.commands ?? [];
  const items: Tool[] = [...toolsOf(app).filter((tool) => tool.mayOverflow), ...commands].filter(
    ({ isOffered }) => isOffered?.() ?? true,
  );
  const first = items.find(({ mayOverflow }) => !mayOverflow);
  return (
    <Dialog title={t("command.menu")} class="menu">
      {items.map(({ label, icon, mayOverflow, run }) => (
        <button
          key={label}
          type="button"
          class={mayOverflow ? "menu-item either" : "menu-item"}
          autofocus={label === first?.label}
          onClick={() =>
            batch(() => {
              close();
              void app.run(run);
            })
          }
        >
          <Icon path={icon} />
          {t(label)}
        </button>
      ))}
    </Dialog>
  );
}
