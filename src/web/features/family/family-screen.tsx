import "./family.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { makeRules, VARIANT_NAMES } from "../../../rules/variants.ts";
import { useApp } from "../../app/context.ts";
import { isCramped } from "../../app/winnable-deals.ts";
import { t } from "../../text/catalogue.ts";
import { variantName } from "../../text/deals.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { SizeChoice, VariantRules } from "../../widgets/rules-choice.tsx";
import { Miniature } from "./miniature.tsx";

export function FamilyScreen(): JSX.Element {
  const { settings, dealer } = useApp();
  const [rules, setRules] = useState(settings.current.peek().rules);
  const play = async (event: Event): Promise<void> => {
    event.preventDefault();
    // A table on which no deal was found would leave New game with nothing to deal.
    if (await dealer.dealRandom({ rules })) settings.change({ rules });
  };
  return (
    <Dialog title={t("command.family")} class="wide family">
      <form onSubmit={play}>
        <div class="variants" role="radiogroup" aria-label={t("family.game")}>
          {VARIANT_NAMES.map((variant) => {
            const isChosen = variant === rules.variant;
            return (
              <label key={variant}>
                <input
                  type="radio"
                  name="variant"
                  checked={isChosen}
                  autofocus={isChosen}
                  onChange={() => setRules(makeRules({ variant }))}
                />
                <Miniature rules={isChosen ? rules : makeRules({ variant })} />
                <strong>{variantName(variant)}</strong>{" "}
                <span class="note">{t(`family.summary.${variant}`)}</span>
              </label>
            );
          })}
        </div>
        <SizeChoice rules={rules} onChange={setRules} />
        <VariantRules variant={rules.variant} />
        <p aria-live="polite" class={isCramped(rules) ? "fault" : "note"}>
          {t(isCramped(rules) ? "family.cramped" : "family.kept")}
        </p>
        <div class="actions">
          <button type="submit" class="button primary">
            {t("family.play", { name: variantName(rules.variant) })}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
