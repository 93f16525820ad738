import "./styles/theme.css";
import "./styles/shell.css";
import "./styles/table.css";
import "./styles/dialog.css";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { guardDailies } from "./daily/entry.ts";
import { openFirstGame } from "./links.ts";
import { App } from "./shell/app.tsx";
import { message, say } from "./state/messages.ts";
import { keepRecord } from "./state/record.ts";
import { screen } from "./state/screen.ts";
import { session, won } from "./state/session.ts";
import { glideMs, loadSettings, settings } from "./state/settings.ts";
import { preview } from "./state/view.ts";
import { showResult } from "./table/celebration.ts";
import { mountTable } from "./table/mount.ts";

function followSettings(): void {
  loadSettings();
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = settings.value.theme;
    root.classList.toggle("four-colours", settings.value.fourColours);
    root.classList.toggle("large-print", settings.value.largePrint);
    root.classList.toggle("still", glideMs.value === 0);
    const edge = getComputedStyle(root).getPropertyValue("--edge");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", edge);
  });
}

function followOtherTabs(): void {
  // A replay in front of the game stops its clock, as hiding the page does.
  const isCovered = computed(() => preview.value !== undefined);
  const onVisibility = (): void => session.setVisible(!document.hidden && !isCovered.peek());
  isCovered.subscribe(onVisibility);
  document.addEventListener("visibilitychange", onVisibility);
  addEventListener("pageshow", onVisibility);
  addEventListener("pagehide", () => session.setVisible(false));
  addEventListener("storage", () => {
    loadSettings();
    if (session.catchUp() && won.peek()) showResult();
  });
}

followSettings();
render(<App />, document.getElementById("app") as HTMLElement);
const table = document.getElementById("table") as HTMLElement;
mountTable(table);
followOtherTabs();
keepRecord();
guardDailies();

// The rest loads after the first game is drawn, even while a link's question is waiting.
const hasGame = computed(() => session.game.value !== undefined);
effect(() => {
  if (!hasGame.value) return;
  const load = (): Promise<void> => import("./extras.ts").then((all) => all.loadExtras(table));
  requestAnimationFrame(() => setTimeout(() => load().catch(() => {})));
});

void openFirstGame().then(() => {
  if (screen.peek() || preview.peek()) return;
  if (won.peek()) showResult();
  else if (!settings.peek().taught && !message.peek()) {
    say("Tap a card to play it, or drag it.", { lasting: true });
  }
});
