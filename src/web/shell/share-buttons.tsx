import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { copyText } from "../state/share.ts";
import { ICONS, Icon } from "./icon.tsx";

interface ShareProps {
  readonly url: string;
  readonly text: string;
}

/** Share, where the system has a share sheet, and Copy link. */
export function ShareButtons({ url, text }: ShareProps): JSX.Element {
  const copied = useSignal<boolean | undefined>(undefined);
  const copy = async (): Promise<void> => {
    copied.value = await copyText(url);
  };
  const share = (): Promise<unknown> =>
    navigator
      .share({ title: "FreeCell", text, url })
      .catch((error: Error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <>
      <div class="actions">
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            <Icon path={ICONS.share} />
            Share
          </button>
        )}
        <button type="button" class="button" onClick={copy}>
          <Icon path={ICONS.link} />
          Copy link
        </button>
      </div>
      <div role="status" class="note">
        {copied.value && "Link copied."}
        {copied.value === false && (
          <label>
            This browser would not copy. Here is the link:
            <input class="field" readOnly value={url} onFocus={(e) => e.currentTarget.select()} />
          </label>
        )}
      </div>
    </>
  );
}
