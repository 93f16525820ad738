import { expect, test } from "vitest";
import { deal } from "../../rules/deal.ts";
import { replay } from "../../rules/replay.ts";
import { wander } from "../../rules/testing/games.ts";
import { solve } from "../../solver/solve.ts";
import { countTightMoves, hintLine } from "./hint-line.ts";

test("a hint's line wins, is nearly as short, and runs out of room far less", async () => {
  const tight = { short: 0, hint: 0 };
  for (let number = 1; number <= 40; number++) {
    const { position } = wander(deal(number), [number, 5, 2].slice(number % 4));
    const short = await solve(position, { effort: "short" });
    const hint = await hintLine(position);
    expect(hint.status).toBe(short.status);
    if (!hint.moves) continue;
    expect(replay(position, hint.moves).status).toBe("won");
    expect(hint.moves.length).toBeLessThanOrEqual(short.moves.length * 1.1 + 1);
    tight.short += countTightMoves(position, short.moves);
    tight.hint += countTightMoves(position, hint.moves);
  }
  expect(tight.hint).toBeLessThan(tight.short / 2);
});
