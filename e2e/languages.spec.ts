import { parse } from "@messageformat/parser";
import { build } from "vite";
import { compileCatalogue, readCatalogue, tokensIn } from "../scripts/catalogue.ts";
import { LANGUAGES } from "../src/web/text/languages.ts";
import { expectAccessible } from "./testing/axe.ts";
import { staticHost } from "./testing/static-host.ts";
import {
  expect,
  LONG,
  open,
  outOfView,
  slot,
  stat,
  test,
  typeSteps,
  winningSteps,
} from "./testing/table.ts";

const SCREENS = [
  "game=617&moves=48&time=213",
  "replay=6a6b&game=1",
  "game=617&analyse=1",
  "lesson=2",
  "puzzle=7&kind=save",
  ..."menu this-game choose settings me help keys lessons puzzles import friends challenge me&tab=data"
    .split(" ")
    .map((name) => `screen=${name}`),
];
const FRAMES = "dialog, .dialog-body, .status, .toolbar, .tool, .menu-item, .notice, .panel";

/** Opens each screen on a small phone, and gives what is too wide for it. */
async function eachScreen(page, language, check = async () => {}) {
  await page.setViewportSize({ width: 320, height: 568 });
  const faults = [];
  for (const query of SCREENS) {
    await open(page, `/?${query}&lang=${language}`);
    await page
      .locator(query.includes("time=") ? ".notice" : "dialog, .panel > *")
      .first()
      .waitFor();
    const wide = await page
      .locator(`${FRAMES}, .button, [role=tab]`)
      .evaluateAll((all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.className),
      );
    faults.push(
      ...[...wide, ...(await outOfView(page, ".tool"))].map((what) => `${query}: ${what}`),
    );
    await check(query);
  }
  return faults;
}

/** English in Cyrillic letters, with each word a third longer. */
function stretched(message) {
  const letters = (word) =>
    (word + word.slice(0, Math.round(word.length / 3))).replace(/[a-z]/gi, (letter) =>
      String.fromCharCode(0x430 + ((letter.charCodeAt(0) & 31) % 20)),
    );
  return tokensIn(parse(message))
    .filter(({ type }) => type === "content")
    .reduceRight((text, { value, ctx: { offset } }) => {
      const end = offset + value.length;
      return text.slice(0, offset) + value.replace(/[a-z]+/gi, letters) + text.slice(end);
    }, message);
}

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT", serviceWorkers: "allow" });

  test("German is shown, it works offline, and Settings can overrule it", async ({ page }) => {
    const host = await staticHost();
    await open(page, `${host.url}?game=617`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.keyboard.type("1a");
    await host.stop();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");

    const german = readCatalogue("de");
    await page.getByRole("button", { name: german["command.menu"] }).click();
    await page.getByRole("button", { name: german["command.settings"] }).click();
    await page.getByRole("combobox").selectOption("English");
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    await expect(stat(page, "moves")).toHaveText("1");
    await page.getByRole("combobox").selectOption("Français");
    await expect(page.getByRole("dialog")).toContainText(readCatalogue("fr")["settings.language"]);
  });
});

test("Arabic mirrors the page, but not the cards", async ({ page }) => {
  await open(page, "/?game=617&lang=ar");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(page.locator(".toolbar"))).toBeLessThan(await left(page.locator(".status")));
  expect(await left(slot(page, "1"))).toBeLessThan(await left(slot(page, "8")));
  await page.keyboard.type("1a");
  await page.locator("body").dispatchEvent("keydown", { key: "ع", code: "KeyU" });
  await expect(stat(page, "moves")).toHaveText("0");
  await typeSteps(page, await winningSteps(617));
  await expect(page.locator(".next-steps > .primary .icon")).toHaveCSS("scale", "-1 1");
});

test("how to play is a plain page in each language", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto("/");
  await page.getByRole("link", { name: "How to play" }).click();
  for (const [tag, name] of Object.entries(LANGUAGES)) {
    await page.getByRole("link", { name }).click();
    await expect(page.getByRole("main")).toContainText(readCatalogue(tag)["help.answer.undo"]);
  }
  await page.close();
});

test("the plain page passes axe", LONG, async ({ page }) => {
  await page.goto("/how-to-play/ar.html");
  await expectAccessible(page);
});

test(
  "stretched words all come from the catalogue, and fit 320 px",
  LONG,
  async ({ page }, info) => {
    const messages = Object.entries(readCatalogue("en")).map(([key, text]) => [
      key,
      stretched(text),
    ]);
    const source = compileCatalogue("de", Object.fromEntries(messages));
    const [{ output }] = await build({
      configFile: false,
      logLevel: "silent",
      plugins: [
        {
          name: "stretched",
          enforce: "pre",
          load: (id) => (id.endsWith("all-de.ts") ? source : undefined),
        },
      ],
      build: {
        write: false,
        outDir: info.outputDir,
        lib: { entry: "src/web/text/generated/all-de.ts", formats: ["es"] },
      },
    });
    await page.route("**/{first,all}-de-*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: output[0].code }),
    );
    const strays = new Set();
    const faults = await eachScreen(page, "de", async () => {
      // Dates and the names of languages are not the catalogue's.
      const text = await page.locator("#app").evaluate((app) => {
        const copy = app.cloneNode(true);
        for (const other of copy.querySelectorAll("select, .stepper, textarea")) other.remove();
        const labels = [...copy.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel);
        for (const element of copy.querySelectorAll("*")) element.append(" ");
        return [copy.textContent, ...labels].join(" ");
      });
      for (const word of text.match(/[A-Za-z]{3,}/g) ?? []) strays.add(word);
    });
    expect([faults, [...strays]]).toEqual([[], []]);
  },
);

for (const language of ["de", "fr", "ar"]) {
  test(`every screen fits 320 px in ${language}`, LONG, async ({ page }) => {
    expect(await eachScreen(page, language)).toEqual([]);
  });
}
