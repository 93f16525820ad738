// The commands that work on a server's database. Each loads the server's code only when it runs.
import { Command, InvalidArgumentError } from "commander";
import { wholeNumber } from "./input.ts";
import { databaseOption } from "./options.ts";

interface DatabaseOptions {
  readonly database?: string;
}

const maintenance = () => import("../server/maintenance.ts");

const backup = new Command("backup")
  .description("copy the server's database to a new SQLite file, while it runs")
  .argument("<FILE>", "the file to write")
  .action(async (file: string, options: DatabaseOptions) => {
    const { backUp, withDatabase } = await maintenance();
    await withDatabase(options.database, "in use", (database) => backUp(database, file));
    console.log(`Backed up to ${file}.`);
  });

const restore = new Command("restore")
  .description("fill a new database from a backup")
  .argument("<FILE>", "a file that backup wrote")
  .action(async (file: string, options: DatabaseOptions) => {
    const { withDatabase, restore } = await maintenance();
    await withDatabase(options.database, "may be new", (database) => restore(database, file));
    console.log(`Restored from ${file}.`);
  });

const hideName = new Command("hide-name")
  .description("hide a player's or a room's name wherever it is shown")
  .argument("<NAME>", "the name as it is shown, or a number such as '#12' or 'room #3'")
  .option("--undo", "show the name again")
  .action(async (who: string, options: DatabaseOptions & { undo?: boolean }) => {
    const { withDatabase, setNameHidden } = await maintenance();
    const named = await withDatabase(options.database, "in use", (database) =>
      setNameHidden(database, who, !options.undo),
    );
    for (const { kind, id } of named) {
      console.log(`The name of ${kind} #${id} is ${options.undo ? "shown" : "hidden"}.`);
    }
  });

const tableLine = (player: string, synced: string, games: string, since: string, name: string) =>
  `${player.padEnd(10)}${synced.padStart(10)}${games.padStart(10)}  ${since.padEnd(18)}${name}`;

const heavyPlayers = new Command("heavy-players")
  .description("list the players who store the most on the server")
  .option("--count <N>", "how many", wholeNumber(1, 1_000_000), 20)
  .action(async (options: DatabaseOptions & { count: number }) => {
    const { withDatabase, heavyPlayers } = await maintenance();
    const players = await withDatabase(options.database, "in use", (database) =>
      heavyPlayers(database, options.count),
    );
    const kb = (bytes: number): string => `${Math.ceil(bytes / 1024)}`;
    console.log(tableLine("player", "sync KB", "games KB", "since (UTC)", "name"));
    for (const { id, name, since, synced, games } of players) {
      const time = since === null ? "-" : new Date(since).toISOString().slice(0, 16);
      console.log(tableLine(`#${id}`, kb(synced), kb(games), time, name));
    }
  });

function addPlayerNumber(text: string, earlier: readonly number[] = []): number[] {
  const number = /^#?(\d{1,15})$/.exec(text)?.[1];
  if (!number) throw new InvalidArgumentError("It must be a player's number, such as 12.");
  return [...earlier, Number(number)];
}

const removePlayer = new Command("remove-player")
  .description("delete players from the server for good, with all that they have stored")
  .argument("<NUMBER...>", "as heavy-players lists them", addPlayerNumber)
  .action(async (ids: number[], options: DatabaseOptions) => {
    const { withDatabase, removePlayers } = await maintenance();
    await withDatabase(options.database, "in use", (database) => removePlayers(database, ids));
    for (const id of new Set(ids)) console.log(`Player #${id} is removed.`);
  });

export const operatorCommands: Command[] = [
  backup,
  restore,
  hideName,
  heavyPlayers,
  removePlayer,
].map((command) => command.addOption(databaseOption()));
