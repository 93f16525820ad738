import { Command } from "commander";
import { databaseOption } from "./database-option.ts";

export const hideNameCommand: Command = new Command("hide-name")
  .description("hide a player's or a room's name wherever it is shown")
  .argument("<NAME>", "the name as it is shown, or a number such as '#12' or 'room #3'")
  .option("--undo", "show the name again")
  .addOption(databaseOption())
  .action(async (who: string, options: { database?: string; undo?: boolean }) => {
    const { withDatabase, setNameHidden } = await import("../server/maintenance.ts");
    const named = await withDatabase(options.database, "in use", (database) =>
      setNameHidden(database, who, !options.undo),
    );
    for (const { kind, id } of named) {
      console.log(`The name of ${kind} #${id} is ${options.undo ? "shown" : "hidden"}.`);
    }
  });
