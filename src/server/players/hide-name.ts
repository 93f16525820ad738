import { InputError, quote } from "../../rules/input.ts";
import type { Database } from "../db/database.ts";
import { normaliseName } from "./names.ts";

/** Hides or shows the names of the players with this name, or of the one numbered as in `#12`. */
export async function setNameHidden(
  database: Database,
  who: string,
  isHidden: boolean,
): Promise<number[]> {
  const number = /^#(\d{1,15})$/.exec(who)?.[1];
  // Names have no index, so the search stays out of the write, where it would hold up wins.
  const players = await database.read(({ query }) =>
    query
      .selectFrom("players")
      .select("id")
      .where((where) =>
        number ? where("id", "=", Number(number)) : where("name", "=", normaliseName(who)),
      )
      .execute(),
  );
  if (players.length === 0) throw new InputError(`There is no player ${quote(who)}.`);
  await database.write(async ({ query }) => {
    for (const { id } of players) {
      await query
        .updateTable("players")
        .set({ name_hidden: isHidden ? 1 : 0 })
        .where("id", "=", id)
        .execute();
    }
  });
  return players.map(({ id }) => id);
}
