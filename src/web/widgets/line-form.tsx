import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "../platform/api.ts";
import { useTask } from "./server-hooks.ts";

interface LineFormProps {
  readonly label: string;
  readonly button: string;
  readonly initial?: string;
  readonly autofocus?: boolean;
  readonly note: ComponentChildren;
  readonly onSubmit: (text: string, signal: AbortSignal) => Promise<Failure | undefined>;
}

/** One field and its button, over a note that a fault replaces. */
export function LineForm(props: LineFormProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState(props.initial ?? "");
  const field = useRef<HTMLInputElement>(null);
  // The attribute would do nothing in a form that comes after its dialog has opened.
  useLayoutEffect(() => void (props.autofocus && field.current?.focus()), []);
  const { run, isBusy, fault } = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    void run((signal) => props.onSubmit(text, signal));
  };
  return (
    <form onSubmit={submit}>
      <label class="label" for={id}>
        {props.label}
      </label>
      <div class="field-row">
        <input
          ref={field}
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
        <button type="submit" class="button" aria-busy={isBusy} aria-disabled={isBusy}>
          {props.button}
        </button>
      </div>
      <p id={`${id}-note`} aria-live="polite" class={fault ? "fault" : "note"}>
        {fault ?? props.note}
      </p>
    </form>
  );
}
