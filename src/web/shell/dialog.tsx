import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeScreen } from "../state/screen.ts";
import { ICONS, Icon } from "./icon.tsx";

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/**
 * Does what `showModal` does, and gives a function that undoes it. In Chromium `showModal` restyles
 * every element of every card, which drops frames on a slow device.
 */
function openModally(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const behind = [...document.querySelectorAll<HTMLElement>("#app > :not(.screen)")];
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    closeScreen();
  };
  for (const element of behind) element.inert = true;
  document.addEventListener("keydown", onKey);
  // This lets Android's back gesture close it.
  dialog.setAttribute("closedby", "closerequest");
  dialog.show();
  return () => {
    document.removeEventListener("keydown", onKey);
    for (const element of behind) element.inert = false;
    opener?.focus();
  };
}

/** A modal dialog. It holds the focus, starting on `autofocus`, and gives it back on closing. */
export function Dialog({ title, class: className, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => openModally(ref.current as HTMLDialogElement), []);
  return (
    <div class="overlay">
      <div class="backdrop" aria-hidden="true" onClick={closeScreen} />
      <dialog
        ref={ref}
        class={className}
        aria-modal="true"
        aria-labelledby="dialog-title"
        onCancel={closeScreen}
      >
        <div class="dialog-head">
          <h2 id="dialog-title">{title}</h2>
          <button type="button" class="round" aria-label="Close" onClick={closeScreen}>
            <Icon path={ICONS.close} />
          </button>
        </div>
        <div class="dialog-body">{children}</div>
      </dialog>
    </div>
  );
}
