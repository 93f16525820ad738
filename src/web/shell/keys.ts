import type { App } from "../app/app.ts";
import type { Command } from "../app/features.ts";
import { toolsOf } from "../app/tools.ts";
import type { Table } from "../table/table.ts";
import { keyOf } from "../ui/key-of.ts";

/** Holding a key down repeats only these commands. */
const REPEATING_KEYS = ["u"];

/** Gives a key to the table or to a command. True if either took it. */
function pressKey(app: App, table: Table, event: KeyboardEvent): boolean {
  const key = keyOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return false;
    table.cancel();
    app.moves[key === "y" || event.shiftKey ? "redo" : "undo"]();
    return true;
  }
  if (key === "escape") {
    table.cancel();
    app.notices.clear();
    if (app.playable.peek()) app.advice.value = undefined;
    return true;
  }
  if (table.pressKey(event)) return true;
  const mode = app.mode.peek();
  if (!mode || mode.hasOwnControls) return false;
  if (event.repeat && !REPEATING_KEYS.includes(key)) return false;
  const { letterKeys } = app.settings.current.peek();
  const hasKey = (command: Command): boolean =>
    command.functionKey === event.key || (letterKeys && command.key === key);
  const features = app.features.result.peek();
  const command = [...toolsOf(app), ...(features?.commands ?? [])].find(hasKey);
  if (command) void app.run(command.run);
  // The key may belong to a command that is still on its way.
  else if (!features && /^(.|F\d)$/.test(event.key)) {
    void app.run(async () => (await app.features.soon()).commands.find(hasKey)?.run());
  }
  return command !== undefined;
}

export function listenToKeys(app: App, table: Table): void {
  document.addEventListener("keydown", (event) => {
    const isElsewhere =
      app.isCovered.peek() ||
      event.defaultPrevented ||
      (event.target as Element).matches("input, textarea, select");
    if (isElsewhere || event.altKey || event.key === "Shift") return;
    if (pressKey(app, table, event)) event.preventDefault();
  });
}
