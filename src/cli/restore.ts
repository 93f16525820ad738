import { Command } from "commander";
import { databaseOption } from "./database-option.ts";

export const restoreCommand: Command = new Command("restore")
  .description("fill a new database from a backup, with its servers stopped")
  .argument("<FILE>", "a file that backup wrote")
  .addOption(databaseOption())
  .action(async (file: string, options: { database?: string }) => {
    const { withDatabase, restore } = await import("../server/maintenance.ts");
    await withDatabase(options.database, "may be new", (database) => restore(database, file));
    console.log(`Restored from ${file}.`);
  });
