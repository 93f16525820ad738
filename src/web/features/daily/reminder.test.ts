import { expect, test, vi } from "vitest";
import { Device, settled } from "../../testing/device.ts";

const hasDot = (tab) => tab.app.daily.reminder.isWaiting.value;
const dayOn = (device) => new Date(device.wall).toISOString().slice(0, 10);

test("the dot goes in every tab at Start, and is back the next day", async () => {
  const device = new Device();
  const [tab, other] = [await device.openTab("game=1"), await device.openTab()];
  expect([hasDot(tab), hasDot(other)]).toEqual([true, true]);

  tab.app.daily.reminder.noteStarted(dayOn(device));
  await settled();
  expect([hasDot(tab), hasDot(other), hasDot(await tab.load())]).toEqual([false, false, false]);

  tab.setHidden(true);
  device.wall += 86_400_000;
  tab.setHidden(false);
  expect(hasDot(tab)).toBe(true);
});

test("a host without a server is found out unasked, and one that is only down is not", async () => {
  const device = new Device();
  const lacksServerAfter = async (answer) => {
    device.fetch = vi.fn(async () => answer());
    const tab = await device.openTab("game=1");
    await tab.app.server.look();
    return Boolean(tab.app.noServer.value);
  };
  expect(await lacksServerAfter(() => new Response("", { status: 503 }))).toBe(false);
  expect(await lacksServerAfter(() => new Response("Not found", { status: 404 }))).toBe(true);
  const today = { date: dayOn(device), now: new Date(device.wall).toISOString() };
  expect(await lacksServerAfter(() => Response.json(today))).toBe(false);
  await lacksServerAfter(() => Response.json(today));
  expect(device.fetch, "once it has answered, it is left alone").not.toHaveBeenCalled();
});
