import type { Page } from "@playwright/test";
import { deal } from "../../src/rules/deal.ts";
import { parseMoves } from "../../src/rules/notation.ts";
import { replay } from "../../src/rules/replay.ts";
import { button, openMenuItem } from "./table.ts";

export const viewer = (page: Page) => page.locator(".viewer");
export const slider = (page: Page) => page.getByRole("slider", { name: "Move" });
export const reviewed = async (page: Page) => {
  await viewer(page).getByText("Estimated moves still needed").waitFor();
  await viewer(page).getByRole("progressbar").waitFor({ state: "detached" });
};

export const after = (number: number, moves: string, count = Infinity) =>
  replay(deal(number), parseMoves(moves).slice(0, count)).position;

export async function paste(page: Page, text: string) {
  if (!(await page.getByRole("dialog", { name: "Import" }).isVisible())) {
    await openMenuItem(page, "Import");
  }
  await page.getByLabel("A board, moves, or both").fill(text);
  await button(page, "Open").click();
}

export async function importRecord(page: Page, text: string) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import").click(),
  ]);
  await chooser.setFiles({ name: "record.jsonl", mimeType: "", buffer: Buffer.from(text) });
}
