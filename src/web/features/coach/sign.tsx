import "./sign.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import type { Winnability } from "./winnability.ts";

/** Shows in the status bar whether the game can still be won. */
export function Sign({ winnability }: { readonly winnability: Winnability }): JSX.Element | null {
  const app = useApp();
  useLayoutEffect(() => winnability.watch(), []);
  const isShown = useComputed(() => !!app.playable.value && app.help.isOffered.value).value;
  const verdict = winnability.verdict.value;
  const label = t("sign.says", { verdict });
  if (!isShown) return null;
  return (
    <button
      type="button"
      class="sign"
      data-outlook={verdict}
      aria-label={label}
      title={label}
      onClick={() => winnability.press()}
    >
      <Icon path={MORE_ICONS[verdict]} />
    </button>
  );
}
