import type { Race } from "../../../protocol/races.ts";
import type { OwnRoom } from "../../../protocol/rooms.ts";
import type { PlayerGuard } from "../../app/account.ts";
import { createScope } from "../../app/context.ts";
import { RACE } from "../../app/modes.ts";
import type { Failure } from "../../platform/api.ts";
import { RoomFeed } from "./feed.ts";
import { type RaceHelpNeeds, RaceHelpRule } from "./help-rule.ts";
import { Membership } from "./membership.ts";
import { RaceGames, type RaceGamesNeeds } from "./race-games.ts";
import { Racing } from "./racing.ts";
import { RaceReports, type RaceReportsNeeds } from "./reports.ts";

/** All of rooms and races that works without a screen. */
export interface Rooms {
  readonly membership: Membership;
  readonly feed: RoomFeed;
  readonly games: RaceGames;
  readonly reports: RaceReports;
  readonly helpRule: RaceHelpRule;
  readonly playerGuard: PlayerGuard;
}

export const ROOMS_SCOPE = createScope<Rooms>();
export const useRooms = ROOMS_SCOPE.use;

export function createRooms(app: RaceGamesNeeds & RaceReportsNeeds & RaceHelpNeeds): Rooms {
  const feed = new RoomFeed(app);
  const games = new RaceGames(app);
  const reports = new RaceReports(app, games);
  const helpRule = new RaceHelpRule(app, games);
  helpRule.watchTable();
  new Racing(app, feed, games, reports).start();
  return {
    membership: new Membership(app),
    feed,
    games,
    reports,
    helpRule,
    playerGuard: {
      flush: () => reports.send().then(() => reports.waiting.peek().length === 0),
      forget() {
        for (const save of games.openSaves()) app.attempts.end(save, RACE);
      },
    },
  };
}

export interface LiveRoom {
  readonly room?: OwnRoom | undefined;
  readonly race?: Race | null | undefined;
  readonly failure?: Failure | undefined;
}

/** A room as the feed has it. It is empty while a screen above has another room. */
export function useRoom(roomId: number | undefined): LiveRoom {
  const { feed } = useRooms();
  if (feed.roomId.value !== roomId) return {};
  return { room: feed.room.value, race: feed.race.value, failure: feed.failure.value };
}
