// The query of a link to a game or a replay.
import { formatBoard, parseFormattedBoard } from "./board-format.ts";
import { deal, parseDealNumber } from "./deal.ts";
import { gameError } from "./english.ts";
import { formatMove, parseMoves } from "./notation.ts";
import type { Move } from "./play.ts";
import { type Position, RULES_VERSION, rulesOf } from "./position.ts";
import { illegalMoveError, replay } from "./replay.ts";
import { makeRules, type Rules, unusualRules } from "./variants.ts";

export interface DealtGame {
  /** A game from a board has no number. */
  readonly deal?: number;
  /** As dealt, before any automatic move. It carries the rules. */
  readonly position: Position;
}

export interface PlayedGame extends DealtGame {
  readonly moves: readonly Move[];
}

/** Keeps a link under the 8 KB that common web servers accept. */
export const MAX_LINKED_MOVES = 2000;

/** Chat programs take the punctuation after a link for a part of it. */
export function tidyQuery(search: string): URLSearchParams {
  let end = search.length;
  while (end > 0 && `.,;!?)]>'"`.includes(search.charAt(end - 1))) end--;
  return new URLSearchParams(search.slice(0, end));
}

export function rulesQuery(rules: Rules): string {
  const parts = Object.entries({ ...unusualRules(rules), rules: RULES_VERSION });
  return parts.map(([name, value]) => `${name}=${value}`).join("&");
}

function rulesInQuery(query: URLSearchParams): Rules {
  if ((query.get("rules") ?? `${RULES_VERSION}`) !== `${RULES_VERSION}`) {
    throw gameError({ code: "other_rules_version" });
  }
  const [variant, columns, cells] = ["variant", "columns", "cells"].map((name) => query.get(name));
  return makeRules({ variant, columns, cells });
}

export function formatReplayQuery(game: PlayedGame): string {
  const query = new URLSearchParams({ replay: game.moves.map(formatMove).join("") });
  if (game.deal) query.set("game", `${game.deal}`);
  else query.set("board", formatBoard(game.position).trim().replaceAll("\n", "_"));
  return `${query}&${rulesQuery(rulesOf(game.position))}`;
}

function dealtInQuery(query: URLSearchParams): DealtGame {
  const rules = rulesInQuery(query);
  const board = query.get("board");
  if (board !== null) return { position: parseFormattedBoard(board.replaceAll("_", "\n"), rules) };
  const number = parseDealNumber(query.get("game") ?? "");
  return { deal: number, position: deal(number, rules) };
}

/** Reads a link's deal, and checks its moves by playing them. Throws an `InputError`. */
export function parseGameQuery(query: URLSearchParams): PlayedGame {
  const dealt = dealtInQuery(query);
  const words = query.get("replay")?.match(/..?(?:v.)?/gis) ?? [];
  if (query.has("replay") && words.length === 0) throw gameError({ code: "no_moves" });
  if (words.length > MAX_LINKED_MOVES) {
    throw gameError({ code: "too_many_moves", most: MAX_LINKED_MOVES });
  }
  const played = replay(dealt.position, parseMoves(words.join(" ")));
  if (played.status === "illegal") throw illegalMoveError(played);
  return { ...dealt, moves: played.steps.map((step) => step.move) };
}
