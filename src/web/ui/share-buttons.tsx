import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../text/catalogue.ts";
import { copyText } from "./clipboard.ts";
import { Icon } from "./icon.tsx";
import { MORE_ICONS } from "./more-icons.ts";

interface ShareProps {
  /** The query of a link to this page, wherever the page is hosted. */
  readonly query: string;
  /** Where others open the page, if not where this browser has. */
  readonly address?: string | undefined;
  readonly text: string;
  /** The link does not hold the score, so a copy takes the text with it. */
  readonly isResult?: boolean;
}

/** Share, where the system has a share sheet, and Copy link. */
export function ShareButtons({ query, address, text, isResult }: ShareProps): JSX.Element {
  const url = `${address ?? location.origin + location.pathname}?${query}`;
  const copied = useSignal<boolean | undefined>(undefined);
  const copy = async (): Promise<void> => {
    copied.value = await copyText(isResult ? `${text}\n${url}` : url);
  };
  const share = (): Promise<unknown> =>
    navigator
      .share({ title: t("app.name"), text, url })
      .catch((error: Error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <>
      <div class="actions">
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            <Icon path={MORE_ICONS.share} />
            {t("share.share")}
          </button>
        )}
        <button type="button" class="button" onClick={copy}>
          <Icon path={MORE_ICONS.link} />
          {t(isResult ? "share.copyResult" : "share.copyLink")}
        </button>
      </div>
      <div role="status" class="note">
        {copied.value && t(isResult ? "share.resultCopied" : "share.linkCopied")}
        {copied.value === false && (
          <label>
            {t("share.notCopied")}
            <input class="field" readOnly value={url} onFocus={(e) => e.currentTarget.select()} />
          </label>
        )}
      </div>
    </>
  );
}
