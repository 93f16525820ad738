import { PassThrough, Writable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { withDatabase } from "../maintenance.ts";
import { newSqliteFile } from "../testing/databases.ts";
import { changesSince, noteChanges } from "./changes.ts";
import { RoomFeed } from "./feed.ts";

const snapshot = (name) => async () => ({ room: { name, members: [{ player: 1 }] }, race: null });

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

test("the log of changes is bounded, and says when it no longer reaches back", async () => {
  await withDatabase(newSqliteFile(), "may be new", (database) =>
    database.write(async (session) => {
      await noteChanges(session, Array(10_005).keys());
      await noteChanges(session, [7, 7]);
      expect(await changesSince(session, 10_005)).toEqual({ rooms: [7], latest: 10_006 });
      expect(await changesSince(session, 10_006)).toEqual({ rooms: [], latest: 10_006 });
      expect(await changesSince(session, 1)).toEqual({ rooms: "all", latest: 10_006 });
    }),
  );
});
