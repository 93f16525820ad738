import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "./api.ts";
import { ActionButton, Fault } from "./feedback.tsx";
import { useAction, type Work } from "./hooks.ts";

interface LineFormProps {
  readonly id: string;
  readonly label: string;
  readonly button: string;
  readonly initial?: string;
  readonly note: ComponentChildren;
  readonly onSubmit: (text: string) => Promise<Failure | undefined>;
}

/** One field and its button, over a note that a fault replaces. */
export function LineForm({
  id,
  label,
  button,
  initial,
  note,
  onSubmit,
}: LineFormProps): JSX.Element {
  const [text, setText] = useState(initial ?? "");
  const { run, isBusy, fault } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    void run(() => onSubmit(text));
  };
  return (
    <form onSubmit={submit}>
      <label class="label" for={id}>
        {label}
      </label>
      <div class="number-row">
        <input
          id={id}
          class="field"
          value={text}
          autocomplete="off"
          spellcheck={false}
          required
          aria-invalid={fault !== undefined}
          aria-describedby={`${id}-note`}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={isBusy}>
          {button}
        </button>
      </div>
      <p id={`${id}-note`} aria-live="polite" class={fault ? "fault" : "note"}>
        {fault ?? note}
      </p>
    </form>
  );
}

interface WarningProps {
  readonly yes: string;
  readonly work: Work;
  readonly onCancel: () => void;
  readonly children: ComponentChildren;
}

/** Asks in place before something that cannot be taken back. */
export function Warning({ yes, work, onCancel, children }: WarningProps): JSX.Element {
  const action = useAction();
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    cancel.current?.focus();
    cancel.current?.parentElement?.scrollIntoView({ block: "nearest" });
    return () => opener?.focus();
  }, []);
  return (
    <div class="daily-warning">
      <p role="alert">{children}</p>
      <Fault action={action} />
      <div class="actions">
        <button ref={cancel} type="button" class="button" onClick={onCancel}>
          Cancel
        </button>
        <ActionButton class="danger" action={action} work={work}>
          {yes}
        </ActionButton>
      </div>
    </div>
  );
}
