// The one reader of text. It goes from pieces to lines to blocks, and here from blocks to games.
import { deal } from "../deal.ts";
import { formatMove } from "../notation.ts";
import { isSamePosition, type Position } from "../position.ts";
import { makeRules, type Rules, type RulesRequest, statedRules } from "../variants.ts";
import { blocksOf } from "./blocks.ts";
import { buildBoard, printedSize } from "./board.ts";
import { type Draft, Drafts, hasContent } from "./drafts.ts";
import { errorAtLine, textError } from "./english.ts";
import { moveBetween } from "./fc-solve.ts";
import { isKPatienceSave, readKPatienceSave } from "./kpatience.ts";
import { linesOf } from "./lines.ts";

export interface WrittenGame {
  /** Its number. Beside a board, it is given only if the board is that deal. */
  readonly deal?: number;
  readonly board?: Position;
  /** The parts of the rules that were stated. */
  readonly rules: Partial<Rules>;
  /** Its moves as written. One that is not a move spoils the solution where it stands. */
  readonly words: readonly string[];
  /** The text says that a solver found no win. */
  readonly unsolved?: true;
  /** It is a saved game, so it stands for the position after its moves. */
  readonly isSave?: true;
}

function movesBetween(boards: Draft["boards"], rules: Rules): string[] {
  let before = buildBoard(boards[0] ?? [], rules, true);
  return boards.slice(1).map((lines) => {
    const after = buildBoard(lines, rules, true);
    const move = moveBetween(before, after);
    const line = lines.find((line) => line.kind !== "blank")?.line ?? 0;
    if (!move) throw errorAtLine(line, { code: "boards_apart" });
    before = after;
    return formatMove(move);
  });
}

function finish(
  { title, boards, words, isPrinted = false }: Draft,
  above: RulesRequest,
  given: RulesRequest,
  usual: RulesRequest,
): WrittenGame {
  const [lines] = boards;
  const printed = lines && isPrinted ? printedSize(lines) : undefined;
  const written: RulesRequest = Object.assign({}, above, title?.rules);
  // Moves alone belong to a game that has its rules already.
  const isOpen = Object.keys(written).length === 0 && (lines || title?.deal);
  const stated: RulesRequest = Object.assign({}, isOpen ? usual : {}, printed, written, given);
  const rules = makeRules(stated);
  const board = lines && buildBoard(lines, rules, isPrinted);
  const number = title?.deal;
  const moves = words.length === 0 && boards.length > 1 ? movesBetween(boards, rules) : words;
  const isThatDeal = number && (!board || isSamePosition(board, deal(number, rules)));
  return {
    deal: isThatDeal ? number : undefined,
    board,
    rules: Object.fromEntries(
      Object.keys(stated).map((part) => [part, rules[part as keyof Rules]]),
    ),
    words: moves,
    unsolved: (title?.unsolved && moves.length === 0) || undefined,
  };
}

/** A long text may be cut above a line that starts like this, and read in parts. */
export const GAME_START = /^(?:#\d{3}|\{"\w+":.*"status":.*\}\r?$)/;

/**
 * Reads the games in a text, one at a time. `given` overrules the rules that the text states, and
 * `usual` stands in where it states none. Throws an `InputError` that names the fault, also where
 * there is no game.
 */
export class GameReader {
  readonly #given: RulesRequest;
  readonly #usual: RulesRequest;
  readonly #drafts = new Drafts();
  #linesRead = 0;
  #isEmpty = true;

  constructor(given: RulesRequest = {}, usual: RulesRequest = {}) {
    this.#given = statedRules(given);
    this.#usual = usual;
  }

  /** Takes the text's next part, and gives the games that are now whole. */
  *read(text: string, isLast: boolean): Generator<WrittenGame> {
    if (isKPatienceSave(text)) return yield this.#saved(text);
    const drafts = this.#drafts;
    for (const block of blocksOf(linesOf(text, this.#linesRead), isLast)) {
      if (block.kind === "title") drafts.addTitle(block.title);
      else if (block.kind === "board")
        drafts.addBoard(block.lines, (draft) => !!this.#finish(draft).deal);
      else if (block.kind === "moves") drafts.addMoves(block.words, block.number);
      else if (block.kind === "prose") drafts.addProse(block.words);
      else if (block.kind === "banner") drafts.addBanner();
      else drafts.addStep();
      yield* this.#takeDone();
    }
    this.#linesRead += text.split("\n").length - 1;
    if (!isLast) return;
    drafts.end();
    yield* this.#takeDone();
    if (this.#isEmpty) throw textError({ code: "no_game" });
  }

  #saved(text: string): WrittenGame {
    const rules = makeRules(this.#given);
    const { deal, position, moves } = readKPatienceSave(text, rules);
    return { deal, board: position, rules, words: moves.map(formatMove), isSave: true };
  }

  #finish(draft: Draft): WrittenGame {
    return finish(draft, this.#drafts.sharedRules, this.#given, this.#usual);
  }

  *#takeDone(): Generator<WrittenGame> {
    for (const draft of this.#drafts.takeDone()) {
      if (!hasContent(draft) && !draft.title?.deal && !draft.title?.unsolved) continue;
      this.#isEmpty = false;
      yield this.#finish(draft);
    }
  }
}

export const readGames = (
  text: string,
  given?: RulesRequest,
  usual?: RulesRequest,
): Generator<WrittenGame> => new GameReader(given, usual).read(text, true);
