import fc from "fast-check";
import { expect, test } from "vitest";
import { legalMoves } from "../../rules/choices.ts";
import { parseMoves } from "../../rules/notation.ts";
import { isNextHome, play } from "../../rules/play.ts";
import { cardsIn, isCell, pileOf, positionKey } from "../../rules/position.ts";
import { replay } from "../../rules/replay.ts";
import { anyFamilyGame, cards, sketch } from "../../rules/testing/games.ts";
import { optionsAt } from "../../solver/puzzles/options.ts";
import { forkAt, reasonFor } from "./reason.ts";

function reasonOn(table, played, better, at = 1) {
  const { start, steps } = replay(table, parseMoves(played));
  const line = replay(steps[at - 2]?.position ?? start, parseMoves(better));
  expect([steps.length, line.status]).toEqual([played.split(" ").length, "unfinished"]);
  const fork = forkAt(start, steps, at, line.steps);
  expect(isTrue(reasonFor(fork), fork)).toBe(true);
  return reasonFor(fork);
}

const card = (name) => cards(name)[0];
const FILLER = ["7C", "7S", "KD", "KH", "KS"];
const table = (columns, cells, home) => sketch([...columns, ...FILLER, "KC", "9C"], cells, home);

test.each([
  [
    table(["5C JD TS", "QS", "8C 4D"], "3C 3D 3H -"),
    ["3d", "12"],
    { kind: "blocks", cards: cards("JD TS"), space: "cell", isLast: true },
  ],
  [
    table(["9S 5H", "8C 4S", "9D"], undefined, [0, 0, 4, 0]),
    ["1h", "21"],
    { kind: "home-too-soon", base: card("5H"), card: card("4S") },
  ],
  [
    table(["5C JD", "QS", "8C JH"]),
    ["32", "12"],
    { kind: "takes-place", base: card("QS"), card: card("JD") },
  ],
  [
    table(["5C JD", "9S AS QS", "8C"]),
    ["12", "2a"],
    { kind: "buries", card: card("QS"), isNextHome: false },
  ],
  [table(["5C JD TS", "QS", "8C"]), ["1a", "12"], { kind: "splits-run", cards: cards("JD TS") }],
  [
    table(["5C JD TS", "QS 2H", "8C 4D"], "3C 3D 3H -"),
    ["3d", "2d"],
    { kind: "takes-space", cards: cards("2H"), space: "cell", isLast: true },
  ],
  [table(["5C JD", "QS", "8C"]), ["1a a2", "12"], { kind: "detour", cards: cards("JD") }],
  [table(["5C JD", "QS", "8C"]), ["1a ab", "a2", 2], { kind: "changes-nothing" }],
  [table(["QC JD", "QS", "8C"]), ["12 21", "3a", 2], { kind: "repeats" }],
])("case %# has its reason", (position, moves, reason) => {
  expect(reasonOn(position, ...moves)).toEqual(reason);
});

const stepsAt = (position) => legalMoves(position).map((move) => play(position, move));
const same = (a, b) => a.join() === b.join();
const under = (position, top) => {
  const pile = pileOf(position, top);
  const all = pile === "h" ? [] : cardsIn(position, pile);
  return all.slice(0, all.indexOf(top));
};

const coverOf = (position, buried) => {
  const column = position.columns.find((one) => one.includes(buried)) ?? [buried];
  return column.length - 1 - column.indexOf(buried);
};

/** Whether the table bears a reason out, judged by legal moves and positions alone. */
function isTrue(reason, { before, played, better, earlier, later }) {
  const after = played.position;
  const [moved] = played.cards;
  const { card: named, base, cards: run, space, isLast } = reason;
  const free = ({ cells, columns }) =>
    (space === "cell" ? cells.filter((one) => one === null) : columns.filter((one) => !one.length))
      .length;
  const fills = () => free(after) < free(before) && isLast === (free(after) === 0);
  const canMove = (position) =>
    stepsAt(position).some(
      (step) => same(step.cards, run) && !(isCell(step.move.from) && isCell(step.move.to)),
    );
  const landsOn = (from, { move }) => (move.to === "h" ? "home" : cardsIn(from, move.to).at(-1));
  const isBuilt = () =>
    better.some(
      (step, index) =>
        step.cards[0] === named && landsOn(better[index - 1]?.position ?? before, step) === base,
    );
  const isMoved = () => better.some((step) => pileOf(step.position, named) !== played.move.to);
  const goesWhereItCould = (step, index) =>
    same(step.cards, run) &&
    stepsAt(before).some(
      (direct) =>
        same(direct.cards, run) &&
        landsOn(before, direct) === landsOn(later[index - 1]?.position ?? after, step),
    );
  return {
    "changes-nothing": () => positionKey(after) === positionKey(before),
    repeats: () => earlier.map(positionKey).includes(positionKey(after)),
    blocks: () => fills() && canMove(before) && !canMove(after),
    fills: () => fills() && free(better[0].position) > free(after),
    "takes-space": () => fills() && isLast && !played.cards.includes(run[0]),
    "home-by-hand": () =>
      moved === named &&
      played.move.to === "h" &&
      better.some((step) => step.automatic.some((one) => one.card === named)),
    "home-too-soon": () => moved === base && pileOf(after, base) === "h" && isBuilt(),
    "takes-place": () => under(after, moved).at(-1) === base && named !== moved && isBuilt(),
    buries: () =>
      under(after, moved).includes(named) &&
      isMoved() &&
      reason.isNextHome === isNextHome(after.home, named),
    "leaves-covered": () => coverOf(after, named) >= Math.max(1, coverOf(before, named)),
    "leaves-in-cell": () =>
      after.cells.includes(named) && !better[0].position.cells.includes(named),
    "splits-run": () => canMove(before) && run.includes(moved) && run[0] !== moved,
    detour: () => same(run, played.cards) && later.some(goesWhereItCould),
    "other-place": () => same(run, played.cards) && same(run, better[0].cards),
    "other-first": () => !same(run, played.cards) && same(run, better[0].cards),
  }[reason.kind]();
}

/** A line of real choices, as a solver's is. */
function lineFrom(start, picks) {
  const steps = [];
  for (const pick of picks) {
    const options = optionsAt(steps.at(-1)?.position ?? start);
    if (options.length > 0) steps.push(options[pick % options.length]);
  }
  return steps;
}

test("in any game of the family, a reason is true of the played move and not of the better", () => {
  const kinds = new Set();
  const picks = fc.array(fc.nat(), { minLength: 7, maxLength: 7 });
  const check = ({ dealt, moves }, betterPicks) => {
    const { start, steps } = replay(dealt, moves);
    for (let at = 1; at <= steps.length; at++) {
      const better = lineFrom(steps[at - 2]?.position ?? start, betterPicks);
      if (!better[0] || positionKey(better[0].position) === positionKey(steps[at - 1].position)) {
        continue;
      }
      const fork = forkAt(start, steps, at, better);
      const reason = reasonFor(fork);
      expect(isTrue(reason, fork), JSON.stringify({ at, reason })).toBe(true);
      const swapped = { ...fork, played: better[0], later: [] };
      expect(isTrue(reason, swapped) && reason.kind !== "other-place", reason.kind).toBe(false);
      kinds.add(reason.kind);
    }
  };
  fc.assert(fc.property(anyFamilyGame, picks, check), {
    seed: 12,
    numRuns: 60,
    endOnFailure: true,
  });
  expect(kinds.size).toBeGreaterThan(10);
});
