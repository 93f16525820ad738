// Real processes write at once, and are killed, on both databases and behind PgBouncer.
import sql from "sql-template-tag";
import { describe, expect, test } from "vitest";
import { MAX_MEMBERS, MAX_ROOMS_OF_A_PLAYER } from "../protocol/limits.ts";
import { withDatabase } from "./maintenance.ts";
import { Client, winOn } from "./testing/client.ts";
import { describeBothDatabases, describePostgres } from "./testing/databases.ts";
import { withDeals } from "./testing/deals.ts";
import { hasProxies, throughPgBouncer } from "./testing/documented-set-up.ts";
import { eventually, realServer, serverAtNoon } from "./testing/fixtures.ts";
import { roomOf, Screen } from "./testing/rooms.ts";

const BLOCKED = sql`select distinct pid from pg_locks where not granted`;

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

function tally(answers) {
  const counts = {};
  for (const { body } of answers) {
    const outcome = body.message ? body.code : "ok";
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

/** Two processes on one database. The second may be killed, and the first lasts. */
async function twoServers(location) {
  const database = await withDeals(location);
  const servers = await times(2, () => realServer(database));
  const client = (index, cookie) => new Client(servers[index % 2].url, cookie);
  return {
    client,
    /** Sends it again after a kill or an outage, as the page would. */
    insist: (index, cookie, ...request) => eventually(() => client(index, cookie).ok(...request)),
    /** Runs these in a loop each, until they have made so many turns around each of three kills. */
    async underKills(turnsBetween, loops) {
      let [turns, isRunning] = [0, true];
      const looping = Promise.all(
        loops.map(async (loop) => {
          for (let turn = 0; isRunning; turn++, turns++) await loop(turn);
        }),
      );
      for (let kill = 0; kill <= 3; kill++) {
        const enough = turns + turnsBetween;
        await Promise.race([looping, eventually(() => expect(turns).toBeGreaterThan(enough))]);
        if (kill === 3) break;
        await servers[1].stop("SIGKILL");
        servers[1] = await realServer(database);
      }
      isRunning = false;
      await looping;
    },
  };
}

function concurrentWrites(newDatabase) {
  test("270 joins at once fill a room exactly, with no 503, and a screen shows them all", async () => {
    const { client } = await twoServers(await newDatabase());
    const { code, path, host } = await roomOf(() => client(0), 0);
    const screen = await Screen.open(client(1, host.cookie), code);
    const answers = await times(270, (index) =>
      client(index).send("POST", `${path}/members`, { name: `Pupil ${index}` }),
    );
    expect(tally(answers)).toEqual({ ok: MAX_MEMBERS - 1, room_full: 271 - MAX_MEMBERS });
    const { members } = await host.get(path);
    expect(members).toHaveLength(MAX_MEMBERS);
    await eventually(() => expect(screen.room.members).toEqual(members));
  });

  test("a player who makes and joins rooms through both processes stops at the limit", async () => {
    const { client } = await twoServers(await newDatabase());
    const rooms = await times(25, (index) => roomOf(() => client(index), 0));
    const player = client(0);
    await player.start();
    const answers = await times(50, (index) =>
      client(index, player.cookie).send(
        "POST",
        rooms[index] ? `${rooms[index].path}/members` : "/rooms",
        { name: "Mine" },
      ),
    );
    expect(tally(answers)).toEqual({
      ok: MAX_ROOMS_OF_A_PLAYER,
      too_many_rooms: 50 - MAX_ROOMS_OF_A_PLAYER,
    });
  });

  test("members who delete themselves at once leave each shared room to the one who stays", async () => {
    const { client } = await twoServers(await newDatabase());
    const rooms = await times(12, (index) => roomOf(() => client(index), 0));
    const [stays, ...leavers] = rooms.map(({ host }) => host);
    await times(rooms.length, async (index) => {
      const { host } = rooms[index];
      await host.win(await host.start());
      for (const { path } of rooms) await host.ok("POST", `${path}/members`, { name: `P${index}` });
    });
    await Promise.all(leavers.map((leaver) => leaver.ok("DELETE", "/player")));
    for (const { path } of rooms) {
      expect(await stays.get(path)).toMatchObject({
        host: stays.player,
        members: [{ name: "P0" }],
      });
    }
  });

  test("ranks stay exact while players win, improve and delete themselves, through kills", async () => {
    const { client, insist, underKills } = await twoServers(await newDatabase());
    const { date, board } = await client(0).start();
    const bests = new Map();
    const play = (lane) => async (turn) => {
      const player = client(0);
      await eventually(() => player.start());
      const { cookie } = player;
      const wins = await times(2, (index) => winOn(board, (lane + turn + index * 3) % 5));
      const send = (index) => insist(index, cookie, "POST", `/daily/${date}/wins`, wins[index]);
      if (turn % 3 === 2) {
        await send(0);
        // A better win, a repeated Start and the deletion all meet.
        const meeting = [
          ["POST", `/daily/${date}/wins`, wins[1]],
          ["POST", "/daily/attempt", {}],
        ].map((request) =>
          client(lane, cookie)
            .send(...request)
            .catch(() => undefined),
        );
        await insist(lane + 1, cookie, "DELETE", "/player");
        for (const answer of await Promise.all(meeting)) expect(answer?.status).not.toBe(500);
      } else {
        const receipts = await times(2, send);
        const { id } = (await insist(0, cookie, "GET", "/player")).player;
        const [{ moves, timeMs }] = receipts.sort((a, b) => a.moves - b.moves);
        bests.set(id, { cookie, moves, timeMs });
      }
    };
    await underKills(
      40,
      Array.from({ length: 12 }, (_, lane) => play(lane)),
    );

    const all = [...bests.values()];
    const rankOf = ({ moves, timeMs }) =>
      1 + all.filter((other) => (other.moves - moves || other.timeMs - timeMs) < 0).length;
    const entries = await client(0).leaderboard(date);
    expect(
      new Map(entries.map(({ player, rank, moves, timeMs }) => [player, [rank, moves, timeMs]])),
    ).toEqual(
      new Map([...bests].map(([id, best]) => [id, [rankOf(best), best.moves, best.timeMs]])),
    );
    for (const best of all) {
      const { players, you } = await client(0, best.cookie).get(`/daily/${date}`);
      expect([players, you.best.rank]).toEqual([all.length, rankOf(best)]);
    }
  });

  test("a player's devices miss no item and never start again, through kills", async () => {
    const { client, insist, underKills } = await twoServers(await newDatabase());
    const player = client(0);
    await player.ok("PUT", "/player/sync", {});
    const sent = new Set();
    const devices = Array.from({ length: 6 }, (_, lane) => {
      const held = new Set();
      let cursor: string | undefined;
      async function sync(ids) {
        for (const id of ids) for (const set of [sent, held]) set.add(id);
        const items = ids.map((id) => ({ kind: "game", id, version: 1, revision: 0, data: 1 }));
        const answer = await insist(lane, player.cookie, "POST", "/player/sync", { cursor, items });
        expect(answer.reset).toBe(cursor === undefined);
        for (const { id } of answer.items) held.add(id);
        cursor = answer.cursor;
        if (answer.more) await sync([]);
      }
      return {
        held,
        sync,
        loop: (turn) => sync(turn % 3 ? [`${lane}-${turn}`, `all-${turn}`] : []),
      };
    });
    await underKills(
      60,
      devices.map(({ loop }) => loop),
    );
    for (const { held, sync } of devices) {
      await sync([]);
      expect(held).toEqual(sent);
    }
    expect(await player.get("/player/sync")).toMatchObject({ items: sent.size, bytes: sent.size });
  });

  test("every room's screen ends with what was last written, through kills", async () => {
    const { client, insist, underKills } = await twoServers(await newDatabase());
    const rooms = await times(6, () => roomOf(() => client(0), 1));
    const screens = await times(6, (index) => Screen.open(rooms[index].host, rooms[index].code));
    await underKills(
      60,
      rooms.flatMap(({ path, host, guests: [guest] }) => [
        (turn) => insist(turn, host.cookie, "PATCH", path, { name: `Name ${turn}` }),
        (turn) => insist(turn + 1, guest.cookie, "POST", `${path}/members`, { name: `Me ${turn}` }),
      ]),
    );
    for (const [index, { path, host }] of rooms.entries()) {
      const room = await host.get(path);
      await eventually(() => expect(room).toMatchObject(screens[index].room));
    }
  });
}

describeBothDatabases(concurrentWrites);

describePostgres((cluster) => {
  describe.runIf(hasProxies || process.env.REQUIRE_POSTGRES === "1")("behind PgBouncer", () =>
    concurrentWrites(async () => throughPgBouncer(await cluster().newDatabase())),
  );

  test("of two processes that are let go together at a limit's last place, one gets it", async () => {
    const database = await cluster().newDatabase();
    const servers = await times(2, () => serverAtNoon(database));
    const { path, host } = await roomOf(servers[0].client, 0);
    const { id } = await host.get(path);
    for (let made = 2; made < MAX_ROOMS_OF_A_PLAYER; made++)
      await host.ok("POST", "/rooms", { name: "More" });
    for (let joined = 2; joined < MAX_MEMBERS; joined++) {
      await servers[0].client().ok("POST", `${path}/members`, { name: `Pupil ${joined}` });
    }
    const answers = await withDatabase(database, "in use", (opened) =>
      opened.write(async (session) => {
        await session.all(sql`select 1 from players where id = ${host.player} for no key update`);
        await session.all(sql`select 1 from rooms where id = ${id} for no key update`);
        const sent = servers.flatMap(({ url }, index) => [
          new Client(url).send("POST", `${path}/members`, { name: `Last ${index}` }),
          new Client(url, host.cookie).send("POST", "/rooms", { name: "Last" }),
        ]);
        await eventually(async () => expect(await session.all(BLOCKED)).toHaveLength(4));
        return sent;
      }),
    );
    expect(tally(await Promise.all(answers))).toEqual({ ok: 2, room_full: 1, too_many_rooms: 1 });
  });

  test("while one room and one player are held up, and crowds wait for both, all else goes on", async () => {
    const database = await cluster().newDatabase();
    const server = await serverAtNoon(database);
    const [slow, other] = await times(2, () => roomOf(server.client, 0));
    const attempt = await other.host.start();
    const win = await winOn(attempt.board);
    const { id } = await slow.host.get(slow.path);
    let answered = 0;
    const { waiting } = await withDatabase(database, "in use", (opened) =>
      opened.write(async (session) => {
        session.lock("players", sql`id = ${slow.host.player}`);
        session.lock("rooms", sql`id = ${id}`);
        await session.all(sql`select 1`);
        const waiting = times(30, async (index) => {
          await (index % 2
            ? server.client().ok("POST", `${slow.path}/members`, { name: `Pupil ${index}` })
            : slow.host.ok("PUT", "/player/sync", {}));
          answered++;
        });
        await eventually(async () => expect(await session.all(BLOCKED)).toHaveLength(2));
        await Promise.all([
          server.client().ok("POST", `${other.path}/members`, { name: "Ada" }),
          server.client().ok("PUT", "/player/sync", {}),
          other.host.ok("POST", `/daily/${attempt.date}/wins`, win),
          slow.host.start(),
        ]);
        expect(answered).toBe(0);
        return { waiting };
      }),
    );
    await waiting;
    expect((await slow.host.get(slow.path)).members).toHaveLength(16);
  });
});
