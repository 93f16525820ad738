import { expect, test } from "vitest";
import { STANDARD_RULES } from "../../rules/variants.ts";
import { numbered } from "../origin.ts";
import { achievementsOf, starsFor } from "./achievements.ts";
import { emptySummary, totalsOf, withGames } from "./summary.ts";

/** A game for each letter: won, won with hints or lost. Each takes longer than the last. */
function recordOf(outcomes: string) {
  const games = [...outcomes].map((outcome, at) => ({
    ...numbered(at + 1),
    id: `game-${at}`,
    won: outcome !== "L",
    hinted: outcome === "H",
    moveCount: 60 + at,
    timeMs: 60_000 + at,
    endedAt: 1000 + at,
  }));
  return { games, summary: withGames(emptySummary(STANDARD_RULES), games) };
}

test.each([
  [40, false, 3],
  [56, false, 3],
  [57, false, 2],
  [72, false, 2],
  [73, false, 1],
  [40, true, 2],
  [73, true, 1],
])("against a par of 40, %i moves with hints %s get %i stars", (moves, hinted, stars) => {
  expect(starsFor(moves, 40, hinted)).toBe(stars);
});

test("a win's streak and milestones are those of its own time", () => {
  const { games, summary } = recordOf("WWLWWWLWWWWWL");
  const of = (at) => achievementsOf(games[at], summary);
  expect(of(0)).toEqual({
    streak: 1,
    isLongestStreak: false,
    milestones: [{ code: "wins", wins: 1 }],
  });
  expect(of(4)).toEqual({ streak: 2, isLongestStreak: false, milestones: [] });
  expect(of(5)).toEqual({ streak: 3, isLongestStreak: true, milestones: [] });
  expect(of(11).milestones).toEqual([{ code: "wins", wins: 10 }]);
});

test("the fewest moves so far are a milestone", () => {
  const { games, summary } = recordOf("WWWWWW");
  const win = { ...games[0], id: "short", moveCount: 30, endedAt: 2000 };
  expect(achievementsOf(win, withGames(summary, [win])).milestones).toEqual([
    { code: "fewest_moves" },
  ]);
});

test("a hint ends the streak without hints, and not the streak", () => {
  expect(totalsOf(recordOf("LWWWHWW").summary)).toMatchObject({
    streak: 6,
    unaidedStreak: 2,
    longestUnaidedStreak: 3,
  });
});
