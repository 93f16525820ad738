import type { PlayerGuard } from "../../app/account.ts";
import { createScope } from "../../app/context.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { DailyGames, type DailyGamesNeeds } from "./daily-games.ts";
import { Days } from "./days.ts";
import { DailyGuard } from "./help-guard.ts";
import { Reminder } from "./reminder.ts";
import { Reports } from "./reports.ts";

/** All of the Daily that works without a screen. */
export interface Daily {
  readonly reminder: Reminder;
  readonly days: Days;
  readonly reports: Reports;
  readonly games: DailyGames;
  readonly helpGuard: DailyGuard;
  readonly playerGuard: PlayerGuard;
}

export const DAILY_SCOPE = createScope<Daily>();
export const useDaily = DAILY_SCOPE.use;

/** It sends what is waiting, now and from now on. Without a ranked game it never calls the server. */
export function createDaily(
  app: DailyGamesNeeds & Needs<"store" | "record" | "questions" | "isAwake">,
): Daily {
  const reminder = new Reminder(app);
  const days = new Days(app);
  const reports = new Reports(app, days);
  for (const { date, startedAt } of days.notes.list()) if (startedAt) reminder.noteStarted(date);
  app.isAwake.subscribe((awake) => {
    if (!awake) return;
    void reports.send();
    if (days.ranked().length > 0) void days.askToday();
  });
  return {
    reminder,
    days,
    reports,
    games: new DailyGames(app, days, reminder),
    helpGuard: new DailyGuard(app, days, reports),
    playerGuard: {
      warning: () => (days.ranked().some(({ won }) => !won) ? t("player.midGame") : undefined),
      flush: () => reports.send().then(() => reports.waiting.peek().length === 0),
      forget: () => days.forgetAttempts(),
    },
  };
}
