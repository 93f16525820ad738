import { Command } from "commander";
import { databaseOption } from "./database-option.ts";

export const backupCommand: Command = new Command("backup")
  .description("copy the Daily's database to a new SQLite file, while the server runs")
  .argument("<FILE>", "the file to write")
  .addOption(databaseOption())
  .action(async (file: string, options: { database?: string }) => {
    const { backUp, withDatabase } = await import("../server/maintenance.ts");
    await withDatabase(options.database, "in use", (database) => backUp(database, file));
    console.log(`Backed up to ${file}.`);
  });
