import "./dialog.css";
import "./controls.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/catalogue.ts";
import { ICONS, Icon } from "./icon.tsx";
import { useLayer } from "./layer.ts";

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/**
 * A dialog that takes the focus, starting on `autofocus`. The shell makes it modal, because
 * `showModal` would restyle every part of every card, which drops frames on a slow device.
 */
export function Dialog({ title, class: className, children }: DialogProps): JSX.Element {
  const { isOnTop, close } = useLayer();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const lastFocused = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (!isOnTop) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || event.isComposing || event.defaultPrevented) return;
      event.preventDefault();
      close();
    };
    document.addEventListener("keydown", onKey);
    if (ref.current?.open) lastFocused.current?.focus();
    else ref.current?.show();
    return () => document.removeEventListener("keydown", onKey);
  }, [isOnTop]);
  return (
    <div class="overlay" hidden={!isOnTop}>
      <div class="backdrop" aria-hidden="true" onClick={close} />
      <dialog
        ref={ref}
        class={className}
        aria-modal="true"
        aria-labelledby={titleId}
        onFocusIn={({ target }) => {
          lastFocused.current = target as HTMLElement;
        }}
      >
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="round" aria-label={t("button.close")} onClick={close}>
            <Icon path={ICONS.close} />
          </button>
        </div>
        <div class="dialog-body">{children}</div>
      </dialog>
    </div>
  );
}
