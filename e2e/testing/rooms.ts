import type { Browser, Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { expect, open, openMenuItem } from "./table.ts";

export const PHONE = { width: 320, height: 568 };

export const dialog = (page: Page, name: string) => page.getByRole("dialog", { name });
export const strip = (page: Page) => page.locator(".race-strip");

export async function expectSound(page: Page) {
  await expectAccessible(page);
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("header, dialog, .tab-panel")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.className),
  );
  expect(overflowing).toEqual([]);
}

export async function giveName(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab", { name: "Race" })).toBeVisible();
}

export async function makeRoom(page: Page, url: string, name = "Ann") {
  await open(page, `${url}?game=1`);
  await openMenuItem(page, "Play with friends");
  await giveName(page, name);
  return (await page.locator(".room-code").innerText()).replaceAll(" ", "");
}

export async function guest(browser: Browser, link: string, name: string, viewport = PHONE) {
  const settings = { viewport, reducedMotion: "reduce", serviceWorkers: "block" } as const;
  const page = await (await browser.newContext(settings)).newPage();
  await open(page, link);
  await giveName(page, name);
  return page;
}
