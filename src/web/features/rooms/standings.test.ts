import { expect, test } from "vitest";
import { readCode } from "./membership.ts";
import { inOrder, podiumOf, withProgress, withRows } from "./standings.ts";

const row = (player, fields) => ({
  player,
  racing: true,
  home: 0,
  moves: 0,
  rank: null,
  place: null,
  ...fields,
});
const places = (race) => inOrder(race).map(({ player, place }) => [player, place]);

test("a running race places winners by rank, and the rest by cards home, ties together", () => {
  let race = {
    phase: "running",
    standings: [row(1), row(2), row(3), row(4), row(6, { racing: false })],
  };
  race = withProgress(race, [
    [4, 9, 20],
    [2, 9, 30],
  ]);
  race = withRows(race, [row(3, { home: 52, rank: 2 }), row(5, { home: 52, rank: 1 })]);
  expect(places(race).join(" ")).toBe("5,1 3,2 2,3 4,3 1,5");
});

test("a race that is over keeps the server's places, and gives none to one who was never heard of", () => {
  const standings = [row(1), row(2, { place: 2, home: 3 }), row(3, { place: 1, home: 52 })];
  expect(places({ phase: "over", standings }).join(" ")).toBe("3,1 2,2 1,");
});

test("the podium names everyone in a tie, unless it is a crowd, and the list repeats nobody", () => {
  const podium = (...placed) => {
    const { steps, others } = podiumOf(placed.map((place, player) => row(player, { place })));
    return [steps.map(({ racers }) => racers.length), others.map(({ place }) => place)];
  };
  expect(podium(1, 2)).toEqual([[1, 1], []]);
  expect(podium(1, 2, 3, 3, 5, null)).toEqual([
    [1, 1, 2],
    [5, null],
  ]);
  expect(podium(1, 2, 2, 2, 2, 2)).toEqual([
    [1, 5],
    [2, 2, 2, 2, 2],
  ]);
});

test.each([
  "K7M2QX9TB",
  " k7m 2qx 9tb\n",
  "K7M–2QX-9TB.",
  "Ｋ７Ｍ２ＱＸ９ＴＢ",
  "Play with me. http://10.0.0.2:8080/?lang=de&room=K7M2QX9TB).",
])("reads the code in %j", (text) => expect(readCode(text)).toBe("K7M2QX9TB"));

test.each(["", "K7M2QX9T", "K7M2QX9TBB", "../../../", "К7М2QX9ТВ"])("finds no code in %j", (text) =>
  expect(readCode(text)).toBeUndefined(),
);
