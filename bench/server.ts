// The Daily server's two figures, on loopback and on both databases. Run `npm run build` first.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Cluster, postgresPrograms } from "../src/server/testing/postgres.ts";
import { measureReads } from "./server/reads.ts";
import { measureWins } from "./server/wins.ts";

const { values: options } = parseArgs({
  options: {
    database: { type: "string", default: "both" }, // or sqlite, postgres
    figure: { type: "string", default: "both" }, // or wins, reads
    rounds: { type: "string", default: "3" },
    "round-wins": { type: "string", default: "25600" },
    "day-wins": { type: "string", default: "1000000" },
  },
});

const isChosen = (option: string, name: string): boolean => option === "both" || option === name;

async function measure(name: string, newDatabase: () => Promise<string>): Promise<void> {
  if (isChosen(options.figure, "wins")) {
    console.log(`\n${name}: verified, durable wins a second (target: a ratio of 0.2 or more)`);
    const rounds = Number(options.rounds);
    console.table(await measureWins(await newDatabase(), rounds, Number(options["round-wins"])));
  }
  if (isChosen(options.figure, "reads")) {
    console.log(
      `\n${name}: median milliseconds, by wins in the day (target: a ratio of 2 or less)`,
    );
    console.table(await measureReads(newDatabase, Number(options["day-wins"])));
  }
}

if (isChosen(options.database, "sqlite")) {
  const folder = mkdtempSync(join(tmpdir(), "freecell-bench-"));
  let files = 0;
  await measure("SQLite", async () => join(folder, `${++files}.sqlite`)).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}
if (isChosen(options.database, "postgres")) {
  if (postgresPrograms) {
    const cluster = await Cluster.create();
    await measure("PostgreSQL", () => cluster.newDatabase()).finally(() => cluster.destroy());
  } else {
    console.log("\nSkipped PostgreSQL: it is not installed.");
  }
}
