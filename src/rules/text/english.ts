import { formatCard } from "../cards.ts";
import { inEnglish } from "../english.ts";
import { InputError, TOO_LARGE } from "../input.ts";
import type { Problem } from "../problems.ts";

/** The English for any problem, those of files and pictures included. */
function problemInEnglish(problem: Problem): string {
  switch (problem.code) {
    case "at_line":
      return `Line ${problem.line}: ${problemInEnglish(problem.cause)}`;
    case "too_large":
      return TOO_LARGE;
    case "no_game":
      return "There is no board or solution here: no line holds cards or moves.";
    case "no_board":
      return "There is no board here: no line holds cards.";
    case "not_a_card":
      return `"${problem.word}" is not a card.`;
    case "not_a_foundation":
      return `"${problem.word}" is not a foundation such as H-5.`;
    case "card_twice":
      return `${formatCard(problem.card)} appears twice; it is first on line ${problem.otherLine}.`;
    case "cards_missing":
      return `The board is missing ${problem.names}${problem.more ? ` and ${problem.more} more` : ""}.`;
    case "one_column":
      return "All the cards are in one list. Give each column a line or a list of its own.";
    case "rows_or_columns":
      return 'These lines look like rows, but do not fit the table. Name the game, put "--" in each gap, or start each column with ":".';
    case "damaged_save":
      return `The saved game is damaged at line ${problem.line}.`;
    case "short_row":
      return "A first row has at least four cards.";
    case "boards_apart":
      return "No legal move leads to this board from the one before it.";
    case "more_than_a_board":
      return "The text holds moves or several boards, where one board is wanted.";
    case "not_a_picture":
      return "A picture is a width, a height, and four bytes of RGBA data for each pixel.";
    case "picture_too_large":
      return `The picture is larger than ${problem.megapixels} megapixels.`;
    case "no_table":
      return "No FreeCell table was found in the picture.";
    case "part_of_table":
      return "Too many cards are hidden or cut off. The picture must show the whole table.";
    default:
      return inEnglish(problem);
  }
}

export const textError = (problem: Problem): InputError =>
  new InputError(problemInEnglish(problem), { problem });

export const errorAtLine = (line: number, cause: Problem): InputError =>
  textError({ code: "at_line", line, cause });
