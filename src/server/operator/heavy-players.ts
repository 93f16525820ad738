import sql from "sql-template-tag";
import { ITEM_OVERHEAD_BYTES, ROWS_OVERHEAD_BYTES } from "../../protocol/limits.ts";
import { InputError } from "../../rules/input.ts";
import type { Database } from "../db/database.ts";
import { deletePlayer } from "../players/records.ts";

/** Sizes are in bytes, with an allowance for each row, as the budgets count them. */
export interface HeavyPlayer {
  readonly id: number;
  readonly name: string;
  /** When their oldest device was added. Null if they have none. */
  readonly since: number | null;
  readonly synced: number;
  readonly games: number;
}

/** Those who store the most, heaviest first. It reads every win, and holds up nobody. */
export function heavyPlayers(database: Database, count: number): Promise<HeavyPlayer[]> {
  return database.read((session) =>
    session.all(sql`
      select id, name, synced, games, (select min(added_at) from devices where player = id) as since
      from (
        select player as owner, cast(sum(synced) as bigint) as synced, cast(sum(games) as bigint) as games
        from (
          select player, bytes + items * ${ITEM_OVERHEAD_BYTES} as synced, 0 as games from syncs
          union all
          select player, 0, length(solution) + length(times) + ${ROWS_OVERHEAD_BYTES} from wins
          union all
          select player, 0, length(line) + length(line_times) + length(solution)
            + length(solution_times) + ${ROWS_OVERHEAD_BYTES} from racers
        ) parts
        group by player order by sum(synced + games) desc, player limit ${count}
      ) heaviest join players on id = owner
      order by synced + games desc, id
    `),
  );
}

/** Deletes each as they could themselves. One unknown number stops it before any is deleted. */
export async function removePlayers(database: Database, ids: readonly number[]): Promise<void> {
  const known = await database.read((session) =>
    session.all<{ id: number }>(
      sql`select id from players where id in (${session.rows(ids.map((id) => ({ id })))})`,
    ),
  );
  const unknown = ids.find((id) => !known.some((player) => player.id === id));
  if (unknown !== undefined) {
    throw new InputError(`There is no player #${unknown}. Nobody was removed.`);
  }
  for (const { id } of known) {
    await database.write((session) => {
      session.lock("players", sql`id = ${id}`);
      return deletePlayer(session, id);
    });
  }
}
