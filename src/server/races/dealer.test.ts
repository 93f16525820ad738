import { expect, test } from "vitest";
import { RaceDealer } from "./dealer.ts";

test("addresses take turns, so a crowd at one neither refuses nor holds up a host at another", async () => {
  const searched = [];
  const searches = {
    async raceDeal({ game }) {
      searched.push(game);
      return "a board";
    },
  };
  const dealer = new RaceDealer(searches, new AbortController().signal);
  const ask = (player, address) =>
    dealer.deal({ player, address }, { game: player }).catch(({ code }) => code);
  const crowd = Array.from({ length: 17 }, (_, host) => ask(host + 1, "crowd"));
  expect(await Promise.all([ask(100, "school"), ask(100, "school"), ask(200, "home")])).toEqual([
    "a board",
    "rate_limited",
    "a board",
  ]);
  expect(await Promise.all(crowd)).toEqual([...Array(16).fill("a board"), "rate_limited"]);
  expect(searched.slice(0, 4)).toEqual([1, 100, 200, 2]);
  expect(await ask(17, "crowd")).toBe("a board");
});
