import { expect, test } from "vitest";
import { movesMade } from "../../../game/play/game.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { Device } from "../../testing/device.ts";

async function player() {
  const device = new Device();
  const tab = await device.openTab("game=617");
  /** A tap on a pile, and the move that the table makes of it. */
  const tap = (pile, move) => {
    tab.app.features.result.value.onTap(pile);
    if (move) tab.play(move);
  };
  return { device, tab, tap, line: () => formatMoves(movesMade(tab.game)) };
}

test("card then place brings one offer, which takes the stray moves back", async () => {
  const { tab, tap, line } = await player();
  tap("1", "1a");
  tap("c");
  tap("1", "1b");
  tap("d");
  const [offer, ...others] = tab.app.notices.warnings.value;
  expect([line(), others]).toEqual(["1a 1b", []]);
  offer.actions[0].run();
  expect([line(), tab.app.settings.current.value.tapToSelect]).toEqual(["1c", true]);
});

test("taps that are unrelated or slow bring none, and nor does a later visit", async () => {
  const { device, tab, tap } = await player();
  tap("1", "1a");
  tap("1", "1b");
  device.wait(5000);
  tap("c");
  expect(tab.warnings).toEqual([]);
  tap("1", "1c");
  tap("d");
  expect(tab.warnings).toHaveLength(1);
  await tab.load();
  tab.app.moves.undo();
  tap("1", "1c");
  tap("d");
  expect(tab.warnings).toEqual([]);
});
