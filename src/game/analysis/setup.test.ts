import fc from "fast-check";
import { expect, test } from "vitest";
import { type Card, DECK } from "../../rules/cards.ts";
import { deal } from "../../rules/deal.ts";
import { rulesOf, sources } from "../../rules/position.ts";
import { anyDeal, anyFamilyGame, anyRules, cards } from "../../rules/testing/games.ts";
import { STANDARD_RULES, variantOf } from "../../rules/variants.ts";
import {
  emptySetup,
  nextDealtSpot,
  packOf,
  positionOfSetup,
  SETUP,
  type Setup,
  setupOf,
  tellingCards,
  underRules,
  withCard,
  without,
  withRestHome,
  withSwap,
} from "./setup.ts";

const dealOut = (setup: Setup, order: readonly Card[]): Setup =>
  order.reduce((next, card) => withCard(next, card, nextDealtSpot(next)), setup);

test("52 cards in the order of dealing give the deal, in every game", () => {
  fc.assert(
    fc.property(anyDeal, anyRules, (number, rules) => {
      const dealt = deal(number, rules);
      const rows = DECK.flatMap((row) => dealt.columns.flatMap((column) => column[row] ?? []));
      const order = [...rows, ...variantOf(rules).dealtCells.map((cell) => dealt.cells[cell])];
      expect(tellingCards(dealOut(emptySetup(rules), order.slice(0, 8)))).toEqual(rows.slice(0, 8));
      expect(positionOfSetup(dealOut(emptySetup(rules), order.slice(0, -1)))).toBeUndefined();
      expect(positionOfSetup(dealOut(emptySetup(rules), order))).toEqual(dealt);
    }),
    { numRuns: 20 },
  );
});

test("a game under way is its piles, and the rest are home", () => {
  fc.assert(
    fc.property(anyFamilyGame, ({ position }) => {
      fc.pre(position.home.some(Boolean) && position.columns.some((column) => column.length));
      const piles = setupOf({ ...position, home: [0, 0, 0, 0] });
      expect(positionOfSetup(withRestHome(piles))).toEqual(position);
    }),
    { numRuns: 20 },
  );
  expect(withRestHome(without(setupOf(deal(1)), cards("2C")))).toBeUndefined();
});

test("whatever is done, no card is there twice, and the setup can be stored", () => {
  const anyCard = fc.nat(51);
  const anyEdit = fc.oneof(
    fc.tuple(anyCard, fc.nat(), fc.nat(9)).map(([card, pick, depth]) => (setup: Setup) => {
      const piles = [...sources(setup), "h" as const];
      return withCard(setup, card, { pile: piles[pick % piles.length], depth });
    }),
    anyCard.map((card) => (setup: Setup) => without(setup, [card])),
    anyRules.map((rules) => (setup: Setup) => underRules(setup, rules)),
  );
  fc.assert(
    fc.property(anyDeal, fc.array(anyEdit, { maxLength: 20 }), (number, edits) => {
      const setup = edits.reduce((next, edit) => edit(next), setupOf(deal(number), DECK));
      expect(SETUP.parse(SETUP.write(setup))).toEqual({ ok: true, value: setup });
      expect(setup.doubtful.filter((card) => packOf(setup).includes(card))).toEqual([]);
    }),
    { numRuns: 40 },
  );
  expect(SETUP.parse(SETUP.write({ ...setupOf(deal(1)), home: [1, 0, 0, 0] })).ok).toBe(false);
});

test("a swap settles the doubt on both cards, and can bring one from the pack", () => {
  const [first, second, third] = cards("JD 2D 9H");
  const swapped = withSwap(setupOf(deal(1), [first, second, third]), first, second);
  expect([swapped.columns[0][0], swapped.columns[1][0], swapped.doubtful]).toEqual([
    second,
    first,
    [third],
  ]);
  const one = withSwap(withCard(emptySetup(STANDARD_RULES), first, { pile: "a" }), first, third);
  expect([one.cells[0], packOf(one).length, rulesOf(one)]).toEqual([third, 51, STANDARD_RULES]);
});
