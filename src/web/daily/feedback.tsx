import type { ComponentChildren, JSX } from "preact";
import type { Failure } from "./api.ts";
import { type Action, askAgain, type Work } from "./hooks.ts";
import { holdUp, sendWaiting, waiting } from "./reports.ts";
import { shortDay } from "./words.ts";

export function Fault({ action }: { readonly action: Action }): JSX.Element {
  return <div role="alert">{action.fault && <p class="fault daily-fault">{action.fault}</p>}</div>;
}

interface ActionButtonProps {
  readonly action: Action;
  readonly work: Work;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function ActionButton({ action, work, children, ...rest }: ActionButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${rest.class ?? ""}`}
      aria-disabled={action.isBusy}
      onClick={() => action.run(work)}
    >
      {children}
    </button>
  );
}

/** Stands in for what has not come from the server. */
export function Awaited({ failure }: { readonly failure: Failure | undefined }): JSX.Element {
  return (
    <div class="daily-awaited" role="status">
      {failure ? <p>{failure.message}</p> : <p class="note daily-late">Asking the server…</p>}
      {failure && !failure.refusal && (
        <button type="button" class="button" onClick={askAgain}>
          Try again
        </button>
      )}
    </div>
  );
}

/** The wins that have yet to reach the server, if there are any. */
export function Pending(): JSX.Element | null {
  const wins = waiting.value.filter(({ win }) => win);
  if (wins.length === 0) return null;
  if (!holdUp.value) return <p class="note daily-late">Sending your win…</p>;
  const days = [...new Set(wins.map(({ date }) => shortDay(date)))].join(" and ");
  return (
    <div class="daily-pending">
      <p>
        <strong>
          {wins.length > 1 ? `${wins.length} wins` : "Win"} pending, {days}.
        </strong>{" "}
        {holdUp.value} A win is kept on this device, sent as soon as it can be, and timed to its
        arrival.
      </p>
      <button type="button" class="daily-link" onClick={sendWaiting}>
        Send now
      </button>
    </div>
  );
}
