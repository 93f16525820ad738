import fc from "fast-check";
import { expect, test } from "vitest";
import { replaces } from "../../game/record/progress.ts";
import { describeBothDatabases } from "../testing/databases.ts";
import { serverAtNoon } from "../testing/fixtures.ts";
import { packItem } from "./items.ts";

const item = (id, data) => ({ kind: "lesson", id, version: 1, revision: 3, data });

test("a number that JSON cannot write back is refused, and never becomes a deletion", () => {
  for (const json of ["1e999", '{"best": [-1e999]}']) {
    expect(() => packItem(item("a", JSON.parse(json)))).toThrow(/number that is too large/);
  }
});

describeBothDatabases((newDatabase) => {
  test("of two copies at one revision, the server keeps the one that the page would", async () => {
    const player = (await serverAtNoon(await newDatabase())).client();
    await player.ok("PUT", "/player/sync", {});
    const text = fc.string({ unit: fc.constantFrom("a", "B", "é", "\uff5e", "🃏"), maxLength: 3 });
    const data = fc.option(fc.record({ text }));
    const pairs = fc
      .sample(fc.tuple(data, data), 200)
      .map((pair, id) => pair.map((each) => item(`${id}`, each)));
    for (const turn of [0, 1]) {
      await player.ok("POST", "/player/sync", { items: pairs.map((pair) => pair[turn]) });
    }
    const { items } = await player.ok("POST", "/player/sync", { items: [] });
    expect(items.toSorted((a, b) => a.id - b.id)).toEqual(
      pairs.map(([first, second]) => (replaces(second, first) ? second : first)),
    );
  });
});
