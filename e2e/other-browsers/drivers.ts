// The same few controls over Firefox and WebKit as Debian ships them.
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import remote from "selenium-webdriver/remote/index.js";

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (script) => page.evaluate(script),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

/** It has no headless mode, so it needs a display: `xvfb-run` gives one. */
export async function webkit() {
  const service = new remote.DriverService.Builder(onPath("WebKitWebDriver"));
  const port = Number(process.env.WEBKIT_DRIVER_PORT ?? 4174);
  const server = service.setLoopback(true).setPort(port).addArguments(`--port=${port}`).build();
  const driver = await new Builder()
    .usingServer(await server.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  const at = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 20 });
  return {
    open: (address) => driver.get(address),
    resize: (width, height) => driver.manage().window().setRect({ width, height }),
    evaluate: (script) => driver.executeScript(`return ${script}`),
    click: (point) => driver.actions().move(at(point)).click().perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    drag: (from, to) => driver.actions().move(at(from)).press().move(at(to)).release().perform(),
    screenshot: async (path) => writeFile(path, await driver.takeScreenshot(), "base64"),
    async close() {
      await driver.quit();
      await server.kill();
    },
  };
}
