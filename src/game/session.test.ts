import { describe, expect, test } from "vitest";
import { parseBoard } from "../rules/board.ts";
import { deal } from "../rules/deal.ts";
import { formatMoves, parseMoves } from "../rules/notation.ts";
import { bestOf } from "./finished.ts";
import { movesMade, timeOf } from "./game.ts";
import { dealKey, dealName, imported, numbered } from "./origin.ts";
import { ONE_MOVE_LEFT } from "./testing/boards.ts";
import { Browser, memoryStore, playAll } from "./testing/browser.ts";

const NEARLY_WON = imported(parseBoard(ONE_MOVE_LEFT));
const DAILY = {
  date: "2026-12-25",
  board: `Foundations: H-T C-J D-J S-J\n: QC KC\n: JH KD\n: KH QH\n: KS QS QD`,
  rankedForMs: 0,
};
const DAILY_WIN = "2a 1b";
const movesIn = (session) => formatMoves(movesMade(session.game.value));

function begin(dealt = numbered(617), tab = memoryStore()) {
  const browser = new Browser();
  const session = browser.open(tab);
  session.start(dealt);
  return { browser, session, time: () => timeOf(session.game.value, browser.now) };
}

describe("an ordinary game", () => {
  test("another move forgets what Redo would have played, and the same move does not", () => {
    const { session } = begin();
    playAll(session, "1a 1b");
    session.undo();
    session.undo();
    playAll(session, "1a");
    expect(formatMoves(session.game.value.undone)).toBe("1b");
    playAll(session, "2b");
    expect(session.game.value.undone).toEqual([]);
  });

  test("a move runs a stopped clock again", () => {
    const { browser, session, time } = begin();
    playAll(session, "1a");
    browser.now += 4000;
    session.setVisible(false);
    browser.now += 60_000;
    playAll(session, "1b");
    browser.now += 1000;
    expect(time()).toBe(5000);
  });

  test("leaving is a loss only after a move, and a restart is none", () => {
    const { session } = begin();
    session.start(numbered(1));
    playAll(session, "1a");
    session.restart();
    expect(session.unrecorded.list()).toEqual([]);
    session.start(numbered(2));
    expect(session.unrecorded.list()).toMatchObject([{ won: false, origin: { number: 1 } }]);
  });

  test("a win, a restart and a win are two games and two wins", () => {
    const { session } = begin(NEARLY_WON);
    playAll(session, "1a 1a");
    expect(session.undo()).toBeUndefined();
    session.restart();
    playAll(session, "1a");
    session.start(numbered(1));
    expect(session.unrecorded.list().map(({ won }) => won)).toEqual([true, true]);
  });

  test("an imported board has no number unless it is a numbered deal", () => {
    expect(dealName(NEARLY_WON)).toBe("Imported board");
    expect(dealName(imported(deal(31_999)))).toBe("Game 31999");
    expect(() => imported(parseBoard("Foundations: H-K C-K D-K S-Q\n: KS"))).toThrow("already won");
  });

  test("each number of cells has its own Best, in which unaided comes first", () => {
    expect(dealKey(numbered(1, 3))).not.toBe(dealKey(numbered(1)));
    const win = (moveCount, timeMs, hinted) => ({ won: true, moveCount, timeMs, hinted });
    const games = [win(30, 1, true), win(50, 9, false), win(50, 8, false), win(51, 1, false)];
    expect(bestOf([...games, { ...win(1, 1, false), won: false }])).toBe(games[2]);
  });

  test("a game that starts part of the way through counts as hinted", () => {
    const { session } = begin();
    session.start(numbered(617), parseMoves("1a 1b"));
    expect([movesIn(session), session.game.value.hinted]).toEqual(["1a 1b", true]);
  });
});

describe("two tabs", () => {
  test("a tab that is behind catches up and overwrites nothing", () => {
    const { browser, session } = begin();
    const other = browser.open();
    playAll(other, "1a 1b");
    expect(playAll(session, "2a")[0].reason).toContain("another tab");
    session.setVisible(false);
    expect(movesIn(browser.open())).toBe("1a 1b");
  });

  test("a tab keeps its game when another leaves it", () => {
    const tab = memoryStore();
    const { browser, session } = begin(numbered(617), tab);
    playAll(session, "1a");
    browser.open().start(numbered(1));
    expect(movesIn(browser.open(tab))).toBe("1a");
  });

  test("a save that a newer page has taken over is left alone", () => {
    const { browser, session } = begin();
    const key = `save.${session.game.value.id}`;
    browser.shared.set(key, '{"version":2}');
    playAll(session, "1a");
    session.start(numbered(1));
    expect(browser.shared.get(key)).toBe('{"version":2}');
    expect(browser.warnings[0]).toContain("newer version");
  });
});

describe("a Daily", () => {
  test("is saved apart, and switching is no loss", () => {
    const tab = memoryStore();
    const { browser, session, time } = begin(numbered(617), tab);
    playAll(session, "1a");
    browser.now += 3000;
    session.openDaily(DAILY);
    playAll(session, "1d");
    browser.now += 50_000;
    expect(movesIn(browser.open(tab))).toBe("1d");
    session.switchTo("ordinary");
    expect([movesIn(session), time()]).toEqual(["1a", 3000]);
    session.openDaily({ ...DAILY, date: "2026-12-26" });
    session.openDaily(DAILY);
    expect([movesIn(session), time()]).toEqual(["1d", 50_000]);
    expect(session.unrecorded.list()).toEqual([]);
  });

  test("is timed from Start through hiding, restarts, reloads and wins", () => {
    const tab = memoryStore();
    const { browser, session, time } = begin(numbered(1), tab);
    session.openDaily({ ...DAILY, rankedForMs: 1000 });
    session.setVisible(false);
    browser.now += 2000;
    playAll(session, DAILY_WIN);
    browser.now += 4000;
    expect(time()).toBe(3000);
    session.restart();
    browser.now += 8000;
    expect(timeOf(browser.open(tab).game.value, browser.now)).toBe(15_000);
  });

  test("has one time for each move that stands, and they never go back", () => {
    const { browser, session } = begin();
    session.openDaily(DAILY);
    browser.now += 700;
    playAll(session, "1a");
    session.undo();
    browser.now += 300;
    playAll(session, "2a");
    browser.now -= 3_600_000;
    playAll(session, "1b");
    expect(session.unsent.list()).toMatchObject([{ moves: DAILY_WIN, times: [1000, 1000] }]);
  });

  test("has its win stored before anyone hears of it, and until it is sent", () => {
    const { browser, session } = begin();
    const waiting = [];
    session.onFinish(() => waiting.push(...browser.open().unsent.list()));
    session.openDaily(DAILY);
    playAll(session, DAILY_WIN);
    expect(waiting).toMatchObject([{ won: true, origin: { date: DAILY.date } }]);
    session.unsent.remove(waiting[0]);
    expect(session.unsent.list()).toEqual([]);
  });

  test("of a past day is unranked and sends nothing", () => {
    const { browser, session, time } = begin();
    session.openDaily({ ...DAILY, rankedForMs: undefined });
    browser.now += 9000;
    playAll(session, DAILY_WIN);
    expect([time(), session.unsent.list(), session.unrecorded.list().length]).toEqual([0, [], 1]);
  });

  test("can withhold any help at the gate", async () => {
    const { session } = begin();
    session.guardHelp(async (_kind, { origin }) => origin.kind !== "daily");
    expect(await session.allowHelp("hint", session.game.value)).toBe(true);
    session.openDaily(DAILY);
    expect(await session.allowHelp("review", session.game.value)).toBe(false);
  });

  test("stays saved when its cards are dealt again as an ordinary game", () => {
    const { session } = begin();
    session.openDaily(DAILY);
    session.start(session.game.value);
    expect(session.game.value.origin.kind).toBe("board");
    expect(session.savedDaily(DAILY.date).ranked).toBe(true);
  });

  test("is not kept for ever", () => {
    const { browser, session } = begin();
    for (let day = 10; day < 30; day++) {
      browser.now += 86_400_000;
      session.openDaily({ ...DAILY, date: `2026-12-${day}` });
    }
    expect(session.savedDaily("2026-12-17")).toBeUndefined();
    expect(session.savedDaily("2026-12-18")).toBeDefined();
  });
});
