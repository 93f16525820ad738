import { describe, expect, test, vi } from "vitest";
import { findOnlyMoves } from "../../../game/coach/judge.ts";
import { numbered } from "../../../game/origin.ts";
import { movesMade } from "../../../game/play/game.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { positionKey } from "../../../rules/position.ts";
import { replay } from "../../../rules/replay.ts";
import { makePuzzle } from "../../../solver/puzzles/make.ts";
import { optionsAt } from "../../../solver/puzzles/options.ts";
import { solve } from "../../../solver/solve.ts";
import { viewingOf } from "../../app/routes.ts";
import { NotDownloadedError } from "../../platform/download.ts";
import { Device, settled, until } from "../../testing/device.ts";
import { win } from "../../testing/wins.ts";
import { captionOf } from "./caption.ts";
import { playFromHere } from "./play-from-here.ts";
import { Playback } from "./playback.ts";

const LOST = { query: "game=320", moves: "45 3a 52 3b 25 3c 52 6d 25 63 16" };

async function watch(tab, viewing) {
  const playback = new Playback(tab.app, tab.app.hints, viewing);
  expect(await playback.open()).toBe(true);
  return playback;
}

describe("hints", () => {
  test("show the card and its purpose, then the place, then play", async () => {
    const tab = await new Device().openTab("game=617");
    await tab.command("hint");
    expect(tab.notice).toMatch(/^Move the \S+\. Th(at|en) .*\.$/);
    expect([tab.app.advice.value.to, tab.game.hinted]).toEqual([undefined, true]);
    await tab.command("hint");
    const { cards, to } = tab.app.advice.value;
    await tab.command("hint");
    expect(tab.game.steps).toMatchObject([{ cards, move: { to } }]);
    expect(tab.app.advice.value).toBeUndefined();
  });

  test("lead to a win, which any unaided win then replaces as Best", async () => {
    const device = new Device();
    const tab = await device.openTab("game=617");
    for (let presses = 0; !tab.app.isWon.value; presses++) {
      expect(presses).toBeLessThan(300);
      await tab.command("hint");
    }
    await until(() => expect(tab.app.features.result.value.best.value?.hinted).toBe(true));
    await tab.command("restart");
    device.wait(1000);
    await win(tab);
    await until(() => expect(tab.app.features.result.value.best.value.hinted).toBe(false));
  });

  test("in a lost game offer the way back", async () => {
    const tab = await new Device().openTab(LOST.query);
    tab.play(LOST.moves);
    await tab.command("hint");
    await tab.app.notices.notice.value.actions[0].run();
    expect((await solve(tab.app.position.value)).status).toBe("solved");
    await tab.command("redo");
    expect((await solve(tab.app.position.value)).status).toBe("unwinnable");
  });
});

describe("No moves left", () => {
  const labels = (tab) => tab.app.notices.notice.value.actions.map(({ label }) => label);
  async function stuckTab() {
    const tab = await new Device().openTab("game=1");
    tab.play("2c 1a 4d ab 8a 58");
    await settled();
    return tab;
  }

  test("is said at no cost, after a reload too, until the move is undone", async () => {
    const tab = await stuckTab();
    expect([tab.notice, tab.game.hinted]).toEqual(["No moves left.", false]);
    expect(labels(tab)).toEqual(["Undo", "Restart", "Show me where it went wrong"]);
    await tab.load();
    await settled();
    tab.app.notices.notice.value.actions[0].run();
    await settled();
    expect([tab.notice, tab.game.steps.length]).toEqual([undefined, 5]);
  });

  test("comes back after a refusal, but not after it was dismissed", async () => {
    const tab = await stuckTab();
    expect(() => tab.play("1a")).toThrow("That cell is full");
    tab.app.notices.clear();
    expect(tab.notice).toBe("No moves left.");
    tab.app.notices.clear();
    expect(tab.notice).toBeUndefined();
  });

  test("offers no help in a mode that allows none", async () => {
    const tab = await stuckTab();
    vi.spyOn(tab.app.games, "modeOf").mockReturnValue({ ...tab.app.mode.value, allowsHelp: false });
    await tab.command("undo");
    await tab.command("redo");
    await settled();
    expect(labels(tab)).toEqual(["Undo", "Restart"]);
  });
});

describe("a game is marked", () => {
  test("by someone else's replay of its cards, even while another game is on the table", async () => {
    const device = new Device();
    const tab = await device.openTab("game=617");
    tab.play("1a");
    const practice = await watch(tab, { deal: numbered(1), moves: "6a" });
    playFromHere(tab.app, practice);
    expect(tab.app.dealer.ownGame.hinted).toBe(false);
    (await watch(tab, { deal: numbered(617), moves: "2a" })).close();
    await tab.command("back");
    await win(tab);
    expect(await device.record()).toMatchObject([{ won: true, hinted: true }]);
  });

  test("each time that the sign shows a dead end, with its notice", async () => {
    const tab = await new Device().openTab(LOST.query);
    const outlook = tab.app.winnability;
    for (const _round of [1, 2]) {
      await tab.answering(tab.game.begun || undefined, tab.app.dealer.deal(numbered(320)));
      tab.play(LOST.moves);
      expect(tab.game.hinted).toBe(false);
      const stop = outlook.watch();
      await until(() => expect(tab.notice).toBe("The game cannot be won from here."));
      expect([outlook.verdict.value, tab.game.hinted]).toEqual(["lost", true]);
      stop();
    }
  });

  test("neither by a sign that only showed a tick, nor by help that could not start", async () => {
    const device = new Device();
    const tab = await device.openTab("game=617");
    tab.play("1a");
    const outlook = tab.app.winnability;
    const stop = outlook.watch();
    await until(() => expect(outlook.verdict.value).toBe("winnable"));
    stop();
    device.runJob = () => Promise.reject(new NotDownloadedError());
    await tab.command("hint");
    const review = await watch(tab, viewingOf({ ...tab.game, moves: "1a" }, true));
    review.close();
    expect([review.fault.value, tab.game.hinted]).toEqual(["The review could not be made.", false]);
  });
});

describe("a review", () => {
  async function reviewOf(number, moves) {
    const tab = await new Device().openTab("game=617");
    const review = await watch(tab, { deal: numbered(number), moves, isReview: true });
    await until(() => expect(review.remarks.value).toBeDefined());
    return { tab, review };
  }

  test("opens before the losing move, and judges each move that is tried there", async () => {
    const { tab, review } = await reviewOf(320, LOST.moves);
    const { mistake, fork } = review.turning.value;
    expect([mistake.wasted, review.at.value]).toEqual([null, mistake.at - 1]);
    expect(captionOf(review)[0]).toMatch(/^Played: .+ lost the game\. .+\.$/);

    review.startTrial(mistake);
    const trial = review.trial.value;
    for (const { move, position } of optionsAt(fork.before)) {
      trial.again();
      tab.play(formatMoves([move]));
      await until(() => expect(trial.judgement.value).toBeDefined());
      const { kind, win } = trial.judgement.value;
      if ((await solve(position)).status === "solved") {
        expect(replay(fork.before, win).status).toBe("won");
      } else expect(["loses", "same"]).toContain(kind);
    }
    review.endTrial();
    expect([tab.app.position.value, tab.app.playable.value]).toEqual([fork.before, undefined]);
    review.startTrial(mistake);
    review.close();
    expect([tab.game.origin.number, tab.game.steps]).toEqual([617, []]);
  });

  test("praises exactly the moves to which every other choice loses", async () => {
    const { position, answers } = await makePuzzle(8, "save");
    const { moves } = await solve(position);
    const { start, steps } = replay(position, moves.slice(0, 6));
    const expected = [];
    for (const [index, step] of steps.entries()) {
      const options = optionsAt(steps[index - 1]?.position ?? start);
      const wins = new Set();
      for (const option of options) {
        if ((await solve(option.position)).status === "solved")
          wins.add(positionKey(option.position));
      }
      if (options.length > 2 && `${[...wins]}` === positionKey(step.position))
        expected.push(index + 1);
    }
    expect([answers.length, expected[0]]).toEqual([1, 1]);
    expect(await findOnlyMoves(start, steps)).toEqual(expected);
  });
});

describe("Play from here", () => {
  test("in a finished game is practice: no Best, win or loss", async () => {
    const device = new Device();
    const tab = await device.openTab("game=617");
    tab.play("1a");
    device.wait(90_000);
    await win(tab);
    const record = await device.record();
    const replay = await watch(tab, viewingOf(record[0], false));
    replay.goTo(record[0].moveCount - 1);
    playFromHere(tab.app, replay);
    await win(tab);
    await tab.command("restart");
    tab.play("1a");
    playFromHere(tab.app, await watch(tab, viewingOf(record[0], false)));
    // The win may have gained its level meanwhile.
    expect(await device.record()).toMatchObject(record);
  });

  test("in the game in play winds it back, and Redo still has the moves", async () => {
    const tab = await new Device().openTab("game=617");
    tab.play("1a 1b 1c");
    const { id } = tab.game;
    const replay = await watch(tab, viewingOf({ ...tab.game, moves: "1a 1b 1c" }, false));
    replay.goTo(1);
    playFromHere(tab.app, replay);
    expect([tab.game.id, formatMoves(movesMade(tab.game)), formatMoves(tab.game.undone)]).toEqual([
      id,
      "1a",
      "1b 1c",
    ]);
  });

  test("in a lost game starts before the mistake, where Hint agrees with the review", async () => {
    const device = new Device();
    const tab = await device.openTab(LOST.query);
    tab.play(LOST.moves);
    await tab.load("game=1", true);
    const review = await watch(tab, viewingOf((await device.record())[0], true));
    await until(() => expect(review.branch.value).toBeDefined());
    const { lostAt, mistakes } = review.review.value;
    expect(review.at.value).toBe(lostAt - 1);

    review.followGame();
    review.goTo(Infinity);
    playFromHere(tab.app, review);
    await settled();
    expect(tab.game.steps).toHaveLength(lostAt - 1);
    expect(tab.app.advice.value.to).toBe(mistakes[0].better[0].to);
    for (const _press of [1, 2, 3]) await tab.command("hint");
    expect(tab.game.steps.at(-1).move).toEqual(mistakes[0].better[0]);
  });
});
