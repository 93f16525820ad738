import "./play.css";
import type { JSX } from "preact";
import { STANDARD_RULES } from "../../../rules/variants.ts";
import { LEVELS } from "../../../solver/levels.ts";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";

export function LevelsScreen(): JSX.Element {
  const { settings, dealer } = useApp();
  const chosen = settings.current.value.level;
  return (
    <Dialog title={t("command.new")}>
      <p class="note">{t("level.note")}</p>
      {[...LEVELS, "any" as const].map((level) => (
        <button
          key={level}
          type="button"
          class="option"
          aria-current={level === chosen}
          autofocus={level === chosen}
          onClick={async () => {
            // Only standard FreeCell has levels.
            const choice = { level, rules: STANDARD_RULES };
            if (await dealer.dealRandom(choice)) settings.change(choice);
          }}
        >
          <strong>{t("level.name", { level })}</strong>{" "}
          <span class="note">{t("level.meaning", { level })}</span>
        </button>
      ))}
    </Dialog>
  );
}
