import { Command } from "commander";
import { databaseOption } from "./database-option.ts";

export const hideNameCommand: Command = new Command("hide-name")
  .description("hide a player's name on every leaderboard")
  .argument("<NAME>", "the name as it is shown, or a player's number such as '#12'")
  .option("--undo", "show the name again")
  .addOption(databaseOption())
  .action(async (who: string, options: { database?: string; undo?: boolean }) => {
    const { withDatabase, setNameHidden } = await import("../server/maintenance.ts");
    const players = await withDatabase(options.database, "in use", (database) =>
      setNameHidden(database, who, !options.undo),
    );
    for (const player of players) {
      console.log(`The name of player #${player} is ${options.undo ? "shown" : "hidden"}.`);
    }
  });
