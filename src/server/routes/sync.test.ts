import fc from "fast-check";
import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { MAX_SYNCED_BYTES, MAX_SYNCED_ITEMS } from "../../protocol/limits.ts";
import { withDatabase } from "../maintenance.ts";
import { describeBothDatabases } from "../testing/databases.ts";
import { expectRefusal, serverAtNoon } from "../testing/fixtures.ts";

const SYNC = "/player/sync";
const item = (id, revision = 0, data = { id }) => ({
  kind: "game",
  id,
  version: 1,
  revision,
  data,
});

/** Keeps a copy of the items as a page would. */
function deviceOf(client) {
  const held = new Map();
  let cursor = "";
  const keep = (each) => {
    if (each.revision >= (held.get(each.id)?.revision ?? 0)) held.set(each.id, each);
  };
  return {
    held,
    async sync(items = []) {
      items.forEach(keep);
      const answers = [];
      do {
        answers.push(await client.ok("POST", SYNC, { cursor, items: answers.length ? [] : items }));
        answers.at(-1).items.forEach(keep);
        cursor = answers.at(-1).cursor;
      } while (answers.at(-1).more);
      return answers;
    },
  };
}

describeBothDatabases((newDatabase) => {
  async function twoDevices() {
    const database = await newDatabase();
    const server = await serverAtNoon(database);
    const [laptop, phone] = [server.client(), server.client()];
    await laptop.ok("PUT", SYNC, {});
    await phone.ok("POST", "/player/recover", await laptop.ok("POST", "/player/recovery-code", {}));
    return { database, server, laptop, phone };
  }

  test("nothing is stored without the switch, and switching off deletes it all", async () => {
    const { server, laptop, phone } = await twoDevices();
    const stranger = server.client();
    expect(await stranger.get(SYNC)).toEqual({ player: null, on: false, items: 0, bytes: 0 });
    await stranger.start();
    expectRefusal(await stranger.send("POST", SYNC, { items: [item("a")] }), "sync_off");

    const device = deviceOf(phone);
    expect(await device.sync([item("a")])).toMatchObject([{ reset: true, items: [] }]);
    expect(await device.sync()).toMatchObject([{ reset: false, items: [] }]);
    expect(await laptop.ok("PUT", SYNC, {})).toMatchObject({ on: true, items: 1, bytes: 10 });
    expect(await laptop.get("/player/export")).toMatchObject({ sync: true, items: [item("a")] });
    await stranger.ok("PUT", SYNC, {});
    expect((await stranger.ok("POST", SYNC, { items: [] })).items).toEqual([]);
    expectRefusal(await laptop.send("DELETE", `${SYNC}?player=999`), "other_player");
    expectRefusal(await laptop.send("POST", `${SYNC}?player=999`, { items: [] }), "other_player");

    await laptop.ok("DELETE", SYNC);
    expectRefusal(await phone.send("POST", SYNC, { items: [] }), "sync_off");
    expect(await laptop.get("/player/export")).toMatchObject({ sync: false, items: [] });
    await laptop.ok("PUT", SYNC, {});
    await deviceOf(laptop).sync([item("b"), item("c")]);
    expect(await device.sync()).toMatchObject([{ reset: true, items: [item("b"), item("c")] }]);
  });

  test("two devices that send anything in any order end with the same, highest revisions", async () => {
    const { laptop, phone } = await twoDevices();
    const devices = [laptop, phone].map(deviceOf);
    const data = fc.oneof(
      fc.constantFrom(null, "\0", "\ud800", "'--"),
      fc.string({ unit: "binary" }),
      fc.array(fc.integer()),
    );
    const ids = fc.constantFrom(..."abcdef", "007", "a b", '"');
    const highest = new Map();
    const batches = fc.uniqueArray(fc.tuple(ids, fc.nat(2), data), { selector: ([id]) => id });
    for (const [turn, batch] of fc.sample(fc.tuple(batches, batches), 25).entries()) {
      await Promise.all(
        devices.map((device, index) => {
          const items = batch[index].map(([id, step, value]) =>
            item(id, (device.held.get(id)?.revision ?? 2 ** 40) + 1 + (turn % 2) * step, value),
          );
          for (const { id, revision } of items)
            highest.set(id, Math.max(highest.get(id) ?? 0, revision));
          return device.sync(items);
        }),
      );
    }
    for (const device of devices) await device.sync();
    expect(devices[0].held).toEqual(devices[1].held);
    expect(new Map([...devices[0].held].map(([id, { revision }]) => [id, revision]))).toEqual(
      highest,
    );
    expect((await laptop.get(SYNC)).items).toBe(highest.size);
  });

  test("a new device gets a large record in bounded pages, and then only what changes", async () => {
    const { laptop, phone } = await twoDevices();
    for (let first = 0; first < 600; first += 60) {
      const items = Array.from({ length: 60 }, (_, index) =>
        item(`${first + index}`, 0, "x".repeat(900)),
      );
      await laptop.ok("POST", SYNC, { items });
    }
    const device = deviceOf(phone);
    const pages = await device.sync();
    expect(device.held.size).toBe(600);
    expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(150_000);
    await laptop.ok("POST", SYNC, { items: [item("7", 1, null), item("8", 0, "x".repeat(900))] });
    expect(await device.sync()).toMatchObject([{ items: [item("7", 1, null)] }]);
    expect((await laptop.get("/player/export")).items).toHaveLength(600);
  });

  test("an item that is too large, too deep or one too many is refused with its batch", async () => {
    const { database, laptop } = await twoDevices();
    const send = (...items) => laptop.send("POST", SYNC, { items });
    expectRefusal(
      await send(item("a"), item("b", 0, "x".repeat(50_000))),
      "bad_item",
      /"b" is larger/,
    );
    const deep = `{"items":[{"kind":"a","id":"b","version":1,"revision":0,"data":${"[".repeat(30_000)}${"]".repeat(30_000)}}]}`;
    expectRefusal(await laptop.send("POST", SYNC, Buffer.from(deep)), "bad_item", /nested/);
    expectRefusal(await send(item("\0")), "bad_request");
    expect((await laptop.get(SYNC)).items).toBe(0);

    await send(item("a"));
    for (const full of [{ items: MAX_SYNCED_ITEMS }, { items: 1, bytes: MAX_SYNCED_BYTES }]) {
      await withDatabase(database, "in use", (opened) =>
        opened.write((session) =>
          session.send(sql`update syncs set items = ${full.items}, bytes = ${full.bytes ?? 10}`),
        ),
      );
      expectRefusal(await send(item("b")), "sync_full");
    }
    expect((await send(item("a", 1, null))).status).toBe(200);
  });
});
