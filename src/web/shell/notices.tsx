import type { JSX } from "preact";
import { hush, message, spoken, warnings } from "../state/messages.ts";
import { ICONS, Icon } from "./icon.tsx";

function Warning({ text }: { readonly text: string }): JSX.Element {
  const dismiss = (): void => {
    warnings.value = warnings.value.filter((other) => other !== text);
  };
  return (
    <p class="notice warning">
      <span>{text}</span>
      <button type="button" class="round" aria-label="Dismiss" onClick={dismiss}>
        <Icon path={ICONS.close} />
      </button>
    </p>
  );
}

export function Notices(): JSX.Element {
  const { text, action, lift = 0 } = message.value ?? {};
  const act = (): void => {
    hush();
    action?.run();
  };
  return (
    <div class="notices" style={{ marginBottom: `${lift}px` }}>
      <div role="alert">
        {warnings.value.map((warning) => (
          <Warning key={warning} text={warning} />
        ))}
      </div>
      <div role="status">
        {text && (
          <p key={message.value} class="notice">
            <span>{text}</span>
            {action && (
              <button type="button" class="notice-action" onClick={act}>
                {action.label}
              </button>
            )}
          </p>
        )}
      </div>
    </div>
  );
}

export function Announcer(): JSX.Element {
  return (
    <div class="unseen" aria-live="polite">
      <p key={spoken.value.count}>{spoken.value.text}</p>
    </div>
  );
}
