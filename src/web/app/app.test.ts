import { describe, expect, test, vi } from "vitest";
import { makeRules } from "../../rules/variants.ts";
import { NotDownloadedError } from "../platform/download.ts";
import { OldBrowserError } from "../platform/platform.ts";
import { Device, settled, until } from "../testing/device.ts";
import { win } from "../testing/wins.ts";
import { ME } from "./routes.ts";

async function gameWithMoves(moves = "1a") {
  const device = new Device();
  const tab = await device.openTab("game=617");
  tab.play(moves);
  await settled();
  return { device, tab };
}

describe("screens", () => {
  test("Back closes one at a time, Forward reopens it, and a reload returns to them all", async () => {
    const { tab } = await gameWithMoves();
    await tab.command("me");
    await tab.command("solve");
    await settled();
    await tab.load();
    expect([tab.screens, tab.history.query()]).toEqual([["me", "viewer"], "screen=viewer"]);
    for (const [steps, screens] of [
      [-1, ["me"]],
      [-1, []],
      [1, ["me"]],
    ]) {
      tab.history.go(steps);
      await settled();
      expect(tab.screens).toEqual(screens);
    }
  });

  test("closing them leaves no entry behind, even when another opens at once", async () => {
    const { tab } = await gameWithMoves();
    const start = tab.history.index;
    for (const label of ["menu", "settings", "help"]) await tab.command(label);
    tab.app.router.closeAll();
    await Promise.resolve();
    tab.app.router.open(ME.at({}));
    await settled();
    expect([tab.history.index - start, tab.history.query()]).toEqual([1, "screen=me"]);
    tab.app.router.close();
    await settled();
    expect([tab.history.index - start, tab.history.query()]).toEqual([0, "game=617"]);
  });

  test("an address opens its screen over a game, and one with bad parameters opens none", async () => {
    const device = new Device();
    const tab = await device.openTab("screen=challenge&tab=calendar");
    expect(tab.app.router.stack.value).toMatchObject([{ params: { tab: "calendar" } }]);
    expect(tab.game).toBeDefined();
    expect((await device.openTab("screen=challenge&tab=x")).screens).toEqual([]);
  });

  test("Back answers a question with no", async () => {
    const { device, tab } = await gameWithMoves();
    const dealing = tab.app.dealer.dealRandom();
    await settled();
    tab.history.go(-1);
    expect([await dealing, tab.game.steps.length, await device.record()]).toEqual([false, 1, []]);
  });

  test("a pause in one window stops the game's clock in another, until a move there", async () => {
    const { device, tab } = await gameWithMoves();
    const other = await device.openTab();
    device.wait(3000);
    await tab.command("pause");
    await settled();
    device.wait(8000);
    tab.app.router.close();
    await settled();
    other.play("1b");
    await tab.command("pause");
    await settled();
    device.wait(8000);
    other.play("1c");
    device.wait(1000);
    other.play("1d");
    expect(other.game.times).toEqual([0, 3000, 3000, 4000]);
  });

  test.each(["help", "settings", "me"])("%s stops the clock", async (label) => {
    const { device, tab } = await gameWithMoves();
    device.wait(3000);
    await tab.command(label);
    device.wait(60_000);
    tab.app.router.close();
    tab.play("1b");
    expect(tab.game.times).toEqual([0, 3000]);
  });
});

describe("links", () => {
  test("the game in play resumes, another asks first, and leaving is a loss", async () => {
    const { device, tab } = await gameWithMoves();
    await tab.load("game=617");
    await tab.load("game=1", false);
    await settled();
    expect([tab.game.steps.length, tab.history.query()]).toEqual([1, ""]);
    await tab.load("game=1", true);
    expect(tab.game.origin.number).toBe(1);
    expect(await device.record()).toMatchObject([{ won: false, moves: "1a" }]);
  });

  test("a reload at a link's question asks it again", async () => {
    const { tab } = await gameWithMoves();
    void tab.load("game=1");
    await until(() => expect(tab.history.state()?.stack).toMatchObject([{ route: "question" }]));
    await tab.load(undefined, true);
    await settled();
    expect([tab.game.origin.number, tab.screens, tab.history.query()]).toEqual([1, [], "game=1"]);
  });

  test("a visit after a win has a new game", async () => {
    const { device, tab } = await gameWithMoves();
    await win(tab);
    tab.close();
    const next = await device.openTab();
    expect([next.game.steps, next.screens]).toEqual([[], []]);
  });

  test.each([
    "game=0",
    "game=%3Cb%3E",
    "game=1&moves=-4&time=9",
    "game=1&cells=9",
    "replay=1a1a&game=1",
    "daily=2026-02-30",
  ])("%s names its fault and leaves the game alone", async (query) => {
    const { device, tab } = await gameWithMoves();
    await tab.load(query);
    expect(tab.warnings).toEqual([expect.stringMatching(/^That link cannot be opened\. \S+ /)]);
    expect([tab.game.steps.length, await device.record()]).toEqual([1, []]);
  });

  test.each([".", ")", ")."])("one that a chat program ended with %s opens", async (end) => {
    const tab = await new Device().openTab(`game=617&moves=48&time=213&rules=1${end}`);
    expect([tab.game.origin.number, tab.warnings]).toEqual([617, []]);
    expect(tab.notice).toBe("A friend won this game: 48 moves in 3:33. Can you beat that?");
  });

  test("a friend is told of hints, and the winner's own link shows their result", async () => {
    const { device, tab } = await gameWithMoves();
    await tab.command("hint");
    device.wait(61_500);
    await win(tab);
    const { id, steps } = tab.game;
    const link = `game=617&moves=${steps.length}&time=61&hints=1&rules=1`;
    expect((await new Device().openTab(link)).notice).toContain("with hints");
    await tab.load(link);
    expect([tab.game.id, tab.screens, tab.notice]).toEqual([id, ["result"], undefined]);
  });
});

describe("the record", () => {
  test("two wins of one game, in two tabs that could not see each other, both count", async () => {
    const { device, tab } = await gameWithMoves();
    const other = await device.openTab();
    device.isFull = true;
    await win(tab);
    device.wait(1000);
    other.play("ab");
    await win(other);
    expect(await device.record()).toMatchObject([{ won: true }, { won: true }]);
  });

  test("a player with a record worth keeping is told once how to keep it", async () => {
    const { tab } = await gameWithMoves();
    const winAgain = async () => {
      await win(tab);
      await tab.app.record.storeWaiting();
      await tab.command("restart");
    };
    for (let wins = 0; wins < 9; wins++) await winAgain();
    await tab.app.record.find("none");
    expect(tab.warnings).toEqual([]);
    await winAgain();
    await until(() => expect(tab.warnings).toEqual([expect.stringContaining("Keep a backup")]));
    expect((await tab.load()).app.settings.current.value.toldToBackUp).toBe(true);
  });

  test("every unfinished game is offered, whichever tab it was played in", async () => {
    const { device, tab } = await gameWithMoves();
    const isOffered = (one) => one.commandCalled("unfinished").isOffered();
    const other = await device.openTab("game=1", true);
    expect(isOffered(other)).toBe(false);
    tab.play("1b");
    expect(isOffered(other)).toBe(true);
  });
});

describe("failures", () => {
  test("without SIMD there is a game that can be won, and a line on the coach", async () => {
    const device = new Device();
    device.hasSimd = false;
    device.runJob = () => Promise.reject(new OldBrowserError());
    vi.spyOn(Math, "random")
      .mockReturnValueOnce(0)
      .mockReturnValueOnce(0)
      .mockReturnValueOnce(11_981.5 / 32_000);
    const tab = await device.openTab();
    vi.restoreAllMocks();
    expect(tab.game.origin.number).toSatisfy((number) => number <= 32_000 && number !== 11_982);
    expect([tab.notice, tab.warnings]).toEqual([expect.stringContaining("newer browser"), []]);
  });

  test("an exception in a job is logged and named, and the game is not marked", async () => {
    const { device, tab } = await gameWithMoves();
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    device.runJob = () => Promise.reject(new RangeError("out of bounds"));
    await tab.command("hint");
    expect(tab.warnings).toEqual(["Something went wrong: RangeError: out of bounds"]);
    expect([logged.mock.calls.length, tab.game.hinted]).toEqual([1, false]);
    logged.mockRestore();
  });

  test("work that lacked a download is done when that has come", async () => {
    const { tab } = await gameWithMoves();
    let arrive = () => {};
    const lack = new NotDownloadedError(
      new Promise((resolve) => {
        arrive = resolve;
      }),
    );
    const work = vi.fn().mockRejectedValueOnce(lack).mockResolvedValue(true);
    tab.app.errors.inBackground(work);
    await settled();
    expect(work).toHaveBeenCalledTimes(1);
    arrive();
    await settled();
    expect([work.mock.calls.length, tab.warnings]).toEqual([2, []]);
  });

  test.each([
    ["without SIMD", () => new OldBrowserError()],
    ["without the solver's download", () => new NotDownloadedError(new Promise(() => {}))],
  ])("%s every game is dealt, and one that is unchecked says so", async (_, failure) => {
    const device = new Device();
    device.runJob = () => Promise.reject(failure());
    const tab = await device.openTab();
    const seahaven = makeRules({ variant: "seahaven" });
    expect(await tab.app.dealer.dealRandom({ rules: seahaven })).toBe(true);
    expect([tab.game.rules, tab.notice]).toEqual([seahaven, expect.stringContaining("checked")]);
    expect(await tab.app.dealer.dealRandom()).toBe(true);
    expect([tab.game.rules, tab.notice, tab.warnings]).toEqual([makeRules(), undefined, []]);
  });

  test("while the rest of the page is refused, games are dealt and won, and then recorded", async () => {
    vi.spyOn(console, "warn").mockImplementation(() => {});
    const device = new Device();
    device.waitsForFeatures = false;
    device.fetchFeatures = () => Promise.reject(new TypeError("Failed to fetch"));
    const tab = await device.openTab("game=617");
    await tab.command("hint");
    expect(tab.notice).toContain("still being downloaded");
    tab.play("1a");
    await tab.answering(true, tab.command("new"));
    device.wait(1000);
    await win(tab);
    device.fetchFeatures = async () => {};
    await tab.app.features.eventually();
    expect(await device.record()).toMatchObject([{ won: false }, { won: true }]);
    vi.restoreAllMocks();
  });
});
