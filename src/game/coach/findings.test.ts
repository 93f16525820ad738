import { expect, test } from "vitest";
import { parseCard } from "../../rules/cards.ts";
import { deal } from "../../rules/deal.ts";
import { parseMoves } from "../../rules/notation.ts";
import { replay } from "../../rules/replay.ts";
import { sketch } from "../../rules/testing/games.ts";
import { review, roughReview } from "../../solver/review.ts";
import { solve } from "../../solver/solve.ts";
import { spareACell } from "../../solver/spare-cells.ts";
import { costliestHabit, findingsOf } from "./findings.ts";

async function coach(number, text, search = review) {
  const { start, steps } = replay(deal(number), parseMoves(text));
  const found = await search(deal(number), parseMoves(text));
  return { ...found, steps, findings: findingsOf(start, steps, found) };
}

test("a lost game is about the move that lost it and the move that made it tight", async () => {
  const played = "47 67 56 26 5a 1b 4c 8h 4h ch 16 3c 8d 83 c3 6h 68 67 68";
  const { mistakes, findings, steps } = await coach(440879, played, roughReview);
  expect(mistakes).toMatchObject([{ at: 13, wasted: null }, { tightened: true }]);
  expect(findings.at(-1)).toMatchObject({ at: 13, parked: { card: parseCard("JH"), since: 5 } });
  expect(["blocks", "fills"]).not.toContain(findings.at(-1).reason.kind);
  expect(costliestHabit(findings)).toMatchObject({ lostGame: true });

  const { before, better, at } = findings.find(({ tightened }) => tightened);
  const roomy = replay(before, better);
  expect(roomy.status).toBe("won");
  expect(roomy.steps.every(({ position }) => position.cells.includes(null))).toBe(true);
  for (const { position } of steps.slice(at - 1, 12)) {
    const table = spareACell(position);
    expect(table ? (await solve(table.position)).status : "unwinnable").toBe("unwinnable");
  }
});

test("cards that were sent home by hand are named as the cause, each of them", async () => {
  const { findings } = await coach(
    5152,
    "83 8h 4h 1a 16 1h 17 2b a8 68 63 54 1a 76v2 51 b1 71 21 26 46 46 a6 5a 5h 4h 7h 2h a2 32 3a 3h 8h",
  );
  const habit = costliestHabit(findings);
  expect(habit.name).toBe("hand");
  expect(habit.moves).toEqual(expect.arrayContaining([25, 26, 27]));
  expect(findings.reduce((sum, { wasted }) => sum + wasted, 0)).toBe(32 - 22);
});

test("the costliest habit adds up its moves, unless another lost the game", () => {
  const table = sketch(["5C JD", "QS", "8C 4D", "7C", "7S", "KD", "KH", "KS"]);
  const { start, steps } = replay(table, parseMoves("1a ab bc 3a"));
  const line = (length, moves) => ({ length, exact: true, start: moves });
  const lines = [line(9, "1a"), line(8, "a2"), line(8, "b2"), line(8, "c2"), null];
  const habitWith = (mistakes) => costliestHabit(findingsOf(start, steps, { lines, mistakes }));
  expect(habitWith([])).toEqual({ name: "twice", moves: [2, 3], wasted: 2, lostGame: false });
  const loss = { at: 4, wasted: null, exact: true, better: parseMoves("c2") };
  expect(habitWith([loss])).toMatchObject({ name: "cells", lostGame: true });
});
