import { parseDealNumber } from "../rules/deal.ts";
import { InputError, quote } from "../rules/input.ts";
import { MAX_CELLS, RULES_VERSION } from "../rules/position.ts";
import type { Score } from "./game.ts";
import { type Deal, numbered } from "./origin.ts";

export interface GameLink {
  readonly deal: Deal;
  readonly challenge?: Score;
}

const MAX_MOVES = 99_999;
const MAX_SECONDS = 99_999_999;

function readNumber(query: URLSearchParams, name: string, min: number, max: number): number {
  const text = query.get(name);
  if (text === null) throw new InputError(`The link has no "${name}".`);
  const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw new InputError(`The link's "${name}" is ${quote(text)}: use ${min} to ${max}.`);
}

/** The number of free cells, once the link is known to be for these rules. */
export function readCells(query: URLSearchParams): number {
  if (query.has("rules") && query.get("rules") !== String(RULES_VERSION)) {
    throw new InputError("The link is for another version of the rules.");
  }
  return query.has("cells") ? readNumber(query, "cells", 0, MAX_CELLS) : MAX_CELLS;
}

/** Reads `game=617`, with `cells`, and a friend's `moves` and `time` in seconds. */
export function parseGameLink(query: URLSearchParams): GameLink {
  const number = parseDealNumber(query.get("game") ?? "");
  const deal = numbered(number, readCells(query));
  if (!query.has("moves") && !query.has("time")) return { deal };
  const moveCount = readNumber(query, "moves", 1, MAX_MOVES);
  const timeMs = readNumber(query, "time", 0, MAX_SECONDS) * 1000;
  return { deal, challenge: { moveCount, timeMs } };
}

/** The query of a link to a deal, or undefined for an imported board, which has no short name. */
export function formatGameLink({ deal, challenge }: GameLink): string | undefined {
  const { origin, cells } = deal;
  if (origin.kind === "board") return undefined;
  if (origin.kind === "daily") return `daily=${origin.date}`;
  const parts = [`game=${origin.number}`];
  if (challenge) {
    parts.push(`moves=${challenge.moveCount}`, `time=${Math.floor(challenge.timeMs / 1000)}`);
  }
  if (cells !== MAX_CELLS) parts.push(`cells=${cells}`);
  return [...parts, `rules=${RULES_VERSION}`].join("&");
}
