import { expect, test } from "vitest";
import { describeBothDatabases } from "../testing/databases.ts";
import { eventually, serverAtNoon } from "../testing/fixtures.ts";
import { roomOf, Screen } from "../testing/rooms.ts";

describeBothDatabases((newDatabase) => {
  test("a device that is signed out loses its stream, and the player's others keep theirs", async () => {
    const server = await serverAtNoon(await newDatabase());
    const { code, path, host } = await roomOf(server.client, 0);
    const recovery = await host.ok("POST", "/player/recovery-code", {});
    const oldest = await Screen.open(host, code);
    const devices = Array.from({ length: 20 }, () => server.client());
    for (const device of devices) {
      server.advance(1);
      await device.ok("POST", "/player/recover", recovery);
    }
    const newer = await Screen.open(devices[0], code);
    await devices[0].ok("PATCH", path, { name: "Private" });
    await eventually(() => expect([oldest.isOpen, newer.room.name]).toEqual([false, "Private"]));
    expect(oldest.room.name).toBe("Class 4");
  });
});
