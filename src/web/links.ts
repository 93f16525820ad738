import { formatTime } from "../game/clock.ts";
import { compareScores } from "../game/finished.ts";
import { hasWon } from "../game/game.ts";
import { parseGameLink } from "../game/link.ts";
import { plural } from "../game/speech.ts";
import { InputError } from "../rules/input.ts";
import { withCoach } from "./coach/load.ts";
import { followDailyLink } from "./daily/entry.ts";
import { checkWinnable, dealNewGame, openDeal } from "./state/games.ts";
import { say, warn } from "./state/messages.ts";
import { game, gameId, session } from "./state/session.ts";

/** Resolves to false if the player turned the link down. Throws an `InputError` for a bad one. */
type LinkHandler = (query: URLSearchParams) => Promise<boolean>;

async function openGameLink(query: URLSearchParams): Promise<boolean> {
  const { deal, challenge } = parseGameLink(query);
  if (session.reopen(deal)) void checkWinnable();
  else if (!(await openDeal(deal))) return false;

  const opened = game.peek();
  if (!challenge || !opened) return true;
  if (opened.challenge && compareScores(opened.challenge, challenge) === 0) return true;
  if (hasWon(opened)) session.restart();
  session.setChallenge(challenge);
  const result = `${plural(challenge.moveCount, "move")} and ${formatTime(challenge.timeMs)}`;
  say(`A friend won this game in ${result}. Can you beat that?`, { lasting: true });
  return true;
}

/** By the parameter that marks each kind of link. The first that the address has is used. */
const LINKS: Readonly<Record<string, LinkHandler>> = {
  replay: async (query) =>
    (await withCoach((coach) => coach.openReplayLink(query, forgetLink))) ?? false,
  game: openGameLink,
  daily: followDailyLink,
};

export function forgetLink(): void {
  history.replaceState(null, "", location.pathname);
}

async function followLink(): Promise<boolean> {
  const query = new URLSearchParams(location.search);
  const handler = Object.entries(LINKS).find(([name]) => query.has(name))?.[1];
  try {
    return (await handler?.(query)) ?? false;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`That link cannot be opened. ${error.message}`);
    return false;
  }
}

/** Puts the first game on the table: the link's, else the saved one, else a new one. */
export async function openFirstGame(): Promise<void> {
  session.resume();
  if (!(await followLink())) forgetLink();
  if (!game.peek()) await dealNewGame();
  // The address keeps its link only while that game is on the table, so a reload never asks.
  const linked = gameId.peek();
  gameId.subscribe((id) => id !== linked && location.search && forgetLink());
}
