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
 * Does what `showModal` does, and gives a function that undoes it. Making the table inert, as it would,
 * restyles every element of every card, which drops frames on a slow device.
 */
function openModally(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const table = document.getElementById("table") as HTMLElement;
  const around = document.querySelectorAll<HTMLElement>(
    "#app > :not(.screen, main), main > :not(.stage), .stage > :not(#table)",
  );
  const shutOut = (isShut: boolean): void => {
    for (const element of around) element.inert = isShut;
    table.tabIndex = isShut ? -1 : 0;
    table.setAttribute("aria-hidden", String(isShut));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    closeScreen();
  };
  document.addEventListener("keydown", onKey);
  // This lets Android's back gesture close it.
  dialog.setAttribute("closedby", "closerequest");
  dialog.show();
  shutOut(true);
  return () => {
    document.removeEventListener("keydown", onKey);
    shutOut(false);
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
