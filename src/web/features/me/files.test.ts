import * as v from "valibot";
import { expect, test } from "vitest";
import { Format } from "../../../game/storage/format.ts";
import { madeUpRecord, recordFile } from "../../../game/testing/records.ts";
import { Device } from "../../testing/device.ts";
import { exportRecord, importRecord } from "./files.ts";

const NOTE = new Format(v.object({ text: v.string() }));
const quiet = () => {};

async function player() {
  const device = new Device();
  const { app } = await device.openTab("game=1");
  return { device, app, notes: app.progress.ofKind("note", NOTE) };
}

test("a file takes games and progress to another device, and merges in any order", async () => {
  const [home, school] = [await player(), await player()];
  await importRecord(home.app, new Blob([recordFile(await madeUpRecord(7))]), quiet);
  for (const id of ["kept", "changed", "deleted"]) home.notes.set(id, { text: "old" });
  const early = (await exportRecord(home.app, quiet)).file;
  home.device.wall -= 86_400_000;
  home.notes.set("changed", { text: "new" });
  home.notes.set("deleted", null);
  const late = (await exportRecord(home.app, quiet)).file;

  expect(await importRecord(school.app, late, quiet)).toMatchObject({
    added: { games: 7 },
    known: 0,
  });
  expect(await importRecord(school.app, early, quiet)).toMatchObject({
    added: { games: 0 },
    known: 7,
  });
  expect(await school.device.record()).toEqual(await home.device.record());
  expect(Object.fromEntries(school.notes.all())).toEqual({
    kept: { text: "old" },
    changed: { text: "new" },
  });
});
