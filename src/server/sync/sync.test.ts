import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { MAX_ITEMS_IN_A_SYNC } from "../../protocol/limits.ts";
import { Database, engineFor } from "../db/database.ts";
import { identify } from "../players/players.ts";
import { describePostgres } from "../testing/databases.ts";
import { packItem } from "./items.ts";
import { exchange, switchOn } from "./sync.ts";

const rowsRead = async (session) => {
  const { count } = await session.first(sql`
    select cast(sum(pg_stat_get_xact_tuples_returned(oid)) as bigint) as count
    from pg_class where relname like 'sync_items%'`);
  return count;
};

describePostgres((cluster) => {
  test("a sync reads rows in step with what it sends, however much is stored", async () => {
    const job = async (database) => {
      const { player } = await database.write((session) => identify(session, { now: 0 }));
      await database.write((session) => switchOn(session, player));
      let cursor: string | undefined;
      for (let turn = 0; turn < 20; turn++) {
        const items = Array.from({ length: MAX_ITEMS_IN_A_SYNC }, (_, index) =>
          packItem({ kind: "game", id: `${turn}-${index}`, version: 1, revision: 0, data: {} }),
        );
        await database.write(async (session) => {
          const before = await rowsRead(session);
          ({ cursor } = await exchange(session, { player, cursor, items, run: 1, onGrowth() {} }));
          expect((await rowsRead(session)) - before).toBeLessThan(5 * items.length);
        });
      }
    };
    const database = new Database(engineFor(await cluster().newDatabase()));
    await job(database).finally(() => database.close());
  });
});
