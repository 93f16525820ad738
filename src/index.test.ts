import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "./index.ts";

const { deal, InputError, legalMoves, play, solve, verify } = library;
const manual = readFileSync("docs/library.md", "utf8");
const examples = [...manual.matchAll(/^## ([^\n]+)\n(?:(?!^## ).)*?```js\n(.*?)```/gms)];

test("the manual names every export, and all its examples are run", () => {
  for (const name of Object.keys(library)) expect(manual).toMatch(new RegExp(`\`${name}[(\`]`));
  expect(examples).toHaveLength(manual.split("```js").length - 1);
});

test.each(examples.map(([, title, code]) => [title, code]))(
  "the example under %j holds for the built package",
  (_, input) => {
    const result = spawnSync(process.execPath, ["--input-type=module"], {
      input,
      encoding: "utf8",
    });
    expect(result).toMatchObject({ status: 0, stderr: "" });
  },
);

test("the built library imports nothing but its own code and a parser of XML", () => {
  const pending = new Set(["./index.js"]);
  for (const file of pending) {
    expect(file).toMatch(/^\.\//);
    const code = readFileSync(`dist/node/${file}`, "utf8");
    expect(code).not.toMatch(/#region src\/(server|cli)/);
    for (const [, name] of code.matchAll(/(?:from |import\(|import )"([^"]+)"/g)) pending.add(name);
    pending.delete("@rgrove/parse-xml");
  }
  expect(pending.size).toBeGreaterThan(2);
});

test("a fresh deal's automatic moves come before the first move", () => {
  expect(play(deal(2), "6a").automatic.length).toBeGreaterThan(0);
  expect(legalMoves(deal(2)).every((move) => play(deal(2), move).ok)).toBe(true);
});

test("bad positions, moves and options are refused with an InputError", async () => {
  const short = { ...deal(1), columns: deal(1).columns.with(0, []) };
  const overfull = { ...short, columns: Array(8).fill([]), home: [14, 13, 13, 12] };
  for (const position of [short, overfull])
    await expect(solve(position)).rejects.toThrow(InputError);
  await expect(solve(deal(1), { effort: "best" })).rejects.toThrow(InputError);
  await expect(solve(deal(1), { timeLimitMs: Number.NaN })).rejects.toThrow(InputError);
  expect(() => play(deal(1), "9z")).toThrow('"9z" is not a move.');
  expect(() => verify(deal(1), "#1\n3a\n#1\n3b")).toThrow("2 solutions");
});
