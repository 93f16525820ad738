import { expect, test } from "vitest";
import { hasNumber } from "../../../game/record/breakdown.ts";
import { summaries } from "../../../game/record/queries.ts";
import { completeSummaries } from "../../../game/record/upkeep.ts";
import { madeUpRecord } from "../../../game/testing/records.ts";
import { Device, until } from "../../testing/device.ts";
import { win } from "../../testing/wins.ts";
import { rateEarlierGames } from "./record-care.ts";

const summaryOf = async (app) => (await summaries(app.record.database))[0];

test("a finished game is counted under its level and on the map", async () => {
  const tab = await new Device().openTab("game=617");
  await win(tab);
  await until(async () => {
    const { groups, wonNumbers } = (await summaryOf(tab.app)).breakdown;
    expect(groups).toMatchObject({ expert: { played: 1, won: 1 }, unrated: { played: 0 } });
    expect([616, 617, 618].map((number) => hasNumber(wonNumbers, number))).toEqual([
      false,
      true,
      false,
    ]);
  });
});

test("a summary without a breakdown gets the one that it would have had, then its levels", async () => {
  const { app } = await new Device().openTab("game=1");
  const { database } = app.record;
  const games = await madeUpRecord(6);
  await database.add(games);
  const whole = await summaryOf(app);
  await database.use((tables) => tables.put("tallies", { ...whole, breakdown: undefined }));
  await completeSummaries(database);
  expect(await summaryOf(app)).toEqual(whole);

  // Two tabs may rate the same games at once.
  const rate = () => rateEarlierGames(app, whole.table, new AbortController().signal);
  await Promise.all([rate(), rate()]);
  const { unrated, ...levels } = (await summaryOf(app)).breakdown.groups;
  const sum = (field) => Object.values(levels).reduce((total, sums) => total + sums[field], 0);
  expect(unrated).toEqual({ played: 0, won: 0, winTimeMs: 0 });
  expect([sum("played"), sum("won")]).toEqual([6, 5]);
  expect(sum("winTimeMs")).toBe(whole.breakdown.groups.unrated.winTimeMs);
});
