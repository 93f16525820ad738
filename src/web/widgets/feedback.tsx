import "../ui/parts.css";
import type { ComponentChildren, JSX } from "preact";
import type { Failure } from "../platform/api.ts";
import { t } from "../text/catalogue.ts";
import { Button } from "../ui/button.tsx";
import { type Task, useServer, type Work } from "./server-hooks.ts";

export function Fault({ task }: { readonly task: Task }): JSX.Element {
  return <div role="alert">{task.fault && <p class="fault task-fault">{task.fault}</p>}</div>;
}

interface TaskButtonProps {
  readonly task: Task;
  readonly work: Work;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A button that shows that it is waiting for the server. */
export function TaskButton({ task, work, children, ...rest }: TaskButtonProps): JSX.Element {
  return (
    <Button class={rest.class} busy={task.isBusy} onClick={() => task.run(work)}>
      {children}
    </Button>
  );
}

/** Stands in for what has not come from the server. */
export function Awaited({ failure }: { readonly failure: Failure | undefined }): JSX.Element {
  const server = useServer();
  return (
    <div class="awaited" role="status">
      {failure ? <p>{failure.message}</p> : <p class="note late">{t("server.asking")}</p>}
      {failure && !failure.refusal && (
        <Button onClick={() => server.askAgain()}>{t("server.tryAgain")}</Button>
      )}
    </div>
  );
}
