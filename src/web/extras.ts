import { deal } from "../rules/deal.ts";
import { keepDailiesGoing } from "./daily/background.ts";
import { solveInWorker } from "./solver/client.ts";
import { prepareNextDeal } from "./solver/next-deal.ts";
import { keepUpToDate } from "./state/updates.ts";
import { paintCourts } from "./table/courts.ts";

const SCREENS = import.meta.glob("./**/screens/*.tsx");

/**
 * Fetches everything that the first move did not need. The page then needs no network, even where
 * there is no service worker.
 */
export async function loadExtras(table: HTMLElement): Promise<void> {
  void paintCourts(table);
  const dailies = keepDailiesGoing();
  await Promise.allSettled([
    dailies,
    prepareNextDeal().then(() => solveInWorker(deal(1), { effort: "short" })),
    ...Object.values(SCREENS).map((load) => load()),
  ]);
  keepUpToDate();
}
