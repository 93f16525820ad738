import * as v from "valibot";
import type { FinishedGame } from "../../game/record/finished.ts";
import { Format } from "../../game/storage/format.ts";
import { Count } from "../../game/storage/schemas.ts";
import type { App } from "./app.ts";
import { type ItemsOfKind, Progress } from "./progress.ts";

const ID = "statistics";
/** `until` is when the last game that was removed had ended. */
const RESET = new Format(v.object({ until: Count }));

const resetsOf = (app: App): ItemsOfKind<{ until: number }> =>
  app.part(Progress).ofKind("reset", RESET);

/** The time up to which the statistics were last reset, on any device. It reads a signal. */
export const resetUntil = (app: App): number | undefined => resetsOf(app).get(ID)?.until;

export function noteReset(app: App, until: number): void {
  resetsOf(app).set(ID, { until: Math.max(until, resetUntil(app) ?? 0) });
}

/** Such a game comes back only when the player asks for it, by importing a file. */
export const isBeforeReset = (app: App, game: FinishedGame): boolean =>
  game.endedAt <= (resetUntil(app) ?? -1);
