import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Download, NotDownloadedError } from "./download.ts";

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const refused = () => Promise.reject(new TypeError("Failed to fetch"));

test("one that is refused is tried again, at a new address each time, until it comes", async () => {
  const attempt = vi.fn(async () => "code");
  attempt.mockImplementationOnce(refused).mockImplementationOnce(refused);
  const download = new Download(attempt);
  const arrival = download.eventually();
  await vi.advanceTimersByTimeAsync(600_000);
  expect([await arrival, await download.soon()]).toEqual(["code", "code"]);
  expect(attempt.mock.calls.map(([query]) => query)).toEqual(["", "?try=1", "?try=2"]);
});

test("one that hangs keeps the player only a moment, and is outrun by another try", async () => {
  const attempt = vi.fn(async () => "code").mockImplementationOnce(() => new Promise(() => {}));
  const download = new Download(attempt);
  const asked = download.soon().catch((error) => error);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await asked).toBeInstanceOf(NotDownloadedError);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await (await asked).arrival).toBe("code");
  expect(attempt.mock.calls.map(([, outrun]) => outrun.aborted)).toEqual([true, false]);
});

test("asking for one that has failed tries at once, and says so if that fails too", async () => {
  const attempt = vi.fn(refused);
  const download = new Download(attempt);
  await expect(download.soon()).rejects.toBeInstanceOf(NotDownloadedError);
  attempt.mockResolvedValue("code");
  expect(await download.soon()).toBe("code");
});
