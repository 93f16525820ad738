import type { Deal } from "../../game/origin.ts";
import type { Game } from "../../game/play/game.ts";
import { type ModeRules, ORDINARY_RULES } from "../../game/play/mode.ts";
import { t } from "../text/catalogue.ts";
import type { Place } from "./router.ts";
import {
  CHOOSE,
  DAILY,
  DAILY_RESULT,
  type InRace,
  PRACTICE_RESULT,
  RESULT,
  STANDINGS,
} from "./routes.ts";

/** A kind of game: its rules of time, help and saving, and the screens that belong to it. */
export interface Mode extends ModeRules {
  /** The word over the game's name in the status bar, if not that of its deal. */
  readonly kindLabel?: () => string;
  /** The screen that the game belongs to. Its sheet leads there. */
  readonly homeScreen?: (game: Game) => Place;
  /** Its panel takes the place of the status bar, the toolbar and the commands' keys. */
  readonly hasOwnControls?: boolean;
  /** Its last move is no win of the player's, so nothing celebrates it. */
  readonly isOnlyLooking?: boolean;
  /** What a win leads to. */
  readonly resultScreen?: (game: Game) => Place;
}

/** The mode of a timed attempt: a game that the server ranks, on a clock that nothing stops. */
export interface RankedMode extends Mode {
  readonly winOutbox: string;
  /** What its games go on as once their contest is over. */
  readonly afterwards: Mode;
}

/** Its games are never dropped for room. */
const ranked = (afterwards: Mode, id: string, winOutbox: string): RankedMode => ({
  ...{ ...afterwards, id, winOutbox, afterwards },
  clock: "always",
  isRanked: true,
  keeps: Infinity,
});

export const ORDINARY: Mode = {
  ...ORDINARY_RULES,
  homeScreen: () => CHOOSE.at({}),
  resultScreen: ({ id }) => RESULT.at({ id }),
};

export const dateOf = ({ origin }: Deal): string | undefined =>
  origin.kind === "daily" ? origin.date : undefined;

/** A day that is over, or one that this player has not started on the server. */
export const UNRANKED_DAILY: Mode = {
  ...ORDINARY_RULES,
  id: "unranked-daily",
  replacesLast: false,
  homeScreen: (game) => DAILY.at({ date: dateOf(game) }),
  resultScreen: ({ id }) => DAILY_RESULT.at({ id }),
};

export const RANKED_DAILY = ranked(UNRANKED_DAILY, "ranked-daily", "unsent");

/** The race that dealt a game of either mode below. */
export const raceOf = ({ origin }: Deal): InRace =>
  origin.kind === "race" ? { roomId: origin.room, raceId: origin.race } : { roomId: 0, raceId: 0 };

const standingsOf = (deal: Deal): Place => STANDINGS.at(raceOf(deal));

/** A race's game once the race is over. It can be played to its end, with help. */
export const AFTER_RACE: Mode = {
  ...ORDINARY_RULES,
  id: "after-race",
  replacesLast: false,
  homeScreen: standingsOf,
  resultScreen: standingsOf,
};

export const RACE: RankedMode = { ...ranked(AFTER_RACE, "race", "unsent-race"), allowsHelp: false };

/** A game that starts part of the way through. It sets no Best, and is no win or loss. */
export const PRACTICE: Mode = {
  ...ORDINARY_RULES,
  id: "practice",
  clock: "none",
  replacesLast: false,
  isRecorded: false,
  kindLabel: () => t("practice.kind"),
  resultScreen: () => PRACTICE_RESULT.at({}),
};

/** A task that a panel sets and judges on a borrowed table. No other help is given in it. */
export const GUIDED: Mode = {
  id: "guided",
  clock: "none",
  allowsHelp: false,
  keeps: 0,
  replacesLast: false,
  isRecorded: false,
  hasOwnControls: true,
};

/** The analysis board, on a borrowed table. */
export const ANALYSIS: Mode = { ...GUIDED, id: "analysis", allowsHelp: true, isOnlyLooking: true };

/** The first is that of the player's own game. */
export const MODES: readonly Mode[] = [
  ORDINARY,
  UNRANKED_DAILY,
  RANKED_DAILY,
  RACE,
  AFTER_RACE,
  PRACTICE,
  GUIDED,
  ANALYSIS,
];
