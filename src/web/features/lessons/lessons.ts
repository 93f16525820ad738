import { parseFormattedBoard } from "../../../rules/board-format.ts";
import { type Card, parseCard } from "../../../rules/cards.ts";
import type { Position } from "../../../rules/position.ts";
import type { Goal } from "../../../solver/puzzles/goal.ts";

/** The catalogue has each lesson's words under its name, and saved progress holds it too. */
type LessonName =
  | "goal"
  | "building"
  | "cells"
  | "runs"
  | "columns"
  | "aces"
  | "patience"
  | "planning"
  | "reading"
  | "counting"
  | "keeping"
  | "lengths"
  | "kings"
  | "timing";

export interface Lesson {
  readonly name: LessonName;
  readonly home: string;
  readonly cells: string;
  readonly columns: string;
  /** What to achieve, if not the win: an empty column, empty cells, or the card to dig out. */
  readonly goal?: "empty" | "clear" | { readonly dig: string };
  /** A shortest way there, with a message in the catalogue for each move. */
  readonly moves: string;
  /** How many of those moves are marked in gold unasked. The player finds the rest. */
  readonly marked: number;
  /** For the list of lessons, as `CardPicture` takes it. */
  readonly picture: readonly string[];
}

/** For someone who has never played. They lead to an easy game. */
export const RULES_LESSONS: readonly Lesson[] = [
  {
    name: "goal",
    home: "C-9 D-T H-T S-9",
    cells: "- - - -",
    columns: "/KS QD/KH TS JH/KD QC JC/KC TC JD/QS JS QH//",
    moves: "3h 5h 6h",
    marked: 2,
    picture: ["AH", "2H", "3H*"],
  },
  {
    name: "building",
    home: "C-7 D-7 H-7 S-7",
    cells: "- - - -",
    columns: "KH QC JS/KD 8S TH/QD 8D 9C/KC 8H 8C TD/KS QH JC/QS JD TC/JH TS 9H/9S 9D",
    moves: "21 31 45",
    marked: 2,
    picture: ["6H*", ">", "8D 7S"],
  },
  {
    name: "cells",
    home: "C-8 D-8 H-8 S-8",
    cells: "- - - -",
    columns: "TC 9H KS/TD 9S KH/QC 9C 9D JH/KD QS JD/KC QD/QH JS TH/JC/TS",
    moves: "1a 2b 3c",
    marked: 2,
    picture: ["9C*", "", ""],
  },
  {
    name: "runs",
    home: "C-7 D-7 H-7 S-7",
    cells: "KS KH TC -",
    columns: "KD 8H 8S JD TS/KC 8C 8D JS TH 9C/QC/QD/QS JH/QH JC/TD 9H/9S 9D",
    moves: "13 c5 24",
    marked: 2,
    picture: ["8H* 7C* 6D*", ">", "9S"],
  },
  {
    name: "columns",
    home: "C-7 D-7 H-7 S-7",
    cells: "KS KH QH KD",
    columns: "JH/QS/TD 8H 8S JD TS/QC/TC 8C 8D KC/QD JS 9H/JC 9S 9D/TH 9C",
    moves: "12 34 51",
    marked: 2,
    picture: ["4D 9S", "", "8C 5H"],
  },
  {
    name: "aces",
    home: "C-5 D-0 H-5 S-0",
    cells: "- - - -",
    columns:
      "KH 9S 6C AS 9H/KD QC TS/KS JD 8C AD QH 7C/QS JC 9D 8H/" +
      "KC TD 7S 5D 4S 2D/QD TC 8S 6H 5S 3D 2S/JH 9C 7D 6S 4D 3S/JS TH 8D 7H 6D",
    moves: "12 34 3a",
    marked: 2,
    picture: ["AS* 9H", "AD* 4S 7C"],
  },
  {
    name: "patience",
    home: "C-6 D-6 H-9 S-6",
    cells: "KS KH KD KC",
    columns: "QC TH/JD 7S 7C 7D 8D 9S/QD 9D 8S/TD 9C 8C/QH TS/JH TC/QS JS/JC",
    moves: "21 21",
    marked: 1,
    picture: ["4S", ">", "5H*"],
  },
  {
    name: "planning",
    home: "C-5 D-5 H-5 S-5",
    cells: "8D 8H TD -",
    columns:
      "JD 8C 6S KS/TC 6C 6H 6D JS 9D/KC QH/KH KD 7S/QD 9C 8S 7C/QS JC 9H/QC JH TS TH/9S 7H 7D",
    moves: "2d 23 d2 1d",
    marked: 0,
    picture: ["3S 9D*", "", "TC"],
  },
];

/** For someone who knows the rules. */
export const SKILL_LESSONS: readonly Lesson[] = [
  {
    // Game 537 as it is dealt.
    name: "reading",
    home: "C-0 D-0 H-0 S-0",
    cells: "- - - -",
    columns:
      "7C KC JD JC KH 9D 6H/AD 3D 5S KD 5C 3C JH/KS 9S QD 4S 6D 5D 2H/7H AS AH TS 8D JS 6C/" +
      "2D 6S TD 9C 4C 4D/9H 8S 3S 8C TC 3H/7S QC QH QS TH 7D/8H 4H 2S AC 5H 2C",
    goal: { dig: "AC" },
    moves: "86 84",
    marked: 0,
    picture: ["AD 3D 5S", "AC* 5H"],
  },
  {
    name: "counting",
    home: "C-2 D-A H-0 S-2",
    cells: "2H KD - -",
    columns:
      "3H 7S AH 7H JD 5S 8C/5D KH TD TH 3S 9H/9D 2D TS 7D 3C/QS 7C 6S 8D 5C/" +
      "JC 6C 4S 8S QD/KS QC 4C KC 9C 3D/QH 6D 6H JH 4D/5H 4H JS 8H 9S TC",
    goal: { dig: "AH" },
    moves: "12 1c 1d 12",
    marked: 0,
    picture: ["AH* JD 5S", ">", "", ""],
  },
  {
    name: "keeping",
    home: "C-2 D-2 H-3 S-2",
    cells: "KH JC 9S QS",
    columns:
      "8D 4C 7S/5S QH 9H 6H JD 5H/7D 4S TD TS QD 9C//" +
      "KS 6S 4H 8C TH 7H/TC 8H 3D 9D 3S KC/QC 6D 5C 5D 8S JS/6C 3C JH 7C KD 4D",
    goal: "empty",
    moves: "14 12 13 43",
    marked: 1,
    picture: ["7S*", ">", "9C 8D"],
  },
  {
    name: "lengths",
    home: "C-2 D-2 H-2 S-2",
    cells: "KC QH - KD",
    columns:
      "3D TS 9H 8C 7D 6S 5H/4C 9C KH TC JC JD/8H/QS 7H 8D 6H 4H 9S/" +
      "7S JS 7C 3S 5D KS/TH 4S 9D QC 6D/JH 3H 4D 3C QD/5C 8S TD 5S 6C",
    goal: { dig: "3D" },
    moves: "34 b5 12",
    marked: 1,
    picture: ["TS* 9H* 8C*", "", "JD"],
  },
  {
    name: "kings",
    home: "C-3 D-2 H-2 S-3",
    cells: "KC QH JS -",
    columns:
      "5D/QS 5H 9D JH 8S 6C/6D TD 4H KD JC/5S 6H 7H 3D 4S/" +
      "9S 9C TH QC 4D QD/TS 8C 4C 6S 7D/7S 3H 5C 8H 8D/KS 7C 9H TC JD KH",
    goal: "clear",
    moves: "12 a1 b1 c1",
    marked: 0,
    picture: ["KC*", ">", ""],
  },
  {
    name: "timing",
    home: "C-2 D-3 H-0 S-A",
    cells: "6S 7D KC 5H",
    columns:
      "KD 8C TH QC 3H KH QS JD TC 9H/TS/2S JH 7S/5S 4S KS QH JC TD 9S/" +
      "9D 4D 3S 2H/7H JS 6D 8S 8D 6C 5D 4C/AH 6H 5C 4H/QD 8H 9C 7C 3C",
    goal: "empty",
    moves: "58 57 5h 52",
    marked: 0,
    picture: ["3C 2H", "4D*", ">", "3D"],
  },
];

export const ALL_LESSONS: readonly Lesson[] = [...RULES_LESSONS, ...SKILL_LESSONS];

export function startOf({ home, cells, columns }: Lesson): Position {
  const lines = columns.split("/").map((cards) => `: ${cards}\n`);
  return parseFormattedBoard(`Foundations: ${home}\nFreecells: ${cells}\n${lines.join("")}`);
}

export function goalOf(lesson: Lesson): Goal {
  const { goal = "finish" } = lesson;
  const position = startOf(lesson);
  return typeof goal === "string"
    ? { kind: goal, position }
    : { kind: "dig", position, card: parseCard(goal.dig) as Card };
}
