import { describe, expect, test } from "vitest";
import { numbered } from "../../../game/origin.ts";
import { formatMove, formatMoves, parseMoves } from "../../../rules/notation.ts";
import { finishAfter } from "../../../solver/puzzles/judge.ts";
import { optionsAt } from "../../../solver/puzzles/options.ts";
import { gradeOf, isAnswer } from "../../../solver/puzzles/puzzle.ts";
import { solve } from "../../../solver/solve.ts";
import { Device, until } from "../../testing/device.ts";
import { win } from "../../testing/wins.ts";
import { PuzzleAttempt } from "./attempt.ts";

const LOST = { query: "game=320", moves: "45 3a 52 3b 25 3c 52 6d 25 63 16" };

async function sitAt(tab, name: string, kind: string) {
  const attempt = new PuzzleAttempt(tab.app, await tab.app.puzzles.exerciseAt(name, kind));
  const after = async (change) => {
    const before = attempt.remark.value;
    change();
    await until(() => expect(attempt.remark.value).not.toBe(before));
    return attempt.remark.value;
  };
  let close = () => {};
  await after(() => {
    close = attempt.open();
  });
  const answer = (move) => after(() => tab.play(formatMove(move)));
  return { attempt, puzzle: attempt.exercise.puzzle, after, answer, close };
}

const standing = (tab, kind) => tab.app.puzzles.ladders[kind].standing.value;
const wrongMove = (puzzle) =>
  optionsAt(puzzle.position).find(({ move }) => !isAnswer(puzzle, move)).move;

describe("save the game", () => {
  test("a first try moves the rating, and no later one does, even after a reload", async () => {
    const tab = await new Device().openTab("game=617");
    const first = await sitAt(tab, "1", "save");
    expect(await first.answer(wrongMove(first.puzzle))).toMatchObject({
      stage: "wrong",
      text: "Your rating is down 80, to 520.",
    });
    await first.after(() => first.attempt.tryAgain());
    expect(await first.answer(first.puzzle.answers[0])).toMatchObject({
      stage: "solved",
      text: "Only a first try counts as solved.",
    });
    await tab.load();
    const again = await sitAt(tab, "1", "save");
    expect((await again.answer(again.puzzle.answers[0])).text).toContain("first try");
    expect(standing(tab, "save")).toEqual({ rating: 520, tried: 1, solved: 0 });
    expect(tab.app.puzzles.nextNumber("save")).toBe(11);
    again.close();
    expect(tab.game).toMatchObject({ origin: { number: 617 }, hinted: false });
  });

  test("a move from cell to cell is taken back and costs nothing", async () => {
    const tab = await new Device().openTab("game=617");
    const { puzzle, answer } = await sitAt(tab, "1", "save");
    const { cells } = puzzle.position;
    const [from, to] = [cells.findIndex((card) => card !== null), cells.indexOf(null)];
    expect((await answer({ from: "abcd"[from], to: "abcd"[to] })).stage).toBe("playing");
    expect([tab.game.steps, standing(tab, "save").tried]).toEqual([[], 0]);
  });
});

describe("finish in N", () => {
  test("a shortest win solves it, and the next puzzle is made before it is asked for", async () => {
    const device = new Device();
    const tab = await device.openTab("game=617");
    const { puzzle, answer, attempt } = await sitAt(tab, "2", "finish");
    for (const move of puzzle.solution) expect((await answer(move)).tone).toBe("right");
    expect(attempt.remark.value.stage).toBe("solved");
    expect(standing(tab, "finish")).toEqual({ rating: 722, tried: 1, solved: 1 });
    const { runJob } = device;
    const made = [];
    device.runJob = (name, input) => made.push(input[0]) && runJob(name, input);
    const queue = tab.app.puzzles;
    const next = queue.nextNumber("finish");
    await queue.exerciseAt(String(next), "finish");
    expect([next, made.includes(next)]).toEqual([12, false]);
  });

  test("the solution takes back a wrong move, and marks each move to the win", async () => {
    const tab = await new Device().openTab("game=617");
    const { puzzle, answer, after, attempt } = await sitAt(tab, "3", "finish");
    await answer(puzzle.solution[0]);
    const here = tab.app.position.value;
    for (const { move } of optionsAt(here)) {
      if (await finishAfter(here, move, puzzle.moves - 1)) continue;
      expect(await answer(move)).toMatchObject({ stage: "wrong", rightMoves: 1 });
      break;
    }
    expect(tab.game.steps).toHaveLength(2);
    await after(() => attempt.reveal());
    while (attempt.remark.value.stage === "playing") {
      const { cards, to } = tab.app.advice.value;
      const { position } = tab.app;
      const from = optionsAt(position.value).find((step) => step.cards[0] === cards[0]).move.from;
      await answer({ from, to, count: cards.length });
    }
    expect([tab.app.isWon.value, tab.game.steps.length]).toEqual([true, puzzle.moves]);
    expect(standing(tab, "finish").solved).toBe(0);
  });
});

test("puzzles get harder with the rating, and two devices' results merge", async () => {
  const tabs = [await new Device().openTab("game=1"), await new Device().openTab("game=1")];
  const [here, there] = tabs.map(({ app }) => app.puzzles.ladders.save);
  const grades = Array.from({ length: 30 }, () => {
    const number = here.next([]);
    here.record(number, true);
    return gradeOf(number);
  });
  expect([grades[0], grades.at(-1) >= 7]).toEqual([1, true]);
  expect(grades).toEqual(grades.toSorted((a, b) => a - b));
  there.record(5001, false);
  const [ours, theirs] = tabs.map(({ app }) => app.progress);
  ours.merge(theirs.items());
  theirs.merge(ours.items());
  expect(there.standing.value).toEqual({ ...here.standing.value, tried: 31, solved: 30 });
});

test.each([
  ["0", "save", "numbered 1 to"],
  ["7.5", "save", "numbered 1 to"],
  ["7", "chess", "“save” or “finish”"],
  ["abc", "own", "somebody else’s game"],
])("the link puzzle=%s&kind=%s is refused with its cause", async (name, kind, cause) => {
  const { app } = await new Device().openTab("game=1");
  await expect(app.puzzles.exerciseAt(name, kind)).rejects.toThrow(cause);
});

describe("the player's own losing moves", () => {
  const found = async ({ app }) => {
    await app.losingMoves.examine();
    return app.puzzles.own.due();
  };
  const leave = (tab, number) => tab.answering(true, tab.app.dealer.deal(numbered(number)));

  test("one that was undone comes back after the win, until it is solved", async () => {
    const tab = await new Device().openTab(LOST.query);
    tab.play(LOST.moves);
    for (const _ of parseMoves(LOST.moves)) await tab.command("undo");
    await tab.load();
    expect(await found(tab)).toEqual([]);
    await win(tab);
    const [id, ...others] = await found(tab);
    expect(others).toEqual([]);

    const missed = await sitAt(tab, id, "own");
    const before = parseMoves(tab.app.puzzles.own.get(id).moves);
    expect(LOST.moves.startsWith(formatMoves(before))).toBe(true);
    expect((await missed.answer(parseMoves(LOST.moves)[before.length])).stage).toBe("wrong");
    missed.close();
    expect(await found(tab)).toEqual([id]);

    const solved = await sitAt(tab, id, "own");
    await solved.answer(solved.puzzle.answers[0]);
    expect((await solve(tab.app.position.value)).status).toBe("solved");
    expect(tab.app.puzzles.own.due()).toEqual([]);
  });

  test("one from a loss is withheld while the same cards are in play again", async () => {
    const tab = await new Device().openTab(LOST.query);
    tab.play(LOST.moves);
    await leave(tab, 1);
    const [id] = await found(tab);
    await tab.app.dealer.deal(numbered(320));
    expect(await found(tab)).toEqual([]);
    await expect(tab.app.puzzles.exerciseAt(id, "own")).rejects.toThrow("unfinished game");
  });

  test("none is looked for while a guard keeps the cards secret, as on an open Daily", async () => {
    const tab = await new Device().openTab(LOST.query);
    tab.play(LOST.moves);
    await leave(tab, 1);
    const { help } = tab.app;
    help.mayLinkMoves = async () => false;
    expect(await found(tab)).toEqual([]);
    delete help.mayLinkMoves;
    expect(await found(tab)).toHaveLength(1);
  });
});
