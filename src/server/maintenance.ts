import { existsSync } from "node:fs";
import { InputError } from "../rules/input.ts";
import { ApiError } from "./api-error.ts";
import { Database, engineFor } from "./db/database.ts";

export { backUp, restore } from "./backup.ts";
export { heavyPlayers, removePlayers } from "./operator/heavy-players.ts";
export { setNameHidden } from "./operator/hide-name.ts";

/** Runs an operator's command on a database, turning any failure into one line. */
export async function withDatabase<T>(
  location: string | undefined,
  state: "in use" | "may be new",
  job: (database: Database) => Promise<T>,
): Promise<T> {
  const database = new Database(engineFor(location), "patient");
  const { label, file } = database.engine;
  try {
    // A mistyped name must not make an empty database and back that up.
    const isNew = async (): Promise<boolean> =>
      (file !== undefined && !existsSync(file)) || (await database.schemaVersion()) === 0;
    if (state === "in use" && (await isNew()))
      throw new InputError(`There is no FreeCell database at ${label}.`);
    return await job(database);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { message, code } = (
      error instanceof ApiError ? error.cause : error
    ) as NodeJS.ErrnoException;
    throw new InputError(`The work on ${label} failed: ${message || code}`);
  } finally {
    await database.close();
  }
}
