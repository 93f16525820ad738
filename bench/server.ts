// The server's figures, on loopback and on both databases. Run `npm run build` first.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Cluster, postgresPrograms } from "../src/server/testing/postgres.ts";
import { raceUnderKills } from "../src/server/testing/race-under-kills.ts";
import { measureHostileClient } from "./server/hostile.ts";
import { measureRace } from "./server/race.ts";
import { measureReads } from "./server/reads.ts";
import { measureStreams } from "./server/streams.ts";
import { measureWins } from "./server/wins.ts";
import { measureWrites } from "./server/writes.ts";

type NewDatabase = () => Promise<string>;

const { values: options } = parseArgs({
  options: {
    database: { type: "string", multiple: true, default: ["sqlite", "postgres"] },
    figure: { type: "string", multiple: true },
    beside: { type: "string" },
    rounds: { type: "string", default: "3" },
    "round-wins": { type: "string", default: "25600" },
    "day-wins": { type: "string", default: "1000000" },
  },
});

const FIGURES: Record<string, [title: string, (newDatabase: NewDatabase) => Promise<object>]> = {
  wins: [
    "verified, durable wins a second (target: a ratio of 0.2 or more)",
    async (newDatabase) =>
      measureWins(await newDatabase(), Number(options.rounds), Number(options["round-wins"])),
  ],
  writes: [
    "writes a second from 64 clients, 5 ms from the database (target: 120 rooms, 260 switches)",
    (newDatabase) => measureWrites(newDatabase, options.beside),
  ],
  reads: [
    "median milliseconds, by wins in the day (target: a ratio of 2 or less)",
    (newDatabase) => measureReads(newDatabase, Number(options["day-wins"])),
  ],
  hostile: [
    "a Start and a win beside one client's costliest requests (target: a ratio of 3 or less)",
    async (newDatabase) => measureHostileClient(await newDatabase()),
  ],
  race: [
    "200 racers move once a second, until every other screen shows it (target: 95% in 500 ms)",
    async (newDatabase) => measureRace(await newDatabase()),
  ],
  streams: [
    "memory with 5,000 open streams (target: under 300 MB)",
    async (newDatabase) => measureStreams(await newDatabase()),
  ],
  kills: [
    "wins in a race while the server is killed (target: none lost or doubled)",
    async (newDatabase) => [await raceUnderKills(await newDatabase(), 10)],
  ],
};

async function measure(name: string, newDatabase: NewDatabase): Promise<void> {
  for (const figure of options.figure ?? Object.keys(FIGURES)) {
    const [title, run] = FIGURES[figure] ?? [];
    if (!run) throw new Error(`--figure is one of ${Object.keys(FIGURES).join(", ")}.`);
    if (figure === "writes" && name === "SQLite") continue;
    console.log(`\n${name}: ${title}`);
    console.table(await run(newDatabase));
  }
}

if (options.database.includes("sqlite")) {
  const folder = mkdtempSync(join(tmpdir(), "freecell-bench-"));
  let files = 0;
  await measure("SQLite", async () => join(folder, `${++files}.sqlite`)).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}
if (options.database.includes("postgres")) {
  if (postgresPrograms) {
    const cluster = await Cluster.create();
    await measure("PostgreSQL", () => cluster.newDatabase()).finally(() => cluster.destroy());
  } else {
    console.log("\nSkipped PostgreSQL: it is not installed.");
  }
}
