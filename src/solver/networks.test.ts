import { expect, test } from "vitest";
import { VARIANTS } from "../rules/variants.ts";
import { NETWORKS, networkFor } from "./networks.ts";

test.each(Object.values(VARIANTS))("every table of $title has a network with its rules", (game) => {
  for (let columns = game.columns.least; columns <= game.columns.most; columns++) {
    for (let cells = game.cells.least; cells <= game.cells.most; cells++) {
      const network = NETWORKS[networkFor({ ...game, columns, cells })];
      expect([network.BY_SUIT, network.KINGS_ONLY]).toEqual([+game.bySuit, +game.kingsOnly]);
      expect(network.COLUMNS).toBeGreaterThanOrEqual(columns);
      expect(network.CELLS).toBeGreaterThanOrEqual(cells);
    }
  }
});

test.each([
  { columns: 8, cells: 4, bySuit: false, kingsOnly: true },
  { columns: 10, cells: 4, bySuit: true, kingsOnly: false },
  { columns: 8, cells: 9, bySuit: false, kingsOnly: false },
])("a game that no network fits is refused: %o", (game) => {
  expect(() => networkFor(game)).toThrow(/no network for this game/);
});
