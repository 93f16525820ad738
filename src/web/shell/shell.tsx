import "../ui/base.css";
import "./shell.css";
import "./bars.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app/context.ts";
import { t } from "../text/catalogue.ts";
import { mountTable } from "./mount-table.ts";
import { Announcer, NoticeArea } from "./notices.tsx";
import { Screens } from "./screens.tsx";
import { StatusBar } from "./status-bar.tsx";
import { Toolbar } from "./toolbar.tsx";

/** Gives the focus back to where it was, once the last dialog has closed. */
function useFocusReturn(isCovered: boolean): void {
  const opener = useRef<Element | null>(null);
  // It is read while rendering, before the page behind the dialog turns inert and drops it.
  if (isCovered && !opener.current) opener.current = document.activeElement;
  useLayoutEffect(() => {
    if (isCovered) return;
    (opener.current as HTMLElement | null)?.focus();
    opener.current = null;
  }, [isCovered]);
}

/** Everything around the cards. Each part follows its own signals. */
export function Shell(): JSX.Element {
  const app = useApp();
  const table = useRef<HTMLDivElement>(null);
  const isCovered = app.isCovered.value;
  const isWatching = useComputed(() => app.mode.value?.hasOwnControls === true).value;
  useLayoutEffect(() => mountTable(app, table.current as HTMLElement), []);
  useFocusReturn(isCovered);
  return (
    <>
      <header class="status" inert={isCovered} hidden={isWatching}>
        <StatusBar />
      </header>
      <main class={isWatching ? "watching" : undefined}>
        <div class="stage">
          {/* Making the table inert would restyle every part of every card. */}
          <div
            ref={table}
            id="table"
            role="application"
            aria-label={t("table.name")}
            aria-describedby="table-keys"
            aria-hidden={isCovered}
            tabIndex={isCovered ? -1 : 0}
          />
          <NoticeArea />
        </div>
        <p id="table-keys" hidden>
          {t("table.keys")}
        </p>
        <div class="panel" inert={isCovered}>
          <Screens kind="panel" />
        </div>
        <Announcer />
      </main>
      <nav class="toolbar" aria-label={t("status.toolbar")} inert={isCovered} hidden={isWatching}>
        <Toolbar />
      </nav>
      <div class="screen">
        <Screens kind="dialog" />
      </div>
    </>
  );
}
