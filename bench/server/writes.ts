import { setTimeout as sleep } from "node:timers/promises";
import sql from "sql-template-tag";
import type { Row } from "../../src/server/db/tables.ts";
import { withDatabase } from "../../src/server/maintenance.ts";
import { Client } from "../../src/server/testing/client.ts";
import { withDeals } from "../../src/server/testing/deals.ts";
import { runSql } from "../../src/server/testing/postgres.ts";
import { startRelay } from "../../src/server/testing/relay.ts";
import { CLI, NO_LIMITS, spawnListener } from "../../src/server/testing/server-process.ts";

const CLIENTS = 64;
const DELAY_MS = 5;
const WARM_UP_MS = 1500;
const MEASURE_MS = 4000;

type Request = Parameters<Client["send"]>;

/** Each comes from a newcomer, so it makes a player too. */
const WRITES: Record<string, Request> = {
  "rooms made": ["POST", "/rooms", { name: "Class 4" }],
  "sync switched on": ["PUT", "/player/sync", {}],
};

async function rateOf(urls: readonly string[], request: Request): Promise<[number, number]> {
  let [done, refused, isRunning] = [0, 0, true];
  const clients = Array.from({ length: CLIENTS }, async (_, index) => {
    while (isRunning) {
      const { status } = await new Client(urls[index % urls.length] as string).send(...request);
      if (status === 200) done++;
      else refused++;
    }
  });
  await sleep(WARM_UP_MS);
  const [doneBefore, start] = [done, performance.now()];
  await sleep(MEASURE_MS);
  const rate = ((done - doneBefore) * 1000) / (performance.now() - start);
  isRunning = false;
  await Promise.all(clients);
  return [Math.round(rate), refused];
}

/** Lets a build make its own schema, then stores deals, so that no search runs beside the writes. */
async function prepare(cli: string, database: string, dealt: string): Promise<void> {
  const server = await spawnListener([cli, "serve", "--port", "0", "--database", database]);
  await new Client(server.url).get("/health").finally(() => server.stop());
  await runSql(
    database,
    `insert into deals (day, rules, board, par_solution, par_proved)
    values ${dealt} on conflict do nothing`,
  );
}

async function measure(cli: string, database: string, processes: number): Promise<object> {
  const relay = await startRelay(database, DELAY_MS);
  const command = [cli, "serve", "--port", "0", "--database", relay.url, ...NO_LIMITS];
  const servers = await Promise.all(
    Array.from({ length: processes }, () => spawnListener(command)),
  );
  try {
    const rates: Record<string, number> = {};
    let refused = 0;
    for (const [name, request] of Object.entries(WRITES)) {
      const [rate, refusals] = await rateOf(
        servers.map(({ url }) => url),
        request,
      );
      rates[name] = rate;
      refused += refusals;
    }
    return { processes, ...rates, refused };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    relay.close();
  }
}

/** This build, and the `cli.js` of another beside it, with a relay that makes PostgreSQL distant. */
export async function measureWrites(
  newDatabase: () => Promise<string>,
  beside: string | undefined,
): Promise<object[]> {
  const dealt = await withDatabase(
    await withDeals(await newDatabase()),
    "in use",
    async (opened) => {
      const deals = await opened.read((session) =>
        session.all<Row<"deals">>(sql`select * from deals`),
      );
      return deals
        .map((deal) => `('${deal.day}', ${deal.rules}, '${deal.board}', '${deal.par_solution}', 0)`)
        .join();
    },
  );
  const rows = [];
  for (const [build, cli] of Object.entries({ this: CLI, ...(beside && { beside }) })) {
    const database = await newDatabase();
    await prepare(cli, database, dealt);
    for (const processes of [1, 2])
      rows.push({ build, ...(await measure(cli, database, processes)) });
  }
  return rows;
}
