import type { Browser, Page } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium.ts";
import { COUNTDOWN_MS } from "../src/protocol/limits.ts";
import { formatMove } from "../src/rules/notation.ts";
import { join, roomOf } from "../src/server/testing/rooms.ts";
import { expectAccessible } from "./testing/axe.ts";
import { DAY, test } from "./testing/daily.ts";
import {
  atRest,
  button,
  card,
  expect,
  LONG,
  open,
  openMenuItem,
  stat,
  typeSteps,
  winningSteps,
} from "./testing/table.ts";

const PHONE = { width: 320, height: 568 };
const MARKUP = "<b>Cy</b>";

// A name that is not the machine's own makes the page insecure, as it is on a classroom's network.
const options = chromiumOptions();
const rule = "--host-resolver-rules=MAP classroom.test 127.0.0.1";
test.use({ launchOptions: { ...options, args: [...options.args, rule] } });
const onLan = (url: string) => url.replace("127.0.0.1", "classroom.test");

const dialog = (page: Page, name: string) => page.getByRole("dialog", { name });
const strip = (page: Page) => page.locator(".race-strip");

async function expectSound(page: Page) {
  await expectAccessible(page);
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("header, dialog, .tab-panel")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.className),
  );
  expect(overflowing).toEqual([]);
}

async function giveName(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab", { name: "Race" })).toBeVisible();
}

async function makeRoom(page: Page, url: string) {
  await open(page, `${url}?game=1`);
  await openMenuItem(page, "Play with friends");
  await giveName(page, "Ann");
  return (await page.locator(".room-code").innerText()).replaceAll(" ", "");
}

async function guest(browser: Browser, link: string, name: string) {
  const settings = { viewport: PHONE, reducedMotion: "reduce", serviceWorkers: "block" } as const;
  const page = await (await browser.newContext(settings)).newPage();
  await open(page, link);
  await giveName(page, name);
  return page;
}

test("a host makes a room and runs it, on a small phone", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const code = await makeRoom(page, server.url);
  const cy = await join(server.client(), code, MARKUP);
  await cy.start();
  await expect(page.getByRole("listitem").filter({ hasText: MARKUP })).toBeVisible();
  await expectSound(page);

  await page.getByRole("tab", { name: "Daily" }).click();
  await expect(page.getByRole("row", { name: `${MARKUP} Still playing` })).toBeVisible();
  await expect(page.getByRole("table", { name: "Points for the week" })).toBeVisible();
  await expectSound(page);

  await page.getByRole("tab", { name: "Members" }).click();
  await page.getByLabel("Room’s name").fill("Class 4");
  await button(page, "Rename").click();
  await button(page, "Lock the room").click();
  await expect(dialog(page, "Class 4")).toContainText("The room is locked");
  await expectSound(page);
  await button(page, "Change the code").click();
  await dialog(page, "Change the code of").getByRole("button", { name: "Change the code" }).click();
  await expect(page).not.toHaveURL(new RegExp(code));
  await page.getByRole("button", { name: "Make host" }).click();
  await button(page, "Make host").click();
  await expect(button(page, "Delete the room")).toBeHidden();
  await button(page, "Leave the room").click();
  await dialog(page, "Leave").getByRole("button", { name: "Leave the room" }).click();
  await expect(dialog(page, "Play with friends")).toContainText("Nobody has to sign up");
});

test("a crowded race leaves a phone's cards their size", LONG, async ({ page, server }) => {
  const { code, path, host, guests } = await roomOf(server.client, 199);
  await page.setViewportSize(PHONE);
  await open(page, "/?game=617");
  await atRest(page);
  const before = await card(page, "KS").boundingBox();
  await openMenuItem(page, "Play with friends");
  await page.getByLabel("Room code").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await expect(dialog(page, "Join a room")).toBeVisible();
  await giveName(page, "Ben");
  const { id } = await host.ok("POST", `${path}/races`, { order: "time", minutes: 5, game: 617 });
  await expect(dialog(page, "Get ready")).toBeVisible();
  server.advance(COUNTDOWN_MS);
  const steps = await winningSteps(617);
  const moves = steps.slice(0, -1).map(({ move }) => formatMove(move));
  for (const one of guests) await one.ok("POST", `/races/${id}/progress`, { moves: [moves[0]] });
  await expect(strip(page)).toContainText("Guest");
  await typeSteps(page, steps.slice(0, 1));
  await expect(strip(page)).toContainText("of 200");
  const { home } = await guests[150].ok("POST", `/races/${id}/progress`, { moves });
  await expect(strip(page).getByText(`Guest 151 ${home}`)).toBeInViewport();
  await expectSound(page);
  expect(await card(page, "KS").boundingBox()).toEqual(before);
});

test("with no server, the entry says so", async ({ page }) => {
  await page.route("**/api/**", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await open(page);
  await openMenuItem(page, "Play with friends");
  await expect(dialog(page, "Play with friends")).toContainText("has no server behind it");
});

test(
  "three browsers race over plain HTTP, through a reload and a restart",
  LONG,
  async ({ page: ann, browser, server }) => {
    const steps = await winningSteps(617);
    await ann.setViewportSize({ width: 667, height: 375 });
    const link = `${onLan(server.url)}?room=${await makeRoom(ann, onLan(server.url))}`;
    const ben = await guest(browser, link, "Ben");
    expect(await ben.evaluate(() => isSecureContext)).toBe(false);
    await button(ann, "New race").click();
    await ann.getByLabel("Or a game number").fill("617");
    await button(ann, "Start the race").click();
    for (const page of [ann, ben]) await expect(dialog(page, "Get ready")).toBeVisible();
    server.advance(COUNTDOWN_MS);
    for (const page of [ann, ben]) await expect(strip(page)).toBeVisible();
    await typeSteps(ann, steps.slice(0, 1));
    await typeSteps(ben, steps.slice(0, 10));
    await expect(strip(ann)).toContainText("Ben");
    await expect(strip(ben)).toContainText("Ann");
    await ben.reload();
    await expect(stat(ben, "moves")).toHaveText("10");
    const cy = await guest(browser, link, MARKUP);
    await button(cy, "Join the race").click();
    await expect(strip(cy)).toContainText("Ben");

    await server.close();
    await expect(strip(ben)).toContainText("Reconnecting");
    await typeSteps(cy, steps.slice(0, 3));
    await typeSteps(ben, steps.slice(10));
    await expect(dialog(ben, "Standings")).toContainText("Your win is safe");
    await server.reopen(`${DAY}T12:04:00Z`);
    await expect(strip(ann)).toContainText("Ben ✓");
    await expect(strip(ann)).toContainText("Cy");
    server.advance(30_000);
    await typeSteps(ann, steps.slice(1));
    await expect(dialog(ann, "Standings")).toContainText("You are 2nd of 3");
    await expect(strip(cy)).toContainText("Ann ✓");
    await strip(cy).click();
    await expect(dialog(cy, "Standings")).toContainText("You are 3rd of 3");
    await button(ann, "End the race").click();
    await dialog(ann, "End the race now?").getByRole("button", { name: "End the race" }).click();

    await expect(dialog(ben, "Results")).toContainText("You came first!");
    await expect(dialog(cy, "Results")).toContainText("You came 3rd of 3.");
    const podium = ben.getByRole("list", { name: "Podium" }).getByRole("listitem");
    await expect(podium).toContainText(["Ben", "Ann", MARKUP]);
    await expectSound(ben);
    await button(cy, "Watch Ben’s game").click();
    await expect(cy.locator(".panel")).toContainText(/Ben.’s race/);

    await button(ann, "Rematch").click();
    for (const page of [ann, ben, cy]) await expect(dialog(page, "Get ready")).toBeVisible();
    server.advance(COUNTDOWN_MS);
    for (const page of [ann, ben, cy]) await expect(strip(page)).toBeVisible();
    await strip(ann).click();
    await button(ann, "Go to the room").click();
    await button(ann, "Projector view").click();
    await expect(ann.locator(".projector .lanes li")).toContainText(["Ben", MARKUP]);
    await expectSound(ann);
    await Promise.all([ben, cy].map((page) => page.context().close()));
  },
);
