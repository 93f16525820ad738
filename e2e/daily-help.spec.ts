import type { Page } from "@playwright/test";
import { formatBoard, parseBoard } from "../src/rules/board.ts";
import { parseMoves } from "../src/rules/notation.ts";
import { replay } from "../src/rules/replay.ts";
import { winOn } from "../src/server/testing/client.ts";
import { DAY, startDaily, stored, test, unsentKeys, winDaily } from "./testing/daily.ts";
import { button, expect, notice, open, openBoard, result, tool } from "./testing/table.ts";

const warning = (page: Page) => page.getByRole("dialog", { name: "Take a hint?" });
const hinted = (page: Page) => page.locator(".advised");

test("a hint waits for the warning, which is given once, and later wins are unranked", async ({
  page,
}) => {
  const board = await startDaily(page);
  await tool(page, "Hint").click();
  await expect(warning(page)).toContainText("later ones are unranked");
  await button(page, "Stay ranked").click();
  await expect(hinted(page)).toHaveCount(0);
  expect((await stored(page)).days).toMatchObject([{ assisted: false }]);

  await tool(page, "Hint").click();
  await button(page, "Take the hint").click();
  await expect(hinted(page).first()).toBeVisible();
  await open(page, "/");
  await tool(page, "Hint").click();
  await expect(hinted(page).first()).toBeVisible();
  await winDaily(page, board);
  await expect(result(page)).toContainText("your wins on this deal are unranked");
  await expect(result(page)).toContainText("1-day streak");
});

test("a win, help and a better win, all offline, arrive in that order from two tabs", async ({
  page,
  context,
}) => {
  const board = await startDaily(page);
  await context.route("**/api/**", (route) => route.abort());
  const first = await winDaily(page, board, 2);
  await button(page, "Play again").click();
  await tool(page, "Hint").click();
  await button(page, "Take the hint").click();
  // By the device's clock, the second win comes first.
  await page.clock.setSystemTime(Date.now() - 3_600_000);
  const second = await winDaily(page, board);
  await expect(result(page)).toContainText("2 wins pending");

  const other = await context.newPage();
  await open(other, "/");
  await context.unrouteAll();
  await Promise.all([page.reload(), other.reload()]);
  await expect.poll(() => unsentKeys(page)).toEqual([]);
  const { wins } = await stored(page);
  expect(Object.fromEntries(wins.map(({ moves, ranked }) => [moves, ranked]))).toEqual({
    [first]: true,
    [second]: false,
  });
  await expect(result(page)).toContainText(`Your best: ${first} moves`);
});

test("the Daily's cards, imported part-way through, get the same warning", async ({ page }) => {
  const board = await startDaily(page);
  const moves = parseMoves((await winOn(board)).moves.slice(0, 8).join(" "));
  const copied = formatBoard(replay(parseBoard(board), moves).steps.at(-1).position);
  const other = await page.context().newPage();
  await openBoard(other, copied);
  await tool(other, "Hint").click();
  await expect(warning(other)).toContainText("These cards are from the Daily of Mar 28");
  await button(other, "Take the hint").click();
  await expect.poll(async () => (await stored(page)).days).toMatchObject([{ assisted: true }]);
});

test("yesterday's deal gets the warning until its board is final", async ({ page, server }) => {
  server.setTime("2026-03-29T23:00Z");
  await page.clock.install();
  await open(page, `/?daily=${DAY}`);
  await expect(notice(page)).toContainText("unranked");
  await tool(page, "Hint").click();
  await button(page, "Not now").click();
  server.advance(3_600_000);
  await page.clock.fastForward(3_600_000);
  await tool(page, "Hint").click();
  await expect(hinted(page).first()).toBeVisible();
});
