import fc from "fast-check";
import { expect, test } from "vitest";
import { deal } from "../rules/deal.ts";
import { positionKey } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import { anyEndgame } from "../rules/testing/games.ts";
import { analyse, analyseInSteps } from "./analysis.ts";
import { type Outlook, winOf } from "./analysis-result.ts";
import { solve } from "./solve.ts";
import { fewestMovesEverywhere } from "./testing/fewest-moves.ts";

const lengthOf = (outlook: Outlook): number => winOf(outlook)?.length ?? Infinity;

test("in small endings, the position and each move have their true fewest moves", async () => {
  const endings = anyEndgame({
    lowestOut: { min: 11, max: 11 },
    columns: { min: 2, max: 3 },
    cells: { min: 0, max: 1 },
  }).map((position) => ({ ...position, columns: position.columns.slice(0, 4) }));
  await fc.assert(
    fc.asyncProperty(endings, async (position) => {
      const everywhere = fewestMovesEverywhere(position, 3000);
      fc.pre(everywhere !== undefined);
      const fewest = new Map(everywhere.map((node) => [positionKey(node.position), node.fewest]));
      const analysis = await analyse(position);
      expect(lengthOf(analysis)).toBe(everywhere[0].fewest);
      for (const option of analysis.options) {
        const after = replay(position, [option.move]).position;
        expect(lengthOf(option)).toBe(1 + fewest.get(positionKey(after)));
        expect(option.status === "solved" ? option.proved : option.status).toBeOneOf([
          true,
          "unwinnable",
        ]);
      }
    }),
    { numRuns: 25 },
  );
});

test("the verdict comes first, wins only get shorter, and the best move starts the win", async () => {
  const steps = [];
  for await (const step of analyseInSteps(deal(3))) steps.push(step);
  expect(steps[0]).toMatchObject({ status: "solved", isFinal: false });
  expect(steps.map(lengthOf)).toEqual(steps.map(lengthOf).sort((a, b) => b - a));
  const last = steps.at(-1);
  expect([last.win.length, last.proved, last.options[0].win]).toEqual([29, true, last.win]);
  for (const { win, move } of last.options) {
    expect([replay(deal(3), win).status, win[0]]).toEqual(["won", move]);
  }
});

test("a known win is never made longer", async () => {
  const { moves } = await solve(deal(2), { effort: "par" });
  const { value } = await analyseInSteps(deal(2), { known: moves }).next();
  expect(value.win).toEqual(moves);
});

test("every move of a lost position loses, and out of time nothing is claimed", async () => {
  const statuses = async (limits) => {
    const { status, options } = await analyse(deal(11982), limits);
    return new Set([status, ...options.map((option) => option.status)]);
  };
  expect(await statuses({})).toEqual(new Set(["unwinnable"]));
  expect(await statuses({ timeLimitMs: 0 })).toContain("unknown");
  expect(await statuses({ timeLimitMs: 0 })).not.toContain("open");
});
