import { expect, test } from "vitest";
import { numbered } from "../../../game/origin.ts";
import { STANDARD_RULES } from "../../../rules/variants.ts";
import { Device } from "../../testing/device.ts";
import { HabitTally, habitTotals } from "./habit-tally.ts";

test("habits are added up, the costliest first, each with its trend", () => {
  const game = (hand, twice, lostGame = false) => [
    { name: "hand", wasted: hand, lostGame: false },
    { name: "twice", wasted: twice, lostGame: false },
    { name: "cells", wasted: 0, lostGame },
  ];
  const games = [
    game(0, 2, true),
    game(1, 2, true),
    game(1, 2),
    game(4, 2),
    game(5, 2),
    game(6, 2),
  ];
  expect(habitTotals(games)).toEqual([
    { name: "cells", wasted: 0, losses: 2, trend: "worse" },
    { name: "hand", wasted: 17, losses: 0, trend: "better" },
    { name: "twice", wasted: 12, losses: 0, trend: "steady" },
  ]);
  expect(habitTotals(games.slice(1))[0].trend).toBeUndefined();
});

test("the record's games are reviewed once", async () => {
  const device = new Device();
  const tab = await device.openTab("game=440879");
  tab.play("47 67 56 26 5a 1b 4c 8h 4h ch 16 3c 8d");
  await tab.answering(true, tab.app.dealer.deal(numbered(1)));
  await tab.app.record.storeWaiting();
  const count = async () => {
    const tally = new HabitTally(tab.app);
    await tally.count(STANDARD_RULES, new AbortController().signal);
    return tally.state.value;
  };
  const first = await count();
  expect([first.games, first.left, first.totals[0]]).toMatchObject([
    1,
    0,
    { name: "cells", losses: 1 },
  ]);
  const { runJob } = device;
  const jobs = [];
  device.runJob = (name, ...rest) => jobs.push(name) && runJob(name, ...rest);
  expect([await count(), jobs.includes("habits")]).toEqual([first, false]);
});
