import { parseBoard } from "../rules/board.ts";
import { InputError } from "../rules/input.ts";
import { formatMove, parseMoves } from "../rules/notation.ts";
import type { Move } from "../rules/play.ts";
import { MAX_CELLS, RULES_VERSION, withCells } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import { parseGameLink, readCells } from "./link.ts";
import { type Deal, dealtPosition, imported } from "./origin.ts";

export interface PlayedGame {
  readonly deal: Deal;
  readonly moves: readonly Move[];
}

/** Keeps a link under the 8 KB that common web servers accept. */
export const MAX_LINKED_MOVES = 2000;

/** The query of a link that holds a whole game. A Daily's cards go as a plain board. */
export function formatReplayLink({ deal: { origin, cells }, moves }: PlayedGame): string {
  const query = new URLSearchParams({ replay: moves.map(formatMove).join("") });
  if (origin.kind === "number") query.set("game", String(origin.number));
  else query.set("board", origin.board.trim().replaceAll("\n", "_"));
  if (cells !== MAX_CELLS) query.set("cells", String(cells));
  query.set("rules", String(RULES_VERSION));
  return query.toString();
}

function readDeal(query: URLSearchParams): Deal {
  const board = query.get("board");
  if (board === null) return parseGameLink(query).deal;
  return imported(withCells(parseBoard(board.replaceAll("_", "\n")), readCells(query)));
}

/** Checks a link by playing its game. Throws an `InputError` that names the fault. */
export function parseReplayLink(query: URLSearchParams): PlayedGame {
  const deal = readDeal(query);
  const words = query.get("replay")?.match(/..?(?:v.)?/gis) ?? [];
  if (words.length === 0) throw new InputError("It holds no moves.");
  if (words.length > MAX_LINKED_MOVES) {
    throw new InputError(`A link holds up to ${MAX_LINKED_MOVES} moves.`);
  }
  const played = replay(dealtPosition(deal), parseMoves(words.join(" ")));
  if (played.status === "illegal") throw new InputError(`Move ${played.at}: ${played.reason}`);
  return { deal, moves: played.steps.map((step) => step.move) };
}
