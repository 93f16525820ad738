import type { Page } from "@playwright/test";
import { COUNTDOWN_MS } from "../src/protocol/limits.ts";
import { formatMove } from "../src/rules/notation.ts";
import { join } from "../src/server/testing/rooms.ts";
import { DAY, test } from "./testing/daily.ts";
import { dialog, expectSound, giveName, guest, makeRoom, strip } from "./testing/rooms.ts";
import {
  button,
  closeScreens,
  expect,
  LONG,
  notice,
  open,
  openMenuItem,
  outOfView,
  stat,
  tool,
  typeSteps,
  winningSteps,
} from "./testing/table.ts";

const ADDRESS = "http://192.168.1.20:8080/";
test.use({ viewport: { width: 1280, height: 800 } });

const picture = (page: Page, name: string) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`) });
const podium = (page: Page) => page.getByRole("dialog").last().locator(".podium bdi");
const lanes = (page: Page) => page.locator(".projector .lane-name");

/** Makes a room on a server that the network can reach, and gives its code. */
async function project(page: Page, url: string) {
  await page.route("**/api/address", (route) => route.fulfill({ json: { url: ADDRESS } }));
  const code = await makeRoom(page, url, "Ms Teach");
  await button(page, "Projector view").click();
  await expect(page.locator(".projector")).toContainText("192.168.1.20:8080");
  return code;
}

test(
  "a lesson: a shared computer, a late joiner, an outage and a rematch",
  LONG,
  async ({ page: projector, browser, server }) => {
    test.slow();
    const steps = await winningSteps(617);
    const link = `${server.url}?room=${await project(projector, server.url)}`;
    const ada = await guest(browser, link, "Ada");
    const shared = await guest(browser, link, "Bo", { width: 1024, height: 640 });

    await test.step("the teacher starts a race, and is not in it", async () => {
      await button(projector, "New race").last().click();
      const number = projector.getByLabel("Or a game number");
      await number.fill("617");
      await expect(number).toHaveCSS("-webkit-text-security", "disc");
      await button(projector, "Start the race").click();
      for (const pupil of [ada, shared]) await expect(dialog(pupil, "Get ready")).toBeVisible();
      server.advance(COUNTDOWN_MS);
      for (const pupil of [ada, shared]) {
        await expect(strip(pupil)).toBeVisible();
        await typeSteps(pupil, steps.slice(0, 12));
      }
      await expect(strip(ada)).toContainText(/of 2.*Bo/);
      await expect(strip(ada)).not.toContainText("Teach");
    });

    const dee = await guest(browser, link, "Dee");
    await test.step("a late joiner gets no hint on the same cards, and then races", async () => {
      await expect(button(dee, "Join the race")).toBeVisible();
      await open(dee, `${server.url}?game=617`);
      await tool(dee, "Hint").click();
      await expect(notice(dee)).toContainText("These cards are in a race");
      await open(dee, link);
      await button(dee, "Join the race").click();
      await expect(strip(dee)).toContainText("Ada");
      await typeSteps(dee, steps.slice(0, 3));
      await expect(strip(ada)).toContainText("of 3");
      await expect(lanes(projector)).toHaveText(["Ada", "Bo", "Dee"]);
      await picture(projector, "running");
    });

    await test.step("two win while the server is down, and the first is the last to get through", async () => {
      await server.close();
      await expect(strip(ada)).toContainText("Reconnecting");
      for (const pupil of [shared, ada]) {
        await typeSteps(pupil, steps.slice(12));
        await expect(dialog(pupil, "Standings")).toContainText("Your win is safe");
      }
      await shared.context().setOffline(true);
      await server.reopen(`${DAY}T12:09:00Z`);
      await expect(strip(dee)).toContainText("Ada ✓");
      server.advance(4000);
      await shared.context().setOffline(false);
      await expect(strip(dee)).toContainText("Bo ✓");
      await typeSteps(dee, steps.slice(3));
    });

    await test.step("the server ends it, and every screen has the order of finishing", async () => {
      for (const page of [projector, shared, ada, dee]) {
        await expect(podium(page)).toHaveText(["Bo", "Ada", "Dee"]);
      }
      await expect(dialog(ada, "Results")).toContainText("You came 2nd of 3.");
      await expect(dialog(ada, "Results")).toContainText("The server was down");
      await picture(ada, "results-phone");
      await picture(shared, "results-laptop");
      await expectSound(ada);
    });

    await test.step("Bo hands the computer to Cy, whom the projector shows", async () => {
      await closeScreens(shared);
      await openMenuItem(shared, "Me");
      await shared.getByRole("tab", { name: "Your data" }).click();
      await button(shared, "Sign out").click();
      await dialog(shared, "Sign out?").getByRole("button", { name: "Sign out" }).click();
      await expect(shared.getByText("You have signed out.").first()).toBeVisible();
      await open(shared, link);
      await expect(shared.getByLabel("Your name")).toHaveValue("");
      await giveName(shared, "Cy");
      await expect(lanes(projector)).toHaveText(["Cy"]);
      await picture(projector, "podium");
    });

    await test.step("a rematch reaches Ada, who has closed the results", async () => {
      await closeScreens(ada);
      await button(projector, "Rematch").last().click();
      const pupils = [ada, dee, shared];
      for (const pupil of pupils) await expect(dialog(pupil, "Get ready")).toBeVisible();
      server.advance(COUNTDOWN_MS);
      for (const pupil of pupils) {
        await expect(strip(pupil)).toBeVisible();
        await pupil.keyboard.type("1a");
      }
      await expect(strip(shared)).toContainText("of 3");
      await expect(strip(shared)).not.toContainText("Bo");
      await expect(shared.locator(".game-name")).toContainText(/Race\s*2/);
      await ada.route("**/api/**", (route) => route.abort());
      await ada.reload();
      await expect(stat(ada, "left")).toHaveText(/^\d+:\d\d$/);
      await Promise.all(pupils.map((pupil) => pupil.context().close()));
    });
  },
);

test(
  "a projector shows 36 names whole, and keeps the screen awake",
  LONG,
  async ({ page, server }) => {
    await page.addInitScript(() => {
      const request = async () => {
        window.wakeLocks = (window.wakeLocks ?? 0) + 1;
        return { release() {} };
      };
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
    const code = await project(page, server.url);
    const names = ["Alexandra", "Christopher", "Maximilian", "Muhammad"];
    const pupils = [];
    while (pupils.length < 36)
      pupils.push(await join(server.client(), code, names[pupils.length % 4]));
    const terms = { order: "time", minutes: 10, game: 617 };
    const { id } = await (
      await page.request.post(`api/rooms/${code}/races`, { data: terms })
    ).json();
    server.advance(COUNTDOWN_MS);
    const moves = (await winningSteps(617)).map(({ move }) => formatMove(move));
    for (const [index, pupil] of pupils.entries()) {
      await pupil.ok("POST", `/races/${id}/progress`, { moves: moves.slice(0, index + 1) });
    }
    for (const [index, seconds] of [70, 5, 5, 0].entries()) {
      server.advance(seconds * 1000);
      const times = moves.map(() => 79_000);
      await pupils[index].ok("POST", `/races/${id}/wins`, { id: "1", rules: 1, moves, times });
    }
    await expect(page.locator(".projector .lane-result", { hasText: "✓" })).toHaveCount(4);
    await picture(page, "crowd");
    expect(await outOfView(page, ".projector :is(.lane-name, .room-code, .button)")).toEqual([]);

    await page.request.post(`api/races/${id}/end`, { data: {} });
    await expect(podium(page)).toHaveCount(4);
    await expect(lanes(page)).toHaveCount(32);
    await picture(page, "crowd-podium");
    expect(await outOfView(page, ".projector :is(.lane-name, .podium)")).toEqual([]);

    for (const state of ["hidden", "visible"]) {
      await page.evaluate(async (value) => {
        Object.defineProperty(document, "visibilityState", { value, configurable: true });
        Object.defineProperty(document, "hidden", {
          value: value === "hidden",
          configurable: true,
        });
        document.dispatchEvent(new Event("visibilitychange"));
        await new Promise((resolve) => setTimeout(resolve, 200));
      }, state);
    }
    await expect.poll(() => page.evaluate(() => window.wakeLocks)).toBe(2);
  },
);
