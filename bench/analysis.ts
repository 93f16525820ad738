// How soon the analysis board answers: npm run build && npx tsx bench/analysis.ts [POSITIONS [GAMES_FILE]]
// The file holds games that people played. Without one, a careless player's games are used.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { chromiumOptions } from "../scripts/chromium.ts";
import { formatCard } from "../src/rules/cards.ts";
import { legalMoves } from "../src/rules/choices.ts";
import { deal } from "../src/rules/deal.ts";
import type { PlayedGame } from "../src/rules/link.ts";
import type { Move } from "../src/rules/play.ts";
import { replay } from "../src/rules/replay.ts";
import { playedGame } from "../src/rules/text/played.ts";
import { readGames } from "../src/rules/text/read.ts";
import { formatGame } from "../src/rules/text/write.ts";
import { solve } from "../src/solver/solve.ts";

const FIRST_ROWS = 20;
const [count = "200", gamesFile] = process.argv.slice(2);
const POSITIONS = Number(count);

// Text, because tsx would add helpers of its own to a function.
const PROBE = `
  window.painted = (selector, start) => new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(selector)) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  window.timeClick = (button, selectors) => {
    const start = performance.now();
    document.querySelector(button).click();
    return Promise.all(selectors.map((selector) => painted(selector, start)));
  };
  window.paste = (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  };`;
const VERDICT = "[data-verdict]";
const EVERY_VERDICT = '.board:has([data-verdict]) .options[aria-busy="false"]';

/** Good moves, and then up to three at random. */
async function carelessGame(number: number): Promise<PlayedGame> {
  const position = deal(number);
  const verdict = await solve(position);
  const moves = (verdict.status === "solved" ? verdict.moves : []).slice(0, number % 23);
  for (let slip = 0; slip < number % 4; slip++) {
    const choices = legalMoves(replay(position, moves).position);
    if (choices.length > 0) moves.push(choices[(number + slip) % choices.length] as Move);
  }
  return { deal: number, position, moves };
}

async function gamesToAsk(): Promise<PlayedGame[]> {
  const games: PlayedGame[] = [];
  const written = gamesFile ? [...readGames(readFileSync(gamesFile, "utf8"))] : [];
  for (let index = 0; index < POSITIONS; index++) {
    const one = written[index % written.length];
    if (!one) games.push(await carelessGame(index + 1));
    else {
      const game = playedGame(one, { position: deal(1) });
      games.push({ ...game, moves: game.moves.slice(0, (index * 7) % game.moves.length) });
    }
  }
  return games;
}

function report(name: string, times: readonly number[], aimMs: number): void {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, most, all] = [0.5, 0.95, 1].map((share) =>
    sorted[Math.ceil(times.length * share) - 1]?.toFixed(0),
  );
  console.log(`  ${name} (aim ${aimMs} ms): median ${median}, 95% within ${most}, slowest ${all}`);
}

const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.addInitScript(PROBE);
  await page.goto(`${server.resolvedUrls?.local[0]}?analyse=1`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const timeClick = (button: string, selectors: string[]): Promise<number[]> =>
    page.evaluate(`timeClick(${JSON.stringify(button)}, ${JSON.stringify(selectors)})`);

  const rows: number[] = [];
  for (let index = 1; index <= FIRST_ROWS; index++) {
    const row = deal(index * 100_000_007).columns.map(([card = 0]) => formatCard(card));
    await page.keyboard.type(row.slice(0, -1).join(""));
    rows.push(...(await timeClick(`[data-pack="${row.at(-1)}"]`, [".editor-actions .primary"])));
    await timeClick('[aria-label="Clear the table"]', ['[data-pack="AS"][aria-disabled="false"]']);
  }

  // Each is a new board, so nothing is known beforehand. Its game's review runs meanwhile.
  const boards: number[][] = [];
  for (const game of await gamesToAsk()) {
    await page.evaluate(`paste(${JSON.stringify(formatGame(game))})`);
    await page.waitForFunction(() => document.getAnimations().length === 0);
    boards.push(await timeClick(".editor-actions .primary", [VERDICT, EVERY_VERDICT]));
    await page.keyboard.press("Escape");
    await page.locator(".board").waitFor({ state: "detached" });
  }
  console.log(`The board on ${POSITIONS} positions, from the press to the painted frame:`);
  report(
    "the verdict",
    boards.map(([verdict = 0]) => verdict),
    100,
  );
  report(
    "every move's verdict",
    boards.map(([, every = 0]) => every),
    500,
  );
  report(`${FIRST_ROWS} first rows`, rows, 1000);
} finally {
  await browser.close();
  await server.close();
}
