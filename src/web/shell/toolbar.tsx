import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../app/context.ts";
import { type Tool, toolsOf } from "../app/tools.ts";
import { t } from "../text/catalogue.ts";
import { Icon } from "../ui/icon.tsx";

function ToolButton({ command }: { readonly command: Tool }): JSX.Element {
  const app = useApp();
  const isOffered = useComputed(() => command.isOffered?.() ?? true).value;
  const hasNews = useComputed(() => command.hasNews?.()).value;
  const label = t(command.label);
  // A disabled button would drop the keyboard's focus, so it is only marked as one.
  return (
    <button
      type="button"
      class={command.mayOverflow ? "tool in-either" : "tool in-toolbar"}
      data-command={command.label}
      title={command.key ? t("command.withKey", { label, key: command.key.toUpperCase() }) : label}
      aria-disabled={!isOffered}
      aria-description={hasNews ? t("command.hasNews") : undefined}
      onClick={() => isOffered && app.run(command.run)}
    >
      <i class={hasNews ? "tool-icon has-news" : "tool-icon"}>
        <Icon path={command.icon} />
      </i>
      <span>{label}</span>
    </button>
  );
}

export function Toolbar(): JSX.Element {
  const app = useApp();
  const tools = useMemo(() => toolsOf(app), []);
  return (
    <>
      {tools
        .filter(({ needsServer }) => !needsServer || !app.noServer.value)
        .map((command) => (
          <ToolButton key={command.label} command={command} />
        ))}
    </>
  );
}
