import "./play.css";
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";

export default function MenuScreen(): JSX.Element {
  const app = useApp();
  const { close } = useLayer();
  const items = app.commands.filter(
    ({ place, isOffered }) => place !== "toolbar" && (isOffered?.(app) ?? true),
  );
  const first = items.find(({ place }) => place === "menu");
  return (
    <Dialog title={t("command.menu")} class="menu">
      {items.map(({ label, icon, place, run }) => (
        <button
          key={label}
          type="button"
          class={`menu-item ${place}`}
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
