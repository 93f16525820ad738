import sql from "sql-template-tag";
import { addDays, dayOf } from "../../game/daily/dates.ts";
import { DailyDeals } from "../daily/deals.ts";
import { withDatabase } from "../maintenance.ts";
import { searchesInPlace } from "../searches/in-place.ts";
import type { Searches } from "../searches/searches.ts";

export const quickSearches: Searches = {
  ...searchesInPlace,
  dailyDeal: (_effort, signal) => searchesInPlace.dailyDeal("quick", signal),
};

/** Stores quick deals for a day and the next, which saves a real server its long searches. */
export function withDeals(location: string, day = dayOf(Date.now())): Promise<string> {
  return withDatabase(location, "may be new", async (database) => {
    const deals = new DailyDeals(database, () => quickSearches.dailyDeal("quick"));
    for (const each of [day, addDays(day, 1)]) await deals.ensure(each, "current");
    await database.write((session) => session.send(sql`update deals set par_proved = 0`));
    return location;
  });
}
