import type { Card } from "../cards.ts";
import { deal } from "../deal.ts";
import { readSolution } from "../dialects.ts";
import { InputError } from "../input.ts";
import type { DealtGame, PlayedGame } from "../link.ts";
import { type Position, rulesOf, withRules } from "../position.ts";
import { illegalMoveError, replay } from "../replay.ts";
import { makeRules, type RulesRequest, VARIANTS } from "../variants.ts";
import { CardCount } from "./board.ts";
import { textError } from "./english.ts";
import { isKPatienceSave } from "./kpatience.ts";
import { linesOf } from "./lines.ts";
import { readGames, type WrittenGame } from "./read.ts";

/** The cards that a written game names, if it names any. */
export function dealtGame({ deal: number, board, rules }: WrittenGame): DealtGame | undefined {
  if (board) return { deal: number, position: board };
  return number ? { deal: number, position: deal(number, rules) } : undefined;
}

/** Some other game's cards, under whatever rules a written game states. */
export function underRulesOf({ rules }: WrittenGame, other: DealtGame): DealtGame {
  const own = rulesOf(other.position);
  const wanted = makeRules(
    (rules.variant ?? own.variant) === own.variant ? { ...own, ...rules } : rules,
  );
  return {
    ...other,
    position: other.deal ? deal(other.deal, wanted) : withRules(other.position, wanted),
  };
}

/** A written game in our dialect. Moves that name no deal are for `current`. Throws if illegal. */
export function playedGame(written: WrittenGame, current: DealtGame): PlayedGame {
  const dealt = dealtGame(written) ?? underRulesOf(written, current);
  const reading = readSolution(dealt.position, written.words);
  if (reading.status === "illegal") throw illegalMoveError(reading);
  return { ...dealt, moves: reading.moves };
}

function gamesIn(text: string, rules: RulesRequest): WrittenGame[] {
  try {
    return [...readGames(text, rules)];
  } catch (error) {
    if (error instanceof InputError && error.problem?.code === "no_game") return [];
    throw error;
  }
}

/** The one game of a text, which has no moves unless it is a save. */
function onlyGame(text: string, rules: RulesRequest): { written: WrittenGame; dealt: DealtGame } {
  const games = gamesIn(text, rules);
  const boards = games.filter(({ board }) => board);
  const [written, another] = boards.length > 0 ? boards : games;
  const dealt = written && dealtGame(written);
  if (!dealt) throw textError({ code: "no_board" });
  if (another || games.some(({ words, isSave }) => words.length > 0 && !isSave))
    throw textError({ code: "more_than_a_board" });
  return { written, dealt };
}

/** Reads a number, a board, or a save as it stands. `rules` overrule those that the text states. */
export function parseGame(text: string, rules: RulesRequest = {}): DealtGame {
  const { written, dealt } = onlyGame(text, rules);
  const { moves } = playedGame(written, dealt);
  if (moves.length > 0) return { position: replay(dealt.position, moves).position };
  return written.board ? { position: dealt.position } : dealt;
}

/** The same, for a text that must hold cards. */
export function parseBoard(text: string, rules: RulesRequest = {}): Position {
  const { deal: number, position } = parseGame(text, rules);
  if (number) throw textError({ code: "no_board" });
  return position;
}

/** The cards of a text that holds just one line of them. */
export function firstRowIn(text: string): Card[] | undefined {
  const [row, ...others] = isKPatienceSave(text)
    ? []
    : [...linesOf(text)].filter((line) => ["cards", "cells", "foundations"].includes(line.kind));
  if (row?.kind !== "cards" || others.length > 0) return undefined;
  const count = new CardCount();
  return row.words.map((word) => count.read(word, row.line));
}

/** Reads a whole deal, or only its first row. */
export function parseDealtCards(text: string, rules: RulesRequest = {}): Position | Card[] {
  const row = firstRowIn(text);
  if (row && row.length < VARIANTS.freecell.columns.least) throw textError({ code: "short_row" });
  return row ?? onlyGame(text, rules).dealt.position;
}
