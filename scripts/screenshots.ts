// Takes the README's pictures and the one that a shared link shows: npm run build && npx tsx scripts/screenshots.ts
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { preview } from "vite";
import { chromiumOptions } from "./chromium.ts";

const OPENING = "game=320";
const LOST_GAME = "45 3a 52 3b 25 3c 52 6d 25 63 16";

const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch(chromiumOptions());

async function shoot(
  [width, height]: readonly [number, number],
  query: string,
  act: (page: Page) => Promise<unknown>,
): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height }, hasTouch: width < 500 });
  await page.goto(`${server.resolvedUrls?.local[0]}?${query}`);
  await page.waitForFunction(() => document.querySelectorAll(".court").length === 12);
  await act(page);
  await page.waitForTimeout(1200);
  return page.screenshot().finally(() => page.close());
}

async function opening(page: Page): Promise<void> {
  await page.keyboard.type(LOST_GAME.slice(0, 5));
  await page.mouse.click(2, 200);
}

async function review(page: Page): Promise<void> {
  await page.keyboard.type(`${LOST_GAME} e`);
  for (const name of ["Find a better move", "Show me"]) await page.getByText(name).click();
  await page.mouse.click(2, 400);
}

const phone = [390, 780] as const;
const phones = [
  await shoot(phone, OPENING, opening),
  await shoot(phone, OPENING, review),
  await shoot(phone, "lesson=4", async () => {}),
];
await sharp({ create: { width: 1210, height: 780, channels: 3, background: "#fff" } })
  .composite(phones.map((input, index) => ({ input, left: index * 410, top: 0 })))
  .webp({ quality: 80 })
  .toFile("docs/screenshot.webp");
await sharp(await shoot([1200, 630], OPENING, opening))
  .jpeg({ quality: 80 })
  .toFile("src/web/public/link-preview.jpg");

await browser.close();
await server.close();
