import { SYNC_COOKIE } from "../../../protocol/cookies.ts";
import type { App } from "../../app/app.ts";
import { STATISTICS } from "../../app/routes.ts";
import { countGames } from "../../platform/record-queries.ts";
import { completeSummaries } from "../../platform/record-upkeep.ts";
import { t } from "../../text/catalogue.ts";
import { rateGames } from "./rating.ts";

/** A record of fewer games is not worth a warning. */
const GAMES_WORTH_KEEPING = 10;

async function askToKeep({ platform, settings, record, notices, router }: App): Promise<void> {
  if ((await platform.askToKeepStorage()) || settings.current.peek().toldToBackUp) return;
  if (platform.hasCookie(SYNC_COOKIE)) return;
  await record.storeWaiting();
  // A browser that will not open its database has brought a warning of its own.
  const games = await countGames(record.database).catch(() => 0);
  if (games < GAMES_WORTH_KEEPING) return;
  settings.change({ toldToBackUp: true });
  const run = (): void => router.open(STATISTICS.at({}));
  notices.warn(t("statistics.mayBeWiped"), { label: t("statistics.backUp"), run });
}

/**
 * Keeps the record's summaries and levels up to date. It asks the browser to keep the record, and
 * tells the player once if it will not promise to.
 */
export function keepRecord(app: App): void {
  const { record, platform } = app;
  void completeSummaries(record.database).then((did) => did && record.changed(), console.warn);
  app.afterFinish(async (game, { isRecorded }) => {
    if (isRecorded && platform.solver.isSupported) await rateGames(app, [game]);
  });
  // Some browsers ask the player, so this waits until there is a win worth keeping.
  app.afterFinish(async ({ won }, { isRecorded }) => isRecorded && won && askToKeep(app));
}
