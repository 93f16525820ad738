import { formatCard } from "../src/rules/cards.ts";
import { deal } from "../src/rules/deal.ts";
import { replay } from "../src/rules/replay.ts";
import { solve } from "../src/solver/solve.ts";
import { expectAccessible } from "./testing/axe.ts";
import {
  button,
  expect,
  LONG,
  open,
  openMenuItem,
  result,
  stat,
  stripOf,
  test,
  tool,
  topOf,
  useSettings,
} from "./testing/table.ts";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

test("a chosen game fits the narrowest phone, and lasts", async ({ page }) => {
  await open(page);
  await openMenuItem(page, "Choose a game");
  await page.getByRole("radio", { name: "Seahaven Towers" }).check();
  await expectAccessible(page);
  await button(page, "Play a random game").tap();
  await expect(page.locator("[data-slot]")).toHaveCount(18);
  const first = await page.locator(".game-name").textContent();
  await page.reload();
  await tool(page, "New game").tap();
  await expect(page.locator(".game-name")).not.toHaveText(first);
  await expect(page.locator(".game-name")).toContainText("Seahaven Towers");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

for (const rules of [
  { variant: "seahaven" },
  { variant: "bakers" },
  { variant: "eight-off" },
  { columns: 10, cells: 8 },
]) {
  const query = new URLSearchParams(rules);
  test(`${query} is won by touch`, rules.variant === "seahaven" ? {} : LONG, async ({ page }) => {
    const dealt = deal(3, rules);
    const { steps } = replay(dealt, (await solve(dealt, { effort: "short" })).moves);
    await useSettings(page, { tapToSelect: true });
    await open(page, `/?game=3&${query}`);
    let last = { x: 0, y: 0 };
    const tap = async (point) => {
      // Two quick taps on one spot are a double tap.
      if (Math.hypot(point.x - last.x, point.y - last.y) < 40) await page.waitForTimeout(320);
      await page.touchscreen.tap(point.x, point.y);
      last = point;
    };
    for (const [made, { move, cards }] of steps.entries()) {
      await tap(await stripOf(page, formatCard(cards[0])));
      await tap(await topOf(page, move.to));
      await expect(stat(page, "moves")).toHaveText(`${made + 1}`);
    }
    await expect(result(page)).toBeVisible();
  });
}
