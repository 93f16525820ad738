import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { formatBoard, formatCard, formatMoves, parseBoard, puzzle, verify } from "../index.ts";

const run = (args) =>
  spawnSync(process.execPath, ["dist/node/cli.js", "puzzle", ...args.split(" ")], {
    encoding: "utf8",
  });
const json = (args) => run(`${args} --json`).stdout.trimEnd().split("\n").map(JSON.parse);

test("a range of finish puzzles prints boards that their solutions win", () => {
  const puzzles = json("3-5 --kind finish");
  expect(puzzles.map(({ puzzle, kind, moves }) => [puzzle, kind, moves])).toEqual([
    [3, "finish", 5],
    [4, "finish", 6],
    [5, "finish", 7],
  ]);
  for (const { board, solution, moves } of puzzles) {
    const reading = verify(parseBoard(board), solution);
    expect([reading.status, reading.moves.length]).toEqual(["won", moves]);
  }
});

test("a save puzzle prints the same board and answers for programs and for people", () => {
  const [{ board, answers }] = json("7 --kind save");
  expect(run("7 --kind save").stdout).toContain(`${board}Answer: ${answers.join(" or ")}\n`);
});

test("a dig puzzle names its card, and is the library's", async () => {
  const { position, card, moves, solution } = await puzzle(7, "dig");
  expect(json("7 --kind dig")).toEqual([
    {
      puzzle: 7,
      kind: "dig",
      board: formatBoard(position),
      card: formatCard(card),
      moves,
      solution: formatMoves(solution),
      grade: 7,
    },
  ]);
  await expect(puzzle(7, "mate")).rejects.toThrow("one of save, finish");
});

test.each([
  ["7", "--kind"],
  ["7 --kind mate", "save, finish"],
  ["0 --kind save", "1 to 1000000000"],
  ["seven --kind save", "seven"],
  ["9-2 --kind save", "backwards"],
])("puzzle %s is refused", (args, cause) => {
  expect(run(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
