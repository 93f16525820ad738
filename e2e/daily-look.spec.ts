import type { Locator } from "@playwright/test";
import { expectAccessible } from "./testing/axe.ts";
import {
  addRivals,
  daily,
  openDaily,
  ownRow,
  pressStart,
  tab,
  test,
  winDaily,
} from "./testing/daily.ts";
import { openYourData } from "./testing/progress.ts";
import { button, closeScreens, expect, LONG, open, tool, useSettings } from "./testing/table.ts";

const SCREENS = { felt: [1366, 768], ocean: [320, 568], night: [390, 844], linen: [667, 375] };

for (const [theme, [width, height]] of Object.entries(SCREENS)) {
  test(
    `the Daily passes axe in the ${theme} theme, and fits ${width}×${height}`,
    LONG,
    async ({ page, server }) => {
      const check = async (sign: Locator) => {
        await expect(sign).toBeVisible();
        await expectAccessible(page);
        const overflowing = await page
          .locator("dialog, .tab-panel, .tabs, .leaderboard")
          .evaluateAll((all) =>
            all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className),
          );
        expect(overflowing).toEqual([]);
      };
      await page.setViewportSize({ width, height });
      await addRivals(server, [0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9]);
      await useSettings(page, { theme });
      await open(page);
      await openDaily(page);
      await check(button(page, "Start"));
      const board = await pressStart(page);

      await page.route("**/api/**", (route) => route.abort());
      await winDaily(page, board, 1);
      await check(button(page, "Send now"));
      await page.keyboard.press("Escape");
      await tool(page, "Daily").click();
      await check(button(page, "Try again"));
      await page.unrouteAll();
      await closeScreens(page);
      await page.reload();
      await check(page.locator(".result .standing"));

      server.setTime("2026-03-30T12:00Z");
      await openDaily(page, "Calendar");
      await check(page.locator(".month"));
      await page.getByRole("button", { name: /March 28/ }).click();
      await check(page.locator(".histogram"));
      await tab(page, "Leaderboard").click();
      await check(ownRow(page).getByRole("button"));
      await openYourData(page);
      await button(page, "Make a code").click();
      await check(page.locator(".recovery-code"));
    },
  );
}

test("the keyboard alone reaches every tab and Start", async ({ page }) => {
  await open(page);
  await tool(page, "Daily").press("Enter");
  await expect(tab(page, "Play")).toBeFocused();
  for (const name of ["Leaderboard", "Calendar", "Play"]) {
    await page.keyboard.press("ArrowRight");
    await expect(tab(page, name)).toBeFocused();
    await expect(page.getByRole("tabpanel", { name })).toBeVisible();
  }
  await expect(button(page, "Start")).toBeVisible();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(daily(page)).toBeHidden();
  await expect(page.locator(".game-name")).toContainText("Mar 28");
});
