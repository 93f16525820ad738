import { describe, expect, test } from "vitest";
import { deal } from "../../rules/deal.ts";
import { formatMoves } from "../../rules/notation.ts";
import { parseBoard } from "../../rules/text/played.ts";
import { dealKey, imported, numbered } from "../origin.ts";
import { bestOf } from "../record/finished.ts";
import { memoryStore } from "../storage/store.ts";
import { ONE_MOVE_LEFT } from "../testing/boards.ts";
import { Browser, KEPT, playAll, TIMED } from "../testing/browser.ts";
import { SAMPLES } from "../testing/samples.ts";
import { hasWon, movesMade, newGame, positionOf, timeOf } from "./game.ts";
import { ORDINARY_RULES } from "./mode.ts";

const NEARLY_WON = imported(parseBoard(ONE_MOVE_LEFT));
const ENDING = imported(
  parseBoard("Foundations: H-T C-J D-J S-J\n: QC KC\n: JH KD\n: KH QH\n: KS QS QD"),
);
const ENDING_WIN = "2a 1b";
const movesIn = (games) => formatMoves(movesMade(games.current.value));
const dealIn = (games, number) => games.start(newGame(numbered(number), ORDINARY_RULES));

function begin(dealt = numbered(617)) {
  const [browser, tab] = [new Browser(), memoryStore()];
  const games = browser.open(tab);
  games.start(newGame(dealt, ORDINARY_RULES));
  const time = (of = games) => timeOf(of.current.value, browser.now());
  const startTimed = (elapsedMs = 0) =>
    games.start({ ...newGame(ENDING, TIMED), stopwatch: { elapsedMs, since: browser.now() } });
  const record = () => browser.outbox("unrecorded").list();
  return { browser, tab, games, time, startTimed, record };
}

describe("an ordinary game", () => {
  test("another move forgets what Redo would have played, and the same move does not", () => {
    const { games } = begin();
    playAll(games, "1a 1b");
    games.undoTo(0);
    playAll(games, "1a");
    expect(formatMoves(games.current.value.undone)).toBe("1b");
    playAll(games, "2b");
    expect(games.current.value.undone).toEqual([]);
  });

  test("leaving is a loss only after a move, and holds the longest line that was played", () => {
    const { games, record } = begin();
    dealIn(games, 1);
    playAll(games, "1a 1b 1c");
    games.undoTo(1);
    playAll(games, "2b");
    games.restart();
    expect(record()).toEqual([]);
    dealIn(games, 2);
    expect(record()).toMatchObject([
      { won: false, origin: { number: 1 }, moves: "1a 1b 1c", moveCount: 3 },
    ]);
  });

  test("a restart can be taken back until the next move, even twice pressed and reloaded", () => {
    const { browser, tab, games, time } = begin();
    playAll(games, "1a 1b 1c");
    games.undoTo(2);
    browser.wait(30_000);
    games.restart();
    games.restart();
    browser.wait(60_000);
    expect([movesIn(games), time()]).toEqual(["", 0]);
    const reloaded = browser.open(tab);
    expect(reloaded.takeBackRestart()).toBe(true);
    expect([movesIn(reloaded), time(reloaded)]).toEqual(["1a 1b", 30_000]);
    expect(formatMoves(reloaded.current.value.undone)).toBe("1c");
    reloaded.restart();
    playAll(reloaded, "2a");
    expect(reloaded.takeBackRestart()).toBe(false);
  });

  test("a win, a restart and a win are two games and two wins", () => {
    const { games, record } = begin(NEARLY_WON);
    expect(playAll(games, "1a 1a")[1].missed).toBe("game_over");
    expect(games.undoTo(0)).toBe(false);
    games.restart();
    playAll(games, "1a");
    dealIn(games, 1);
    expect(record().map(({ won }) => won)).toEqual([true, true]);
  });

  test("an imported board has no number unless it is a numbered deal", () => {
    expect(NEARLY_WON.origin.kind).toBe("board");
    expect(imported(deal(31_999))).toEqual(numbered(31_999));
  });

  test("each number of cells has its own Best, in which unaided comes first", () => {
    expect(dealKey(numbered(1, { cells: 3 }))).not.toBe(dealKey(numbered(1)));
    const win = (moveCount, timeMs, hinted) => ({ won: true, moveCount, timeMs, hinted });
    const games = [win(30, 1, true), win(50, 9, false), win(50, 8, false), win(51, 1, false)];
    expect(bestOf([...games, { ...win(1, 1, false), won: false }])).toBe(games[2]);
  });
});

describe("the clock", () => {
  test.each(["hidden", "covered"])("starts at the first move, and stops while %s", (sight) => {
    const { browser, games, time } = begin();
    browser.wait(9000);
    playAll(games, "1a");
    browser.wait(4000);
    games.setSight(sight);
    browser.wait(60_000);
    games.setSight("in view");
    browser.wait(1000);
    expect(time()).toBe(5000);
  });

  test("stops while another game visits the table", () => {
    const { browser, games, time } = begin();
    playAll(games, "1a");
    browser.wait(4000);
    games.visit(newGame(numbered(1), KEPT));
    playAll(games, "2a");
    browser.wait(60_000);
    games.visit(undefined);
    expect([movesIn(games), time()]).toEqual(["1a", 4000]);
    expect(games.list()).toHaveLength(1);
  });

  test("takes no notice of the date, even one before 1970", () => {
    const { browser, tab, games, time, record } = begin(ENDING);
    playAll(games, "2a");
    for (const jump of [-86_400_000, 86_400_000, -2e12, 0]) {
      browser.wall += jump;
      browser.wait(2000);
    }
    games.setSight("hidden");
    const reloaded = browser.open(tab);
    expect([time(reloaded), browser.faults]).toEqual([8000, []]);
    playAll(reloaded, "1b");
    expect(record()).toMatchObject([{ won: true, timeMs: 8000 }]);
  });
});

describe("two tabs", () => {
  test("a tab that is behind catches up and overwrites nothing", () => {
    const { browser, games } = begin();
    playAll(browser.open(), "1a 1b");
    expect(playAll(games, "2a")[0].missed).toBe("moved_elsewhere");
    games.setSight("hidden");
    expect(movesIn(browser.open())).toBe("1a 1b");
  });

  test("a new tab opens the game last moved in, and a game that was left stays left", () => {
    const { browser, tab, games, record } = begin();
    playAll(games, "1a 1b 1c");
    const other = browser.open();
    browser.wall -= 86_400_000;
    dealIn(other, 1);
    playAll(other, "2a");
    other.setSight("hidden");
    games.setSight("hidden");
    expect(movesIn(browser.open())).toBe("2a");
    expect(browser.open().list()).toMatchObject([{ origin: { number: 1 } }]);

    const reloaded = browser.open(tab);
    expect(movesIn(reloaded)).toBe("1a 1b 1c");
    dealIn(reloaded, 2);
    expect(record()).toHaveLength(1);
  });

  test("a move revives a game that another tab has left", () => {
    const { browser, games } = begin();
    playAll(games, "1a");
    dealIn(browser.open(), 1);
    playAll(games, "1b");
    expect(movesIn(browser.open())).toBe("1a 1b");
  });

  test("a tab that was away learns that its game has been won", () => {
    const { browser, tab } = begin(ENDING);
    const other = browser.open();
    playAll(other, ENDING_WIN);
    dealIn(other, 1);
    expect(hasWon(browser.open(tab).current.value)).toBe(true);
  });

  test("help marks every game on those cards, in any tab, and no other", () => {
    const { browser, games, startTimed } = begin();
    playAll(games, "1a 1b");
    const partWay = imported(positionOf(games.current.value));
    const other = browser.open();
    dealIn(other, 1);
    startTimed();
    other.markHinted(partWay);
    games.open(games.lastIn(ORDINARY_RULES).id);
    expect(games.current.value).toMatchObject({ origin: { number: 617 }, hinted: true });
    expect(games.list().filter(({ hinted }) => hinted)).toEqual([]);
  });

  test("a save that a newer page has taken over is left alone", () => {
    const { browser, games } = begin();
    const key = `save.${games.current.value.id}`;
    browser.shared.set(key, '{"version":99}');
    playAll(games, "1a");
    dealIn(games, 1);
    expect(browser.shared.get(key)).toBe('{"version":99}');
    expect(browser.faults[0]).toEqual({ code: "newer" });
  });
});

describe("storage", () => {
  test("when it is full, a reload still has every move, and they are saved once there is room", () => {
    const { browser, tab, games } = begin();
    playAll(games, "1a");
    browser.isFull = true;
    playAll(games, "1b 1c");
    expect(movesIn(browser.open(tab))).toBe("1a 1b 1c");
    expect(movesIn(browser.open())).toBe("1a");
    browser.isFull = false;
    browser.open(tab);
    expect(movesIn(browser.open())).toBe("1a 1b 1c");
  });

  test("two tabs that went different ways while it was full both keep their moves", () => {
    const { browser, games } = begin();
    const other = browser.open();
    browser.isFull = true;
    playAll(games, "1a");
    browser.isFull = false;
    playAll(other, "2a");
    playAll(games, "1b");
    expect(games.list().map(({ moves }) => moves)).toEqual(["1a 1b", "2a"]);
  });

  test("a damaged save is set aside", () => {
    const browser = new Browser();
    browser.shared.set("save.cut", '{"version":1,"id');
    expect(browser.open().current.value).toBeUndefined();
    expect([browser.shared.keys(""), browser.faults]).toEqual([
      ["damaged.save.cut"],
      [{ code: "garbled" }],
    ]);
  });

  test("a tab of the first release comes back to the game that it showed", () => {
    const [browser, tab] = [new Browser(), memoryStore()];
    browser.shared.set("save.sample-game", SAMPLES.save1);
    browser.shared.set("save.sample-daily", SAMPLES.dailySave1);
    tab.set("ordinary", SAMPLES.save1);
    tab.set("daily", SAMPLES.dailySave1);
    tab.set("slot", "daily");
    const games = browser.open(tab);
    expect(games.current.value.id).toBe("sample-daily");
    expect(games.lastIn(ORDINARY_RULES).id).toBe("sample-game");
  });
});

describe("another mode", () => {
  test("is saved apart, and switching is no loss", () => {
    const { browser, tab, games, time, startTimed, record } = begin();
    playAll(games, "1a");
    browser.wait(3000);
    startTimed();
    playAll(games, "1d");
    browser.wait(50_000);
    expect(movesIn(browser.open(tab))).toBe("1d");
    games.open(games.lastIn(ORDINARY_RULES).id);
    expect([movesIn(games), time()]).toEqual(["1a", 3000]);
    games.open(games.lastIn(TIMED).id);
    expect([movesIn(games), time(), record()]).toEqual(["1d", 50_000, []]);
  });

  test("a clock that always runs goes on through sleep, restarts, reloads and wins", () => {
    const { browser, tab, games, time, startTimed } = begin();
    startTimed(1000);
    games.setSight("hidden");
    browser.wall += 2000;
    games.setSight("in view");
    playAll(games, ENDING_WIN);
    browser.wait(4000);
    expect(time()).toBe(3000);
    games.restart();
    browser.wait(8000);
    expect(time(browser.open(tab))).toBe(15_000);
  });

  test("a win has one time for each move that stands, and they never go back", () => {
    const { browser, games, startTimed } = begin();
    startTimed();
    browser.wait(700);
    playAll(games, "1a");
    games.undoTo(0);
    browser.wait(300);
    playAll(games, "2a");
    browser.wall -= 3_600_000;
    playAll(games, "1b");
    expect(browser.outbox("unsent").list()).toMatchObject([
      { moves: ENDING_WIN, times: [1000, 1000] },
    ]);
  });

  test("a win is in its outbox before anyone hears of it, and until it is removed", () => {
    const { browser, games, startTimed } = begin();
    const [unsent, waiting] = [browser.outbox("unsent"), []];
    games.onFinish(() => waiting.push(...unsent.list()));
    startTimed();
    playAll(games, ENDING_WIN);
    expect(waiting).toMatchObject([{ won: true }]);
    unsent.remove(waiting[0]);
    expect(unsent.list()).toEqual([]);
  });

  test("beyond its limit untouched games go first, and one that is always kept never", () => {
    const { browser, games, startTimed, record } = begin();
    startTimed();
    games.start(newGame(numbered(100), KEPT));
    playAll(games, "1a");
    for (let number = 101; number < 150; number++) games.start(newGame(numbered(number), KEPT));
    const kept = games.list().filter(({ mode }) => mode === KEPT.id);
    expect([kept.length, kept.at(-1).moves, record()]).toEqual([KEPT.keeps, "1a", []]);
    expect(games.lastIn(TIMED)).toBeDefined();
    expect(browser.shared.keys("save.").length).toBeLessThan(40);
  });
});
