// Draws the app's PNG icons from icon.svg: npx tsx scripts/icons.ts
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium.ts";

const FOLDER = "src/web/public";
const browser = await chromium.launch(chromiumOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${readFileSync(`${FOLDER}/icon.svg`, "utf8")}`);
  await page.screenshot({ path: `${FOLDER}/icon-${size}.png` });
}
await browser.close();
