import { expect, test } from "vitest";
import { withDatabase } from "../maintenance.ts";
import { describeBothDatabases } from "../testing/databases.ts";
import { eventually, serverAtNoon } from "../testing/fixtures.ts";
import { roomOf, Screen } from "../testing/rooms.ts";
import { setNameHidden } from "./hide-name.ts";

describeBothDatabases((newDatabase) => {
  test("a room's name is hidden everywhere, through a rename, until that is undone", async () => {
    const database = await newDatabase();
    const { code, path, host } = await roomOf((await serverAtNoon(database)).client, 0);
    const hide = (who, isHidden) =>
      withDatabase(database, "in use", (opened) => setNameHidden(opened, who, isHidden));
    const screen = await Screen.open(host, code);
    expect(await hide("Class 4", true)).toEqual([{ kind: "room", id: 1 }]);
    await eventually(() => expect(screen.room.name).toBe("Room 1"));
    expect((await host.ok("PATCH", path, { name: "Sorry" })).name).toBe("Room 1");
    for (const route of ["/rooms", "/player/export"]) {
      expect((await host.get(route)).rooms).toMatchObject([{ name: "Room 1" }]);
    }
    await hide("room #1", false);
    await eventually(() => expect(screen.room.name).toBe("Sorry"));
  });
});
