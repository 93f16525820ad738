import { expect, test, vi } from "vitest";
import { Device, settled } from "../../testing/device.ts";

const hasDot = (tab) => tab.app.daily.reminder.isWaiting.value;
const dayOn = (device) => new Date(device.wall).toISOString().slice(0, 10);

test("the dot shows without a request, goes in every tab at Start, and is back the next day", async () => {
  const device = new Device();
  device.fetch = vi.fn();
  const [tab, other] = [await device.openTab("game=1"), await device.openTab()];
  expect([hasDot(tab), hasDot(other)]).toEqual([true, true]);

  tab.app.daily.reminder.noteStarted(dayOn(device));
  await settled();
  expect([hasDot(tab), hasDot(other), hasDot(await tab.load())]).toEqual([false, false, false]);

  tab.setHidden(true);
  device.wall += 86_400_000;
  tab.setHidden(false);
  expect(hasDot(tab)).toBe(true);
  expect(device.fetch).not.toHaveBeenCalled();
});

test("a host without a server has no dot, but a server that is down keeps it", async () => {
  const device = new Device();
  const tab = await device.openTab("game=1");
  const dotAfter = async (response) => {
    device.fetch = async () => response;
    await tab.app.daily.days.askToday();
    return hasDot(await tab.load());
  };
  expect(await dotAfter(new Response("", { status: 503 }))).toBe(true);
  expect(await dotAfter(new Response("Not found", { status: 404 }))).toBe(false);
  const today = { date: dayOn(device), now: new Date(device.wall).toISOString() };
  expect(await dotAfter(Response.json(today))).toBe(true);
});
