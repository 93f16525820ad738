import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeScreen } from "../state/screen.ts";
import { ICONS, Icon } from "./icon.tsx";

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal dialog. It holds the focus, starting on `autofocus`, and gives it back on closing. */
export function Dialog({ title, class: className, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement as HTMLElement | null;
    dialog?.showModal();
    return () => {
      dialog?.close();
      opener?.focus();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click outside does.
    <dialog
      ref={ref}
      class={className}
      aria-labelledby="dialog-title"
      onCancel={closeScreen}
      onPointerDown={({ target }) => {
        pressedOutside.current = target === ref.current;
      }}
      onClick={({ target }) => pressedOutside.current && target === ref.current && closeScreen()}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="round" aria-label="Close" onClick={closeScreen}>
          <Icon path={ICONS.close} />
        </button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
