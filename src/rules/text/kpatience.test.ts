import { expect, test } from "vitest";
import { type Card, rankOf, suitOf } from "../cards.ts";
import { deal } from "../deal.ts";
import { parseMoves } from "../notation.ts";
import { replay } from "../replay.ts";
import { cards } from "../testing/games.ts";
import { parseBoard, parseDealtCards } from "./played.ts";
import { readGames } from "./read.ts";

const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const move = (pile: string, moved: readonly Card[]): string =>
  `<move pile="${pile}">${moved.map((card) => `<card suit="${SUITS[suitOf(card)]}" rank="${RANKS[rankOf(card) - 1]}"/>`).join("")}</move>`;

const SAVE = `<?xml version="1.0" encoding="UTF-8"?>
<kpat-game game-type="freecell" deal-number="617">
<state>${deal(617)
  .columns.map((column, index) => move(`store${index}`, column))
  .join("")}</state>
<state>${move("freecell1", cards("4H"))}</state>
<state current="true">${move("freecell0", cards("JD"))}</state>
<state>${move("freecell2", cards("4S"))}</state>
</kpat-game>`;

test("a save is its deal and the moves that stand", () => {
  expect([...readGames(SAVE)]).toMatchObject([{ deal: 617, words: ["4b", "1a"] }]);
  expect(parseBoard(SAVE)).toEqual(replay(deal(617), parseMoves("4b 1a")).position);
  expect(parseDealtCards(SAVE)).toEqual(deal(617));
});

test.each([
  [SAVE.slice(0, -40), "damaged at line 6"],
  [`<kpat-game>${"<a>".repeat(100_000)}`, "damaged at line 1"],
  [SAVE.replace('"freecell"', '"klondike"'), 'no game called "klondike"'],
  [SAVE.replace("freecell0", "freecell1"), "Move 2: Cell b is full."],
  [SAVE.replace("seven", "eleven"), '"eleven diamonds" is not a card.'],
  [SAVE.replace("seven", "eight"), "each of the 52 cards exactly once"],
])("bad save %# is refused with its cause", (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});
