// Wins a game in Firefox and in WebKit, by dragging, clicking and typing, with a hint from the
// solver's worker and a reload on the way. Screenshots go to test-results/.
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { formatCard } from "../../src/rules/cards.ts";
import { bestMove } from "../../src/rules/choices.ts";
import { deal } from "../../src/rules/deal.ts";
import { formatMove } from "../../src/rules/notation.ts";
import { replay } from "../../src/rules/replay.ts";
import { spawnListener } from "../../src/server/testing/server-process.ts";
import { solve } from "../../src/solver/solve.ts";
import * as drivers from "./drivers.ts";

const textOf = (selector) => `document.querySelector('${selector}')?.textContent`;
const AT_REST = `document.getAnimations().every((one) => one.playState !== "running")`;

async function until(browser, condition) {
  for (let tries = 0; tries < 1200; tries++) {
    if (await browser.evaluate(`Boolean(${condition})`)) return;
    await setTimeout(50);
  }
  throw new Error(`This never came true: ${condition}`);
}

async function stripOf(browser, selector) {
  const box = await browser.evaluate(
    `document.querySelector('${selector}').getBoundingClientRect().toJSON()`,
  );
  return { x: box.x + box.width / 2, y: box.y + 8 };
}

async function makeMove(browser, before, { move, cards }, index) {
  await until(browser, AT_REST);
  const from = await stripOf(browser, `[data-card="${formatCard(cards[0])}"]`);
  const tap = bestMove(before, move.from, cards.length).move;
  if (index % 3 === 0 && tap && formatMove(tap) === formatMove(move)) await browser.click(from);
  else if (index % 3 === 1) await browser.type(formatMove(move));
  else await browser.drag(from, await stripOf(browser, `[data-slot="${move.to}"]`));
  await until(browser, `${textOf('[data-stat="moves"]')} === "${index + 1}"`);
}

async function win(name, browser, address) {
  const { moves } = await solve(deal(617), { effort: "short" });
  const { start, steps } = replay(deal(617), moves);
  const open = async (madeSoFar) => {
    await browser.open(`${address}?game=617`);
    await until(
      browser,
      `${textOf('[data-stat="moves"]')} === "${madeSoFar}" && document.querySelector("[data-card]")`,
    );
  };
  await browser.resize(1366, 768);
  await open(0);
  await browser.type("h");
  await until(browser, `/[♣♦♥♠]/.test(${textOf(".notices")})`);
  for (const [index, step] of steps.entries()) {
    if (index === 12) {
      await browser.screenshot(`test-results/${name}-wide.png`);
      await browser.resize(500, 844);
      await open(index);
      await until(browser, AT_REST);
    }
    if (index === 16) await browser.screenshot(`test-results/${name}-narrow.png`);
    await makeMove(browser, steps[index - 1]?.position ?? start, step, index);
  }
  await until(browser, `${textOf("dialog[open]")}?.includes("You won")`);
  await until(browser, `${textOf('[data-stat="best"]')}.includes("${steps.length}")`);
  await browser.screenshot(`test-results/${name}-won.png`);
  console.log(`${name}: game 617 won in ${steps.length} moves`);
}

await mkdir("test-results", { recursive: true });
const folder = await mkdtemp(join(tmpdir(), "freecell-"));
const database = join(folder, "games.sqlite");
const server = await spawnListener([
  "dist/node/cli.js",
  "serve",
  "--port",
  "0",
  "--database",
  database,
]);
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(drivers)) {
    const browser = await { ...drivers }[name]();
    await win(name, browser, server.url).finally(browser.close);
  }
} finally {
  await server.stop();
  await rm(folder, { recursive: true });
}
