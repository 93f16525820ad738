import type { Race, RaceStanding } from "../../../protocol/races.ts";
import { VIEWER } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { dealOfRace } from "./race-games.ts";

/** Opens a racer's game, from a race that is over, to watch or to review. */
export async function openReplay(
  app: Needs<"server" | "help" | "router">,
  race: Race,
  { player, name }: RaceStanding,
  isReview: boolean,
  signal?: AbortSignal,
): Promise<Failure | undefined> {
  const line = await app.server.call("GET /races/:id/moves/:player", {
    params: { id: race.id, player },
  });
  if (line instanceof Failure) return line;
  if (!app.help.isOffered.peek()) return new Failure(t("race.noReplayNow"));
  const viewing = {
    deal: dealOfRace(race),
    moves: line.moves.join(" "),
    times: line.times.length > 0 ? line.times : undefined,
    title: t("race.replayOf", { name: isolated(name) }),
    view: isReview ? ("review" as const) : ("replay" as const),
  };
  if (!signal?.aborted) app.router.open(VIEWER.at(viewing));
  return undefined;
}
