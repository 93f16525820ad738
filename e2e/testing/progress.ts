// The screens on which a player sees what is kept for them. Each opens from wherever the page is.
import type { Page } from "@playwright/test";
import { closeScreens, expect, openMenuItem } from "./table.ts";

const screen = (page: Page) => page.getByRole("dialog").last();

async function openScreen(page: Page, name: string) {
  await closeScreens(page);
  await openMenuItem(page, name);
}

export const openStatistics = (page: Page) => openScreen(page, "Me");

/** The totals by their labels, and the games from the newest on, of one kind of game. */
export async function expectStatistics(
  page: Page,
  expected: { game?: string; totals: Record<string, string>; games: string[] },
) {
  await openStatistics(page);
  if (expected.game)
    await page.getByRole("combobox", { name: "Variant" }).selectOption(expected.game);
  for (const [label, value] of Object.entries(expected.totals)) {
    await expect(page.locator(`[data-total="${label}"]`), label).toHaveText(value);
  }
  const rows = screen(page)
    .getByRole("listitem")
    .filter({ hasText: /Won|Lost/ });
  await expect(rows).toHaveCount(expected.games.length);
  await expect(rows).toContainText(expected.games);
}

export async function expectLessonsDone(page: Page, count: number) {
  await openScreen(page, "Lessons");
  await expect(screen(page)).toContainText(`You have done ${count} of the`);
}

/** `waiting` counts puzzles from the player's games. */
export async function expectPuzzles(page: Page, rating: number, waiting: number) {
  await openScreen(page, "Puzzles");
  await expect(screen(page).getByRole("definition").first()).toHaveText(`${rating}`);
  await expect(screen(page)).toContainText(new RegExp(`${waiting} (is|are) waiting`));
}

export async function expectSettingsOn(page: Page, labels: string[]) {
  await openScreen(page, "Settings");
  for (const label of labels) await expect(screen(page).getByLabel(label), label).toBeChecked();
}

export async function resumeGame(page: Page, name: string) {
  await openScreen(page, "Unfinished games");
  await screen(page).getByRole("button", { name }).click();
}

export const showTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

export async function openYourData(page: Page) {
  await openStatistics(page);
  await showTab(page, "Your data");
}

export const openSync = openYourData;

export async function enterRecoveryCode(page: Page, code: string) {
  await openSync(page);
  await page.getByLabel("Have a code").fill(code);
  await page.keyboard.press("Enter");
}

/** With Your data open. */
export async function expectSynced(page: Page, games: number) {
  await expect(screen(page)).toContainText("Up to date.");
  await expect(screen(page)).toContainText(
    `${games} ${games === 1 ? "game is" : "games are"} kept`,
  );
}
