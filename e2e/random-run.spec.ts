import { positionOf } from "../src/game/play/game.ts";
import { fromSave, SAVE } from "../src/game/storage/save-format.ts";
import { DECK, formatCard } from "../src/rules/cards.ts";
import { formatMove } from "../src/rules/notation.ts";
import { cardsIn, isWon, pileOf, sources } from "../src/rules/position.ts";
import { longRunSeed } from "../src/rules/testing/long-run-seed.ts";
import { solve } from "../src/solver/solve.ts";
import { atRest, expect, LONG, open, result, test, tool } from "./testing/table.ts";

const ROUNDS = 12;
const ACTIONS_PER_ROUND = 250;
const SIZES = [
  [320, 568],
  [390, 844],
  [667, 375],
  [1366, 768],
  [900, 900],
];
const KEYS =
  "ArrowLeft ArrowRight ArrowRight ArrowUp ArrowDown Enter Enter Space Space Escape h r t".split(
    " ",
  );

test.use({ hasTouch: true, reducedMotion: "no-preference" });

/** The saved move list and the table, read in one turn of the page. */
const look = (page) =>
  page.evaluate(() => {
    const boxes = (name) =>
      [...document.querySelectorAll(`[data-${name}]`)].map((element) => ({
        name: element.dataset[name],
        pile: element.dataset.pile,
        ...element.getBoundingClientRect().toJSON(),
      }));
    const id = JSON.parse(sessionStorage.getItem("freecell.games")).onTable;
    return {
      save: localStorage.getItem(`freecell.save.${id}`),
      moves: document.querySelector('[data-stat="moves"]').textContent,
      hasDialog: history.state.stack.length > 0,
      cards: boxes("card"),
      slots: boxes("slot"),
    };
  });

function expectReplayed({ save, moves, cards }) {
  const game = fromSave(SAVE.parse(save).value, { steady: 0, wall: 0 }).value;
  const position = positionOf(game);
  const shown = cards
    .map(({ name, pile }) => name + pile)
    .sort()
    .join();
  const replayed = DECK.map((card) => formatCard(card) + pileOf(position, card))
    .sort()
    .join();
  // Each `expect` is a step that the runner keeps, so thousands would be slow.
  if (`${shown} ${moves}` !== `${replayed} ${game.steps.length}`) {
    expect(`${shown} ${moves}`).toBe(`${replayed} ${game.steps.length}`);
  }
  return position;
}

/** At rest, every card is also drawn on the pile that it names. */
async function expectDrawnInPlace(page) {
  await page.keyboard.press("Escape");
  await atRest(page);
  await expect
    .poll(async () => {
      const { cards, slots } = await look(page);
      const isOn = (card, slot) =>
        slot.name === card.pile && Math.abs(slot.x - card.x) < 3 && card.y > slot.y - 3;
      return cards
        .filter((card) => !slots.some((slot) => isOn(card, slot)))
        .map(({ name }) => name);
    })
    .toEqual([]);
}

function actionsFor(page, random) {
  const pick = (list) => list[random(list.length)];
  const middle = ({ x, y, width }) => [x + width / 2, y + 6];
  const aCard = ({ cards, position }) => {
    const exposed = sources(position).flatMap((pile) => cardsIn(position, pile).slice(-2));
    const name = formatCard(pick(random(5) ? exposed : DECK));
    return middle(cards.find((card) => card.name === name));
  };
  const resize = () => {
    const [width, height] = pick(SIZES);
    return page.setViewportSize({ width, height });
  };
  const press = (...keys) => page.keyboard.press(pick(keys));
  const drag = async (now, interruption) => {
    await page.mouse.move(...aCard(now));
    await page.mouse.down();
    await page.mouse.move(...middle(pick(now.slots)), { steps: 2 });
    await interruption?.();
    await page.mouse.up();
  };
  const playWell = async ({ position }) => {
    const { moves } = await solve(position);
    if (!moves) for (let undone = 0; undone < 4; undone++) await press("u");
    await press("Escape");
    await page.keyboard.type((moves ?? []).slice(0, 8).map(formatMove).join(""));
  };
  const weighted = [
    [12, (now) => page.touchscreen.tap(...aCard(now))],
    [10, (now) => page.mouse.click(...aCard(now), { clickCount: 1 + random(3) })],
    [3, (now) => page.mouse.click(...middle(pick(now.slots)))],
    [14, (now) => drag(now)],
    [3, (now) => drag(now, pick([resize, () => press("u", "Escape", "Enter")]))],
    [30, () => press(...KEYS)],
    [18, () => press("u", "Control+z", "Control+Shift+z")],
    [7, playWell],
    [2, resize],
  ];
  return weighted.flatMap(([weight, action]) => Array(weight).fill(action));
}

async function memoryOf(devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return { nodes, listeners: jsEventListeners, heapKb: Math.round(usedSize / 1024) };
}

test(
  "through thousands of random inputs, the table is the replayed move list",
  LONG,
  async ({ page }) => {
    test.setTimeout(1_500_000);
    const errors = [];
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    const devtools = await page.context().newCDPSession(page);
    // New on each run, and printed. Set LONG_RUN_SEED to it to repeat a failure.
    let state = longRunSeed();
    const random = (limit) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * limit);
    };
    const actions = actionsFor(page, random);
    const memory = [];
    const seen = { wins: 0, reloads: 0, tables: new Set() };
    const restart = async () => {
      await result(page).getByRole("button", { name: "Close" }).click();
      await tool(page, "Restart").click();
    };
    const playAgain = async () => {
      seen.wins++;
      await page.reload();
      await restart();
    };

    await open(page);
    for (let round = 0; round < ROUNDS; round++) {
      // A reload would hide a leak, so the later rounds have none.
      const reloads = round < ROUNDS / 2;
      for (let done = 0; done < ACTIONS_PER_ROUND; done++) {
        const now = await look(page);
        const position = expectReplayed(now);
        seen.tables.add(JSON.stringify(position));
        if (isWon(position) && reloads) await playAgain();
        else if (isWon(position)) await restart();
        else if (now.hasDialog) await page.keyboard.press("Escape");
        else if (reloads && random(50) === 0) {
          seen.reloads++;
          await open(page, "/");
          expect(expectReplayed(await look(page))).toEqual(position);
        } else await actions[random(actions.length)]({ ...now, position });
      }
      if (!isWon(expectReplayed(await look(page)))) await expectDrawnInPlace(page);
      if (!reloads) memory.push(await memoryOf(devtools));
    }

    console.log({ ...seen, tables: seen.tables.size, memory });
    expect(errors).toEqual([]);
    expect(seen.tables.size).toBeGreaterThan(300);
    expect(Math.min(seen.wins, seen.reloads)).toBeGreaterThan(0);
    // The first of these rounds warms the compiler. The slack is a dialog or a long game's history.
    const least = (key, from, to) =>
      Math.min(...memory.slice(from, to).map((sample) => sample[key]));
    expect(least("nodes", -2)).toBeLessThan(least("nodes", 1, 3) + 100);
    expect(least("listeners", -2)).toBeLessThan(least("listeners", 1, 3) + 20);
    expect(least("heapKb", -2)).toBeLessThan(least("heapKb", 1, 3) + 600);
  },
);
