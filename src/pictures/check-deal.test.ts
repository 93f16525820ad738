import { expect, test } from "vitest";
import { DECK, isRed, rankOf } from "../rules/cards.ts";
import { deal } from "../rules/deal.ts";
import { checkAgainstDeal } from "./check-deal.ts";
import { matchDeck } from "./match-deck.ts";

/** The spots of columns on which the named cards show only a rank and a colour. */
const spotsOf = (columns, vague) =>
  columns.flatMap((cards, column) =>
    cards.map((card, depth) => {
      const fits = (other) =>
        vague.includes(card)
          ? rankOf(other) === rankOf(card) && isRed(other) === isRed(card)
          : other === card;
      const box = { x: column * 10, y: depth, width: 9, height: 1 };
      return { column, box, odds: 9, costs: DECK.map((other) => (fits(other) ? 0 : 8)) };
    }),
  );

test("a deal's number settles cards whose suits are hidden", () => {
  const { columns } = deal(2_241_404);
  const vague = [columns[0][0], columns[1][0], columns[4][2]].flatMap((card) => [card, card ^ 3]);
  const spots = spotsOf(columns, vague);
  const match = matchDeck(spots, 40);
  expect(new Set(match.doubtful)).toEqual(new Set(vague));
  const checked = matchDeck(checkAgainstDeal(spots, match), 40);
  expect(checked.doubtful).toEqual([]);
  for (const card of vague) expect(columns[checked.spots.get(card).column]).toContain(card);
});

test("cards that no number deals are left as they were read", () => {
  const spots = spotsOf(deal(617).columns.toReversed(), []);
  expect(checkAgainstDeal(spots, matchDeck(spots, 40))).toBeUndefined();
});
