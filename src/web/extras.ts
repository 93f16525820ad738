import { deal } from "../rules/deal.ts";
import { withCoach } from "./coach/load.ts";
import { keepDailiesGoing } from "./daily/background.ts";
import { background, foreground, solveInWorker } from "./solver/client.ts";
import { prepareNextDeal } from "./solver/next-deal.ts";
import { settings } from "./state/settings.ts";
import { keepUpToDate } from "./state/updates.ts";
import { paintCourts } from "./table/courts.ts";

const SCREENS = import.meta.glob("./**/screens/*.tsx");

/** A short search makes a worker fetch all of its code. */
async function warmSolver(): Promise<void> {
  await prepareNextDeal(settings.peek().level);
  for (const worker of [foreground, background]) {
    await solveInWorker(deal(1), { effort: "short" }, worker);
  }
}

/**
 * Fetches everything that the first move did not need. The page then needs no network, even where
 * there is no service worker.
 */
export async function loadExtras(table: HTMLElement): Promise<void> {
  void paintCourts(table);
  const dailies = keepDailiesGoing();
  await Promise.allSettled([
    dailies,
    import("./coach/coach.ts").then(() => withCoach((coach) => coach.startCoach())),
    warmSolver(),
    ...Object.values(SCREENS).map((load) => load()),
  ]);
  keepUpToDate();
}
