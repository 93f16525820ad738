import { chromiumOptions } from "../scripts/chromium.ts";
import { COUNTDOWN_MS } from "../src/protocol/limits.ts";
import { formatMove } from "../src/rules/notation.ts";
import { join, roomOf } from "../src/server/testing/rooms.ts";
import { DAY, expectDeal, startDaily, test } from "./testing/daily.ts";
import { dialog, expectSound, giveName, guest, makeRoom, PHONE, strip } from "./testing/rooms.ts";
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

const MARKUP = "<b>Cy</b>";

// A name that is not the machine's own makes the page insecure, as it is on a classroom's network.
const options = chromiumOptions();
const rule = "--host-resolver-rules=MAP classroom.test 127.0.0.1";
test.use({ launchOptions: { ...options, args: [...options.args, rule] } });
const onLan = (url: string) => url.replace("127.0.0.1", "classroom.test");

test("a host makes a room and runs it, on a small phone", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const code = await makeRoom(page, server.url);
  const cy = await join(server.client(), code, MARKUP);
  await cy.start();
  await expect(page.getByRole("listitem").filter({ hasText: MARKUP })).toBeVisible();
  // The server listens on this machine alone, so a QR code would lead nowhere.
  await expect(page.locator(".invitation")).toContainText("npm start -- --host 0.0.0.0");
  await expect(page.locator(".qr-code")).toHaveCount(0);
  await expectSound(page);

  await page.getByRole("tab", { name: "Daily" }).click();
  await expect(page.getByRole("row", { name: `${MARKUP} Still playing` })).toBeVisible();
  await expect(page.getByRole("table", { name: "Points for the week" })).toBeVisible();
  await expectSound(page);

  await page.getByRole("tab", { name: "Members" }).click();
  await page.getByRole("button", { name: /^Rename .+Cy/ }).click();
  await page.getByLabel("Name", { exact: true }).fill("Cy");
  await page.keyboard.press("Enter");
  await expect(page.locator(".member-name")).toHaveText([/^Ann/, "Cy"]);
  await page.getByLabel("Room’s name").fill("Class 4");
  await button(page, "Rename").click();
  await button(page, "Lock the room").click();
  await expect(dialog(page, "Class 4")).toContainText("The room is locked");
  await expectSound(page);
  await button(page, "Change the code").click();
  await dialog(page, "Change the code of")
    .getByRole("button", { name: "Change the code" })
    .press("Enter");
  await expect(page).not.toHaveURL(new RegExp(code));
  await page.getByRole("button", { name: "Make host" }).click();
  await button(page, "Make host").click();
  await expect(button(page, "Delete the room")).toBeHidden();
  await button(page, "Leave the room").click();
  await dialog(page, "Leave").getByRole("button", { name: "Leave the room" }).click();
  await expect(dialog(page, "Play with friends")).toContainText("Nobody has to sign up");

  const [{ code: newCode }] = (await cy.get("/rooms")).rooms;
  for (const [typed, cause] of [
    [code, "No room has that code"],
    [newCode, "is locked"],
  ]) {
    await page.getByLabel("Room code").fill(typed);
    await page.keyboard.press("Enter");
    await expect(dialog(page, "Play with friends")).toContainText(cause);
    await expect(page.getByLabel("Room code")).toHaveValue(typed);
  }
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

test("a Daily is offered back after a race, whose game can be given up", async ({
  page,
  server,
}) => {
  const { code, path, host } = await roomOf(server.client, 0);
  const board = await startDaily(page);
  await open(page, `/?room=${code}`);
  await giveName(page, "Ben");
  const { id } = await host.ok("POST", `${path}/races`, { order: "time", minutes: 5, game: 1 });
  await expect(dialog(page, "Get ready")).toContainText("its clock keeps running");
  server.advance(COUNTDOWN_MS);
  await expect(strip(page)).toBeVisible();
  await page.keyboard.type("1a");
  await host.ok("POST", `/races/${id}/end`, {});
  await button(page, "Back to the Daily").click();
  await expectDeal(page, board);

  await openMenuItem(page, "Unfinished games");
  await expect(dialog(page, "Unfinished games")).toContainText("Race 1");
  await button(page, "Give up").click();
  await dialog(page, "Give up Race 1?").getByRole("button", { name: "Give up" }).press("Enter");
  await expect(dialog(page, "Unfinished games")).toContainText("no other game waiting");
});

test("with no server, an invitation says so", async ({ page }) => {
  await page.route("**/api/**", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await open(page, "/?room=K7M2QX9TB");
  await expect(dialog(page, "Join a room")).toContainText("has no server behind it");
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
