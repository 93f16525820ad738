import { board, LOST, reviewed } from "./testing/coach.ts";
import { button, expect, notice, open, openMenuItem, stat, test } from "./testing/table.ts";

test("Back closes each screen in turn, and a reload returns to them", async ({ page }) => {
  await open(page, `/?game=${LOST.deal}`);
  await page.keyboard.type(LOST.moves);
  await openMenuItem(page, "Solve this game");
  await reviewed(page);
  await button(page, "Share or copy").click();
  const dialog = page.getByRole("dialog", { name: "Share or copy" });
  await expect(dialog).toBeVisible();
  await page.reload();
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(board(page)).toBeVisible();
  await page.goBack();
  await expect(board(page)).toBeHidden();
  await expect(stat(page, "moves")).toHaveText(String(LOST.moves.split(" ").length));
});

test("a screen's address opens it, with the game behind", async ({ page }) => {
  await open(page, "/?screen=settings");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL("/");
});

test("a game from another tab is reached from the menu", async ({ page, context }) => {
  await open(page);
  await page.keyboard.type("1a");
  const other = await context.newPage();
  await open(other, "/?game=1");
  await button(other, "Leave game").click();
  await expect(other.locator(".game-name")).toHaveText("Game 1");
  await other.keyboard.type("2a");
  await page.keyboard.type("1b");
  await openMenuItem(other, "Unfinished games");
  await other.getByRole("button", { name: "Game 617 2 moves made" }).click();
  await expect(stat(other, "moves")).toHaveText("2");
});

test("without SIMD there is a game, a line on the coach, and no worker", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await open(page, "/");
  await expect(notice(page)).toContainText("need a newer browser");
  await expect(page.locator(".court")).toHaveCount(12);
  expect(Number(await page.locator(".game-number").textContent())).toBeLessThanOrEqual(32_000);
  expect(page.workers()).toEqual([]);
});
