import type { PlayerGuard } from "../../app/account.ts";
import { createScope } from "../../app/context.ts";
import type { Needs } from "../../app/services.ts";
import type { WinSenderNeeds } from "../../app/win-sender.ts";
import { t } from "../../text/catalogue.ts";
import { DailyGames, type DailyGamesNeeds } from "./daily-games.ts";
import { Days } from "./days.ts";
import { type DailyHelpNeeds, DailyHelpRule } from "./help-rule.ts";
import { Reminder } from "./reminder.ts";
import { Reports } from "./reports.ts";

/** All of the Daily that works without a screen. */
export interface Daily {
  readonly reminder: Reminder;
  readonly days: Days;
  readonly reports: Reports;
  readonly games: DailyGames;
  readonly helpRule: DailyHelpRule;
  readonly playerGuard: PlayerGuard;
}

export const DAILY_SCOPE = createScope<Daily>();
export const useDaily = DAILY_SCOPE.use;

/** It sends what is waiting, now and from now on. Without a ranked game it never calls the server. */
export function createDaily(
  app: DailyGamesNeeds & DailyHelpNeeds & WinSenderNeeds & Needs<"platform">,
): Daily {
  const reminder = new Reminder(app);
  const days = new Days(app);
  const reports = new Reports(app, days);
  const helpRule = new DailyHelpRule(app, days, reports);
  helpRule.watchTable();
  for (const { date, startedAt } of days.notes.list()) if (startedAt) reminder.noteStarted(date);
  app.isAwake.subscribe((awake) => {
    if (awake && days.ranked().length > 0) void days.askToday();
  });
  return {
    reminder,
    days,
    reports,
    games: new DailyGames(app, days, reminder, helpRule),
    helpRule,
    playerGuard: {
      warning: () => (days.ranked().some(({ won }) => !won) ? t("player.midGame") : undefined),
      flush: () => reports.send().then(() => reports.waiting.peek().length === 0),
      forget: () => days.forgetAttempts(),
    },
  };
}
