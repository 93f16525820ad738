// The page's weight, and its smoothness on a slow device: npm run build && npm run bench:page
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { chromiumOptions } from "../scripts/chromium.ts";
import { formatCard } from "../src/rules/cards.ts";
import { deal } from "../src/rules/deal.ts";
import { formatMoves } from "../src/rules/notation.ts";
import { replay } from "../src/rules/replay.ts";
import { solve } from "../src/solver/solve.ts";

const SLOWDOWN = 4;
const TAPS = 20;
const DRAG_MOVES = 180;
const PHASES_IN_PLAY = ["taps", "moves", "drag", "the last moves"];

interface Probe {
  dealtAt?: number;
  longTasks: { name: string; ms: number }[];
  phase: string;
  /** For each tap: the time that its handlers took, and whether the first frame showed the move. */
  taps: { ms: number; answered: boolean }[];
  frames: number[];
}
declare const probe: Probe;

// Text, because tsx would add helpers of its own to a function.
const PROBE = `
  window.probe = { longTasks: [], phase: "", taps: [], frames: [] };
  new MutationObserver(() => {
    if (probe.dealtAt || !document.querySelector("[data-pile]")) return;
    probe.dealtAt = performance.now();
    requestAnimationFrame(() => { probe.drawnAt = performance.now(); });
  }).observe(document, { subtree: true, childList: true });
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) {
      if (task.startTime > probe.drawnAt) probe.longTasks.push({ name: probe.phase || "loading the rest", ms: task.duration });
    }
  }).observe({ type: "longtask" });
  addEventListener("pointerup", () => {
    if (probe.phase !== "taps") return;
    const start = performance.now();
    requestAnimationFrame(() => probe.taps.push({
      ms: performance.now() - start,
      answered: document.querySelector('[data-pile="a"]') !== null,
    }));
  }, true);
  window.countFrames = (time) => {
    if (probe.phase !== "drag") return;
    probe.frames.push(time);
    requestAnimationFrame(countFrames);
  };`;

const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
const home = server.resolvedUrls?.local[0] as string;
const browser = await chromium.launch(chromiumOptions());

async function freshPage(): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  await context.addInitScript(PROBE);
  return context.newPage();
}

/** Every script, style and page asked for before the cards are on the table, gzipped. */
async function weigh(query: string): Promise<number> {
  const page = await freshPage();
  const requests: { path: string; time: () => number }[] = [];
  page.context().on("request", (request) => {
    const path = new URL(request.url()).pathname.replace(/\/$/, "/index.html");
    requests.push({ path, time: () => request.timing().startTime });
  });
  await page.goto(home + query);
  await page.waitForSelector(".court", { state: "attached" });
  const dealtAt = await page.evaluate(() => performance.timeOrigin + (probe.dealtAt ?? 0));
  const paths = requests
    .filter(({ path, time }) => /\.(html|js|css)$/.test(path) && time() > 0 && time() <= dealtAt)
    .map(({ path }) => path);
  await page.context().close();
  const sizes = [...new Set(paths)].map((path) => gzipSync(readFileSync(`dist/web${path}`)).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

async function stripOf(page: Page, card: string): Promise<[number, number]> {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const box = await page.locator(`[data-card="${card}"]`).boundingBox();
  return [(box?.x ?? 0) + 20, (box?.y ?? 0) + 10];
}

async function playSlowly(): Promise<Probe> {
  const page = await freshPage();
  const enter = (phase: string): Promise<unknown> => page.evaluate(`probe.phase = "${phase}"`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(`${home}?game=617`);
  await page.waitForTimeout(6000);
  // Playwright's first calls load its own large scripts into the page, which is no task of ours.
  const ownTasks = await devtools.send("Runtime.evaluate", {
    expression: "probe.longTasks.length",
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await stripOf(page, "JD");
  await page.waitForTimeout(300);
  await page.evaluate(`probe.longTasks.length = ${ownTasks.result.value}`);

  await enter("taps");
  for (let tap = 0; tap < TAPS; tap++) {
    await page.mouse.click(...(await stripOf(page, "JD")));
    await page.waitForTimeout(320);
    await page.keyboard.press("Control+z");
  }

  const verdict = await solve(deal(617), { effort: "short" });
  const { steps } = replay(deal(617), verdict.status === "solved" ? verdict.moves : []);
  const longest = steps.reduce((a, b) => (b.cards.length > a.cards.length ? b : a));
  const type = (from: number, to?: number): Promise<void> =>
    page.keyboard.type(formatMoves(steps.slice(from, to).map(({ move }) => move)), { delay: 60 });
  await enter("moves");
  await type(0, steps.indexOf(longest));

  await page.mouse.move(...(await stripOf(page, formatCard(longest.cards[0] ?? 0))));
  await page.mouse.down();
  await page.mouse.move(1080, 350);
  await enter("drag");
  await page.evaluate("requestAnimationFrame(countFrames)");
  for (let move = 0; move < DRAG_MOVES; move++) {
    await page.mouse.move(680 + 400 * Math.cos(move / 20), 350 + 200 * Math.sin(move / 20));
  }
  await enter("the last moves");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await type(steps.indexOf(longest));
  await page.waitForFunction(() => document.querySelectorAll('[data-pile="h"]').length === 52);
  await enter("the cascade and the result");
  await page.getByRole("dialog").getByRole("button", { name: "Copy link" }).waitFor();
  await page.waitForTimeout(2000);
  await enter("a new game");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(1500);
  return page.evaluate(() => probe);
}

const numbered = await weigh("?game=617");
const first = await weigh("");
console.log(`Before the first move on /?game=617: ${numbered.toFixed(1)} KB gzipped (limit 60)`);
console.log(`More on a first visit to /: ${(first - numbered).toFixed(1)} KB (limit 40)`);

const { taps, frames, longTasks } = await playSlowly();
const tapTimes = taps.map(({ ms }) => ms).sort((a, b) => a - b);
const seconds = ((frames.at(-1) ?? 0) - (frames[0] ?? 0)) / 1000;
console.log(`With the CPU slowed ${SLOWDOWN} times:`);
console.log(
  `  taps answered on the next frame: ${taps.filter(({ answered }) => answered).length} of ${TAPS},`,
  `in a median of ${tapTimes[TAPS / 2]?.toFixed(1)} ms and at most ${tapTimes.at(-1)?.toFixed(1)} ms`,
);
console.log(`  dragging a run: ${((frames.length - 1) / seconds).toFixed(1)} frames a second`);
const inPlay = longTasks.filter(({ name }) => PHASES_IN_PLAY.includes(name));
console.log(`  tasks over 50 ms between the first move and the win: ${inPlay.length} (limit 0)`);
console.log(`  tasks over 50 ms once the cards are drawn: ${longTasks.length}`);
for (const phase of new Set(longTasks.map(({ name }) => name))) {
  const times = longTasks.filter(({ name }) => name === phase).map(({ ms }) => ms);
  console.log(`    ${times.length} in ${phase}, the longest ${Math.max(...times)} ms`);
}

await browser.close();
await server.close();
