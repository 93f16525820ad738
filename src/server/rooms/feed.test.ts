import { PassThrough, Writable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomFeed } from "./feed.ts";

const snapshot = (name) => async () => ({
  room: { name, members: [{ player: 1 }] },
  race: null,
  signedOut: new Set(),
});

test("a screen gets at most 32 KB a second however fast its room changes, and a heartbeat", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const feed = new RoomFeed();
  const out = new PassThrough({ encoding: "utf8" });
  let received = "";
  out.on("data", (text) => {
    received += text;
  });
  feed.add({ player: 1, out });
  for (let tick = 0; tick <= 200; tick++) {
    feed.markChanged();
    if (feed.isDue(0)) await feed.refresh(snapshot(`${tick}`.padEnd(16_000)));
    feed.keepAlive(0);
    vi.advanceTimersByTime(100);
  }
  expect(received.length / 20).toBeGreaterThan(16_000);
  expect(received.length / 20).toBeLessThan(34_000);
  expect(received.match(/event: clock/g)).toHaveLength(1);
});

test("a screen that reads nothing is dropped", async () => {
  const feed = new RoomFeed();
  const out = new Writable({ write: () => {} });
  feed.add({ player: 1, out });
  for (const name of "abcd") await feed.refresh(snapshot(name.repeat(100_000)));
  expect(out.destroyed).toBe(true);
});
