import { type PlayedGame, parseGameQuery, rulesQuery } from "../rules/link.ts";
import type { Move } from "../rules/play.ts";
import { rulesOf } from "../rules/position.ts";
import { numberInRange } from "../rules/variants.ts";
import { type Deal, dealtPosition, imported, numbered } from "./origin.ts";
import type { Challenge } from "./play/game.ts";

export interface GameLink {
  readonly deal: Deal;
  readonly challenge?: Challenge | undefined;
}

const MAX_MOVES = 99_999;
const MAX_SECONDS = 99_999_999;

/** The deal of a game that was read from a link or from text. */
export function dealOfPlayed({ deal, position }: PlayedGame): Deal {
  return deal ? numbered(deal, rulesOf(position)) : imported(position);
}

/** A deal and moves as links and text hold them. */
export function asPlayed(deal: Deal, moves: readonly Move[]): PlayedGame {
  const number = deal.origin.kind === "number" ? { deal: deal.origin.number } : {};
  return { ...number, position: dealtPosition(deal), moves };
}

const readNumber = (query: URLSearchParams, name: string, least: number, most: number): number =>
  numberInRange(name, query.get(name) ?? "", least, most);

/** Reads `game=617`, with a friend's `moves`, `time` in seconds, and `hints=1` if they had any. */
export function parseGameLink(query: URLSearchParams): GameLink {
  const deal = dealOfPlayed(parseGameQuery(query));
  if (!query.has("moves") && !query.has("time")) return { deal };
  const moveCount = readNumber(query, "moves", 1, MAX_MOVES);
  const timeMs = readNumber(query, "time", 0, MAX_SECONDS) * 1000;
  return { deal, challenge: { moveCount, timeMs, hinted: query.get("hints") === "1" } };
}

/** A score as a link holds it, in whole seconds. */
export const asLinked = ({ moveCount, timeMs, hinted = false }: Challenge): Challenge => ({
  moveCount,
  timeMs: timeMs - (timeMs % 1000),
  hinted,
});

/** The query of a link to a deal, or undefined for a board, which has no short name. */
export function formatGameLink({ deal, challenge }: GameLink): string | undefined {
  const { origin } = deal;
  switch (origin.kind) {
    case "board":
    case "race":
      return undefined;
    case "daily":
      return `daily=${origin.date}`;
    case "number":
      return [
        `game=${origin.number}`,
        challenge && `moves=${challenge.moveCount}&time=${Math.floor(challenge.timeMs / 1000)}`,
        challenge?.hinted && "hints=1",
        rulesQuery(deal.rules),
      ]
        .filter(Boolean)
        .join("&");
  }
}
