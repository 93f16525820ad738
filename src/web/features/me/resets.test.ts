import { expect, test } from "vitest";
import { summaries } from "../../../game/record/queries.ts";
import { madeUpRecord, recordFile } from "../../../game/testing/records.ts";
import { Device, until } from "../../testing/device.ts";
import { win } from "../../testing/wins.ts";
import { exportRecord, importRecord } from "./files.ts";

const GAMES = await madeUpRecord(8);
const quiet = () => {};

async function playerWith(games) {
  const device = new Device();
  const tab = await device.openTab("game=1");
  await importRecord(tab.app, new Blob([recordFile(games)]), quiet);
  return { device, tab, app: tab.app };
}
const toAskAbout = async (app) => app.resets.gamesLeftOver(await summaries(app.record.database));

test("a reset empties the record in every tab, and its backup brings the games back", async () => {
  const { device, app } = await playerWith(GAMES);
  const other = await device.openTab();
  await until(() => expect(other.app.features.result.value.best.value).toBeDefined());
  const { file } = await exportRecord(app, quiet);

  await app.resets.reset();
  await until(() => expect(other.app.features.result.value.best.value).toBeUndefined());
  await other.load();
  expect(await device.record()).toEqual([]);
  expect(GAMES.every((game) => other.app.resets.hasRemoved(game))).toBe(true);

  expect(await importRecord(app, file, quiet)).toMatchObject({ added: { games: 8 }, known: 0 });
  expect(await toAskAbout(app)).toBe(0);
});

test("a reset under a clock that is years ahead bars no later game", async () => {
  const { device, tab, app } = await playerWith(GAMES);
  device.wall += 1e12;
  await app.resets.reset();
  device.wall -= 1e12;
  await win(tab);
  expect((await device.record()).map((game) => app.resets.hasRemoved(game))).toEqual([false]);
});

test("another device keeps its earlier games until the player has them removed", async () => {
  const [home, school] = [await playerWith(GAMES.slice(0, 5)), await playerWith(GAMES)];
  await home.app.resets.reset();
  school.app.progress.merge(home.app.progress.items());
  expect(await school.device.record()).toHaveLength(8);
  expect(await toAskAbout(school.app)).toBe(5);

  await school.app.resets.removeLeftOver();
  const fresh = await playerWith(GAMES.slice(5));
  expect(await school.device.record()).toEqual(await fresh.device.record());
  expect(await summaries(school.app.record.database)).toEqual(
    await summaries(fresh.app.record.database),
  );
});
