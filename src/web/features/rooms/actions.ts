// All of a race that works without a screen. It loads after the first move.
import type { App, PlayerGuard } from "../../app/app.ts";
import { RaceReports } from "./reports.ts";

export { RaceGuard } from "./help-guard.ts";
export { Racing } from "./racing.ts";

/** A win that is waiting belongs to the player who raced. */
export function playerGuard(app: App): PlayerGuard {
  const reports = app.part(RaceReports);
  return {
    warning: () => undefined,
    flush: () => reports.send().then(() => reports.waiting.peek().length === 0),
    forget: () => {},
  };
}
