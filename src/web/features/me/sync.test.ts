import { expect, vi } from "vitest";
import { FINISHED_GAME } from "../../../game/record/finished.ts";
import { flatGame } from "../../../game/storage/schemas.ts";
import { madeUpRecord } from "../../../game/testing/records.ts";
import { Device, until } from "../../testing/device.ts";
import { testWithServer } from "../../testing/site.ts";
import { win } from "../../testing/wins.ts";

const call = (tab, method, path, body) => tab.app.server.call(`${method} /${path}`, { body });
const syncer = (tab) => tab.app.syncer;
const lesson = (revision, step) => ({ kind: "made-up", id: "1", revision, data: { step } });
const lessons = (tab) => tab.app.progress.items("made-up");
const ids = async (device) => (await device.record()).map(({ id }) => id).sort();
const onServer = async (tab) =>
  (await call(tab, "GET", "player/export")).items.filter(({ kind }) => kind === "finished-game");

const test = testWithServer.extend({
  laptop: ({ server }, use) => use(new Device(server.url)),
  phone: ({ server }, use) => use(new Device(server.url)),
});

async function switchedOn(device, games = []) {
  const tab = await device.openTab("game=617");
  await tab.app.record.database.add(games);
  await syncer(tab).switchOn();
  await syncer(tab).sync();
  return tab;
}

async function recovered(device, from, games = []) {
  const tab = await device.openTab("game=617");
  await tab.app.account.signIn((await call(from, "POST", "player/recovery-code")).code);
  await (await tab.restarted()).app.record.database.add(games);
  await syncer(tab).sync();
  return tab;
}

test("without the switch nothing is sent", async ({ laptop }) => {
  const fetch = vi.spyOn(laptop, "fetch");
  const tab = await laptop.openTab("game=617");
  await win(tab);
  await laptop.record();
  await syncer(await tab.load("")).sync();
  // A first visit asks only whether there is a server, and whose cookie this is.
  const asked = fetch.mock.calls.map(([path, { method }]) => `${method} ${path}`);
  expect(new Set(asked)).toEqual(new Set(["GET api/daily", "GET api/player"]));
});

test("two devices merge their records, and send back nothing that they got", async ({
  laptop,
  phone,
}) => {
  const games = await madeUpRecord(330);
  const first = await switchedOn(laptop, games.slice(0, 320));
  first.app.progress.merge([lesson(5, "laptop")]);
  await syncer(first).sync();
  const fetch = vi.spyOn(phone, "fetch");
  const second = await recovered(phone, first, games.slice(310));
  await syncer(first).sync();

  expect(await ids(laptop)).toHaveLength(330);
  expect(await phone.record()).toEqual(await laptop.record());
  expect(lessons(second)).toEqual([lesson(5, "laptop")]);
  const sent = fetch.mock.calls.flatMap(([, { body }]) => JSON.parse(body ?? "{}").items ?? []);
  expect(sent.filter(({ kind }) => kind === "finished-game")).toHaveLength(10);
});

test("a win goes up by itself, also one that was made offline", async ({ laptop }) => {
  const tab = await switchedOn(laptop);
  await win(tab);
  await until(async () => expect(await onServer(tab)).toHaveLength(1));
  laptop.isOnline.value = false;
  await win(await tab.load("game=1"));
  await laptop.record();
  await syncer(tab).sync();
  expect(syncer(tab).problem.value).toBe("You are offline.");
  laptop.isOnline.value = true;
  await until(async () => expect(await onServer(tab)).toHaveLength(2));
});

test("a win replaces its loss everywhere, and tied items end the same", async ({
  laptop,
  phone,
}) => {
  const won = (await madeUpRecord(10)).find((game) => game.won);
  const lost = { ...won, won: false, moves: "", times: [], moveCount: 0 };
  const first = await switchedOn(laptop, [lost]);
  const second = await recovered(phone, first);
  await first.app.record.database.add([won]);
  for (const [revision, steps] of ["ab", "ba", "cd", "dc"].entries()) {
    [first, second].forEach((tab, index) => {
      tab.app.progress.merge([lesson(revision * 10, steps[index])]);
    });
    for (const tab of [first, second, first, second]) await syncer(tab).sync();
    expect(lessons(first)).toEqual(lessons(second));
  }
  expect(await phone.record()).toMatchObject([{ id: won.id, won: true }]);
});

test("a browser that has cleared its storage gets everything back unasked", async ({ laptop }) => {
  const tab = await switchedOn(laptop, await madeUpRecord(5));
  const before = await ids(laptop);
  tab.close();
  for (const key of laptop.shared.keys("")) laptop.shared.remove(key);
  laptop.databaseName += "-cleared";
  const back = await laptop.openTab("game=617");
  await until(async () => expect(await ids(laptop)).toEqual(before));

  await syncer(back).sync();
  laptop.databaseName += "-alone";
  await back.load("");
  await until(async () => expect(await ids(laptop)).toEqual(before));
});

test("switching off tells the other device, and on again sends all", async ({ laptop, phone }) => {
  const first = await switchedOn(laptop, await madeUpRecord(5));
  const second = await recovered(phone, first);
  await syncer(first).switchOff(syncer(first).state.value.player);
  expect(await onServer(first)).toEqual([]);
  await syncer(second).sync();
  expect(second.warnings).toEqual([expect.stringContaining("no longer kept")]);
  expect([syncer(second).state.value, first.warnings]).toEqual([undefined, []]);

  await syncer(second).switchOn();
  await syncer(second).sync();
  expect(await onServer(first)).toHaveLength(5);
});

test("a game that does not replay is left out, and a newer release's waits", async ({ laptop }) => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const tab = await switchedOn(laptop);
  const [sound, other] = (await madeUpRecord(10)).filter((game) => game.won);
  const item = (game, version = FINISHED_GAME.version) => ({
    kind: "finished-game",
    id: game.id,
    version,
    revision: 1,
    data: flatGame(game),
  });
  const forged = { ...other, origin: { kind: "number", number: 11982 } };
  await call(tab, "POST", "player/sync", { items: [item(forged), item(sound)] });
  await syncer(tab).sync();
  expect(await ids(laptop)).toEqual([sound.id]);

  const { cursor } = syncer(tab).state.value;
  await call(tab, "POST", "player/sync", { items: [item({ ...sound, id: "later" }, 99)] });
  await syncer(tab).sync();
  expect(syncer(tab).problem.value).toContain("newer version");
  expect(syncer(tab).state.value.cursor).toBe(cursor);
});
