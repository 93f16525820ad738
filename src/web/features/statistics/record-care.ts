// Work on the record between games: finding levels, and asking the browser to keep it.

import { dealtPosition } from "../../../game/origin.ts";
import { groupOf } from "../../../game/record/breakdown.ts";
import type { FinishedGame } from "../../../game/record/finished.ts";
import { countGames, latestGames } from "../../../game/record/queries.ts";
import { completeSummaries, storeLevels } from "../../../game/record/upkeep.ts";
import { SYNC_COOKIE } from "../../../protocol/cookies.ts";
import { isStandard } from "../../../rules/variants.ts";
import { ME } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";

type Parts = Needs<"platform" | "settings" | "record" | "notices" | "router" | "afterFinish">;

/** Each page of games is one write, and one redrawing of Statistics. */
const GAMES_AT_A_TIME = 25;

export async function rateGames(
  { platform, record }: Needs<"platform" | "record">,
  games: readonly FinishedGame[],
  signal?: AbortSignal,
): Promise<void> {
  const levels = new Map<string, NonNullable<FinishedGame["level"]>>();
  for (const game of games.filter((one) => isStandard(one.rules) && groupOf(one) === "unrated")) {
    const solver = platform.solver.background;
    const level = await solver.run("rateWithoutHurry", [dealtPosition(game)], signal);
    levels.set(game.id, level ?? "none");
  }
  if (levels.size === 0) return;
  await record.storeWaiting();
  // The record has warned already if the browser will not store, and a level can be found again.
  await storeLevels(record.database, levels).catch(console.warn);
  record.changed();
}

/** Rates the games that came from a file, another device or an earlier release, newest first. */
export async function rateEarlierGames(
  app: Needs<"platform" | "record">,
  table: string,
  signal: AbortSignal,
): Promise<void> {
  let before: FinishedGame | undefined;
  do {
    const wanted = { index: "ended", table, count: GAMES_AT_A_TIME, before } as const;
    const games = await latestGames(app.record.database, wanted);
    await rateGames(app, games, signal);
    before = games.at(-1);
  } while (before && !signal.aborted);
}

/** A record of fewer games is not worth a warning. */
const GAMES_WORTH_KEEPING = 10;

async function askToKeep({ platform, settings, record, notices, router }: Parts): Promise<void> {
  if ((await platform.askToKeepStorage()) || settings.current.peek().toldToBackUp) return;
  if (platform.hasCookie(SYNC_COOKIE)) return;
  await record.storeWaiting();
  // A browser that will not open its database has brought a warning of its own.
  const games = await countGames(record.database).catch(() => 0);
  if (games < GAMES_WORTH_KEEPING) return;
  settings.change({ toldToBackUp: true });
  const run = (): void => router.open(ME.at({ tab: "data" }));
  notices.warn(t("statistics.mayBeWiped"), { label: t("statistics.backUp"), run });
}

/**
 * Keeps the record's summaries and levels up to date. It asks the browser to keep the record, and
 * tells the player once if it will not promise to.
 */
export function keepRecord(app: Parts): void {
  const { record, platform } = app;
  void completeSummaries(record.database).then((did) => did && record.changed(), console.warn);
  app.afterFinish(async (game, { isRecorded }) => {
    if (isRecorded && platform.solver.isSupported) await rateGames(app, [game]);
  });
  // Some browsers ask the player, so this waits until there is a win worth keeping.
  app.afterFinish(async ({ won }, { isRecorded }) => isRecorded && won && askToKeep(app));
}
