// Every screen's name and parameters. Links hold the names, so they never change.
import * as v from "valibot";
import { type Deal, dealOf } from "../../game/origin.ts";
import type { FinishedGame } from "../../game/record/finished.ts";
import { Count, DayText, DealSchema, Id, MovesText, Times } from "../../game/storage/schemas.ts";
import { PUZZLE_KINDS } from "../../solver/puzzles/puzzle.ts";
import { plainRoute, Route } from "./router.ts";

/** For a screen that only the browser's history can return to. */
const noAddress = (): undefined => undefined;

export const QUESTION = plainRoute("question");
export const MENU = plainRoute("menu");
export const THIS_GAME = plainRoute("this-game");
export const PAUSE = plainRoute("pause");
export const FIND = plainRoute("find");
export const UNFINISHED = plainRoute("unfinished");
export const RESULT = new Route("result", v.object({ id: Id }));

export const CHOOSE = plainRoute("choose").replacing("levels", "family");

export const ME_TABS = ["statistics", "data"] as const;
const MeSchema = v.object({ tab: v.optional(v.picklist(ME_TABS)) });
export type MeParams = v.InferOutput<typeof MeSchema>;
export const ME = new Route("me", MeSchema);
export const SETTINGS = plainRoute("settings");
export const HELP = plainRoute("help");
export const KEYS = plainRoute("keys");

// A lesson's or puzzle's screen checks its parameters, so that it can say what is wrong with them.
export const LESSONS = plainRoute("lessons");
export const LESSON = new Route("lesson", v.object({ lesson: v.string() }));
export const PUZZLES = plainRoute("puzzles");
export const PUZZLE = new Route(
  "puzzle",
  v.object({ puzzle: v.string(), kind: v.optional(v.string()), series: v.optional(v.string()) }),
);
/** The player's next puzzle of a kind. */
export const PRACTISE = new Route("practise", v.object({ kind: v.picklist(PUZZLE_KINDS) }));
export const SHARE_PUZZLE = new Route(
  "share-puzzle",
  v.object({ link: v.string() }),
  ({ link }) => link,
);

export const DAILY_TABS = ["play", "leaderboard", "calendar"] as const;
/** Without a date, it shows today. */
const DailySchema = v.object({
  date: v.optional(DayText),
  tab: v.optional(v.picklist(DAILY_TABS)),
});
export type DailyParams = v.InferOutput<typeof DailySchema>;
export const DAILY = new Route("challenge", DailySchema);
export const DAILY_RESULT = new Route("daily-result", v.object({ id: Id }));

/** While a screen with a `roomId` is open, the tab follows that room's events. */
const InRoom = v.object({ roomId: Count });
export type InRoom = v.InferOutput<typeof InRoom>;
const InRace = v.object({ roomId: Count, raceId: Count });
export type InRace = v.InferOutput<typeof InRace>;

export const ROOM_TABS = ["race", "daily", "members"] as const;
/** A link has only the code. The id is added for a member, since it outlasts a change of code. */
const RoomSchema = v.object({
  room: v.string(),
  roomId: v.optional(Count),
  tab: v.optional(v.picklist(ROOM_TABS)),
});
export type RoomParams = v.InferOutput<typeof RoomSchema>;

export const FRIENDS = plainRoute("friends");
export const ROOM = new Route("room", RoomSchema, ({ room }) => `${new URLSearchParams({ room })}`);
export const NEW_RACE = new Route("new-race", InRoom, noAddress);
export const COUNTDOWN = new Route("countdown", InRoom, noAddress);
export const PROJECTOR = new Route("projector", InRoom, noAddress);
export const STANDINGS = new Route("standings", InRace, noAddress);

export const EDITOR = new Route("import", v.object({}), () => "analyse=1");
export const PRACTICE_RESULT = plainRoute("practice-result");

const SharedSchema = v.object({
  deal: DealSchema,
  moves: MovesText,
  /** The moves that lead to the position in view, which may have left the game's own. */
  shown: MovesText,
  /** Whose moves they are, if not the player's. */
  title: v.optional(v.string()),
});
export type Shared = v.InferOutput<typeof SharedSchema>;
export const SHARE = new Route("share", SharedSchema, noAddress);

const ViewingSchema = v.object({
  deal: DealSchema,
  moves: MovesText,
  /** The stopwatch at each move, which sets the pace of playback. */
  times: v.optional(Times),
  title: v.optional(v.string()),
  /** Set for one of the player's own games, whose moves tell them nothing new. */
  ownId: v.optional(Id),
  /**
   * A `replay`, which is the default, keeps the solver quiet. A `review` goes to the worst mistake,
   * and an `analysis` stays where the moves end.
   */
  view: v.optional(v.picklist(["replay", "review", "analysis"])),
  /** The query of the link that opened it. */
  link: v.optional(v.string()),
});
export type Viewing = v.InferOutput<typeof ViewingSchema>;

/** The analysis board. Its moves stay out of the address, since they may be an open Daily's. */
export const VIEWER = new Route("viewer", ViewingSchema, ({ link }) => link);

/** One of the player's own games, on the board. */
export function viewingOf(
  game: Deal & Pick<FinishedGame, "id" | "moves"> & { readonly times: readonly number[] },
  view: Viewing["view"],
): Viewing {
  return {
    deal: dealOf(game),
    moves: game.moves,
    times: [...game.times],
    ownId: game.id,
    view,
  };
}
