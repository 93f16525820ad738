import "./controls.css";
import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  readonly onClick: () => unknown;
  /** Such as `primary` or `small`. */
  readonly class?: string;
  readonly autofocus?: boolean;
  /** It is only marked as disabled, since a disabled button would drop the keyboard's focus. */
  readonly disabled?: boolean;
  /** It shows that it is waiting, and takes no press. */
  readonly busy?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onClick, disabled, busy, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${rest.class ?? ""}`}
      autofocus={rest.autofocus}
      aria-busy={busy}
      aria-disabled={disabled || busy}
      onClick={() => disabled || busy || onClick()}
    >
      {children}
    </button>
  );
}
