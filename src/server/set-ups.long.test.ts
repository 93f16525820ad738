import pg from "pg";
import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { withDatabase } from "./maintenance.ts";
import { winOn } from "./testing/client.ts";
import { describePostgres, newSqliteFile } from "./testing/databases.ts";
import { withDeals } from "./testing/deals.ts";
import { hasProxies, startBehindCaddy, startDocumentedSetUp } from "./testing/documented-set-up.ts";
import { eventually } from "./testing/fixtures.ts";
import { roomOf, runningRace, Screen } from "./testing/rooms.ts";
import { runCommand } from "./testing/server-process.ts";

const needsProxies = test.runIf(hasProxies || process.env.REQUIRE_POSTGRES === "1");

needsProxies("behind Caddy, the cookie is Secure and a race is live", async () => {
  const client = await startBehindCaddy(await withDeals(newSqliteFile()));
  const player = client();
  const { headers, body: attempt } = await player.send("POST", "/daily/attempt", {});
  expect(headers.get("set-cookie")).toMatch(/; HttpOnly; Secure; SameSite=Lax$/);
  expect(await player.win(attempt)).toMatchObject({ rank: 1 });

  const { code, host, guests } = await roomOf(client, 1);
  const screen = await Screen.open(host, code);
  const { id, board } = await runningRace(host, code, { order: "moves", minutes: 60 });
  await guests[0].ok("POST", `/races/${id}/wins`, await winOn(board));
  await eventually(() =>
    expect(screen.race.standings).toContainEqual(
      expect.objectContaining({ name: "Guest 1", rank: 1 }),
    ),
  );
  screen.close();
});

describePostgres((cluster) => {
  needsProxies(
    "behind PgBouncer and nginx, a win through one process ranks in the other",
    async () => {
      const { servers, pooled, client } = await startDocumentedSetUp(await cluster().newDatabase());
      expect(servers).toHaveLength(2);
      await withDeals(pooled);
      const player = client();
      const origin = new URL(player.url).origin;
      const { headers, body: attempt } = await player.send(
        "POST",
        "/daily/attempt",
        {},
        { origin },
      );
      expect(headers.get("set-cookie")).toMatch(/; HttpOnly; Secure; SameSite=Lax$/);
      expect(headers.has("strict-transport-security")).toBe(true);
      const { moves } = await player.win(attempt);
      for (let turn = 0; turn < 4; turn++) {
        expect((await player.get(`/daily/${attempt.date}`)).you.best).toMatchObject({
          rank: 1,
          moves,
        });
      }
      await eventually(() => {
        for (const server of servers) expect(server.output()).toContain('"/api/daily/:date"');
      });

      // At once, so that they are given every connection that the servers have used.
      const others = Array.from({ length: 12 }, () => new pg.Client(pooled));
      await Promise.all(others.map((other) => other.connect().then(() => other.query("begin"))));
      for (const other of others) {
        const { rows } = await other.query("select name from pg_settings where source = 'session'");
        expect(rows.filter(({ name }) => /enable|timeout|jit/.test(name))).toEqual([]);
        await other.end();
      }
      expect(await runCommand("backup", newSqliteFile(), "--database", pooled)).toMatchObject({
        status: 0,
      });

      await servers[0].stop();
      for (let turn = 0; turn < 2; turn++) expect(await player.start()).toEqual(attempt);
    },
  );

  needsProxies("behind them, a race is live across processes and outlasts either", async () => {
    const database = await withDeals(await cluster().newDatabase());
    const { servers, client } = await startDocumentedSetUp(database);
    const { code, host, guests } = await roomOf(client, 1);
    // nginx takes the servers in turn, so each has one of these.
    const screens = [await Screen.open(host, code), await Screen.open(host, code)];
    const { id, board } = await runningRace(host, code, {
      order: "time",
      minutes: 60,
      level: "hard",
    });
    const win = await winOn(board);
    const expectShown = (screen, row) =>
      eventually(() =>
        expect(screen.race.standings.find(({ name }) => name !== "Host")).toMatchObject(row),
      );
    await guests[0].ok("POST", `/races/${id}/progress`, { moves: win.moves.slice(0, 3) });
    for (const screen of screens) await expectShown(screen, { moves: 3 });

    expect(await servers[0].stop()).toBe(0);
    await eventually(() => expect(screens.filter(({ isOpen }) => isOpen)).toHaveLength(1));
    await guests[0].ok("POST", `/races/${id}/wins`, win);
    await expectShown(
      screens.find(({ isOpen }) => isOpen),
      { rank: 1 },
    );
    await expectShown(await Screen.open(host, code), { rank: 1, home: 52 });
  });

  test("a certificate is checked unless the URL says not to", async () => {
    const database = await cluster().newDatabase();
    const connect = (settings) =>
      withDatabase(`${database}?${settings}`, "may be new", (opened) =>
        opened.read(async (session) => {
          const own = sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
          return (await session.first(own)).ssl ? "encrypted" : "plain";
        }),
      );
    await expect(connect("sslmode=require")).rejects.toThrow(/does not support SSL.*sslmode/);
    const authority = await cluster().enableTls();
    for (const mode of ["require", "verify-ca", "verify-full"]) {
      expect(await connect(`sslmode=${mode}&sslrootcert=${authority}`)).toBe("encrypted");
      await expect(connect(`sslmode=${mode}`)).rejects.toThrow(/self-signed.*sslrootcert=FILE/);
    }
    await expect(connect("sslrootcert=system")).rejects.toThrow(/self-signed/);
    expect(await connect("sslmode=no-verify")).toBe("encrypted");
    expect(await connect("sslmode=disable")).toBe("plain");
  });
});
