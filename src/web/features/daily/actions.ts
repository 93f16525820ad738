// All of the Daily that works without a screen. It loads after the first move.
import { SAVE_PREFIX } from "../../../game/storage/saved-games.ts";
import type { App, PlayerGuard } from "../../app/app.ts";
import { t } from "../../text/catalogue.ts";
import { Days } from "./days.ts";
import { Reminder } from "./reminder.ts";
import { Reports } from "./reports.ts";

export { DailyGuard } from "./help-guard.ts";
export { followDailyLink } from "./link.ts";

/** Sends what is waiting, now and from now on. Without a ranked game it never calls the server. */
export function start(app: App): void {
  const { platform, games, isAwake } = app;
  const [days, reports] = [app.part(Days), app.part(Reports)];
  const reminder = app.part(Reminder);
  for (const { date, startedAt } of days.notes.list()) if (startedAt) reminder.noteStarted(date);
  games.onFinish((_, { winOutbox }) => winOutbox && void reports.send());
  isAwake.subscribe((awake) => {
    if (!awake) return;
    void reports.send();
    if (days.ranked().length > 0) void days.askToday();
  });
  platform.onOtherTab((key) => {
    const before = reports.waiting.peek().length;
    // Each move in another tab comes here too.
    if (key.startsWith(SAVE_PREFIX)) return;
    reports.catchUp();
    // The tab that made the report may close before it gets through.
    if (reports.waiting.peek().length > before) void reports.send();
  });
}

export function playerGuard(app: App): PlayerGuard {
  const [days, reports] = [app.part(Days), app.part(Reports)];
  return {
    warning: () => (days.ranked().some(({ won }) => !won) ? t("player.midGame") : undefined),
    flush: () => reports.send().then(() => reports.waiting.peek().length === 0),
    forget: () => days.forgetAttempts(),
  };
}
