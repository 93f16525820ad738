import type { Page } from "@playwright/test";
import { legalMoves } from "../../src/rules/choices.ts";
import { deal } from "../../src/rules/deal.ts";
import { formatMoves, parseMoves } from "../../src/rules/notation.ts";
import { play, settle } from "../../src/rules/play.ts";
import { positionKey } from "../../src/rules/position.ts";
import { replay } from "../../src/rules/replay.ts";
import { solve } from "../../src/solver/solve.ts";
import { button, expect, openMenuItem } from "./table.ts";

export const board = (page: Page) => page.locator(".board");
export const verdict = (page: Page) => page.locator(".verdict");
export const editor = (page: Page) => page.getByRole("dialog", { name: "Enter a position" });
export const slider = (page: Page) => page.getByRole("slider", { name: "Move" });
export const reviewed = async (page: Page) => {
  await board(page).locator(".plot").waitFor({ state: "attached" });
  await board(page).locator("progress").waitFor({ state: "detached" });
};

/** Copies one of the links of Share or copy. */
export async function copyLink(page: Page, name: string) {
  const group = page.getByRole("group", { name });
  await group.getByRole("button", { name: "Copy link" }).click();
  await group.getByText("Link copied.").waitFor();
}

export const after = (number: number, moves: string, count = Infinity) =>
  replay(deal(number), parseMoves(moves).slice(0, count)).position;

/** Puts a text in the editor, and presses one of its buttons if that is named. */
export async function paste(page: Page, text: string, then?: "Solve" | "Play it" | "Watch") {
  if (!(await editor(page).isVisible())) await openMenuItem(page, "Solve a position");
  const field = page.getByLabel("A position, moves, or both");
  if (!(await field.isVisible())) await button(page, "Type or paste").click();
  await field.fill(text);
  if (then) await button(page, then).click();
}

export async function importRecord(page: Page, text: string) {
  await page.getByRole("tab", { name: "Your data" }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import").click(),
  ]);
  await chooser.setFiles({ name: "record.jsonl", mimeType: "", buffer: Buffer.from(text) });
  await expect(page.locator(".job-status [role=status]")).not.toBeEmpty();
}

/** Plays the first move that leads somewhere new, until it is two moves past the one that loses. */
async function carelessGame(number: number) {
  const moves = [];
  let position = settle(deal(number)).position;
  const seen = new Set([positionKey(position)]);
  for (let at = 0; ; ) {
    const step = legalMoves(position)
      .map((move) => play(position, move))
      .find((next) => !seen.has(positionKey(next.position)));
    if (!step) return carelessGame(number + 1);
    position = step.position;
    seen.add(positionKey(position));
    moves.push(step.move);
    if (!at && (await solve(position)).status === "unwinnable") at = moves.length;
    if (at && moves.length === at + 2) return { deal: number, moves: formatMoves(moves), at };
  }
}

export const LOST = await carelessGame(1);
