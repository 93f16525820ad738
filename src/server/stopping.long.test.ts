import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "./testing/client.ts";
import { describePostgres, newSqliteFile } from "./testing/databases.ts";
import { withDeals } from "./testing/deals.ts";
import { eventually, realServer } from "./testing/fixtures.ts";
import { startRelay } from "./testing/relay.ts";
import { roomOf } from "./testing/rooms.ts";
import { CLI, spawnListener } from "./testing/server-process.ts";

test.runIf(process.platform === "linux")(
  "Ctrl-C lets a race that is being dealt have its answer",
  async () => {
    const flags = ["--port", "0", "--database", await withDeals(newSqliteFile())];
    // In a group of its own, as a terminal would start it.
    const server = await spawnListener([CLI, "serve", ...flags], { detached: true });
    onTestFinished(() => server.stop("SIGKILL"));
    const { pid } = server.child;
    const { path, host } = await roomOf(() => new Client(server.url), 0);
    const answer = host.send("POST", `${path}/races`, { order: "time", minutes: 5, game: 1 });
    await eventually(() =>
      expect(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")).not.toBe(""),
    );
    process.kill(-pid, "SIGINT");
    expect((await answer).status).toBe(200);
    expect(await server.stop("SIGINT")).toBe(0);
  },
);

describePostgres((cluster) => {
  test("a server stops although its database never answers again", async () => {
    const relay = await startRelay(await withDeals(await cluster().newDatabase()), 0);
    onTestFinished(relay.close);
    const server = await realServer(relay.url);
    await Promise.all([1, 2, 3].map(() => roomOf(() => new Client(server.url), 0)));
    relay.silence();
    void new Client(server.url).start().catch(() => {});
    const exit = server.stop("SIGTERM");
    await eventually(() => expect(server.child.exitCode).not.toBe(null));
    expect(await exit).toBe(0);
  });
});
