import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoard } from "../../rules/board.ts";
import { findDealNumber } from "../../rules/deal.ts";
import { parseMoves } from "../../rules/notation.ts";
import { replay } from "../../rules/replay.ts";
import { Client, winOn } from "../testing/client.ts";
import { describeBothDatabases } from "../testing/databases.ts";
import { DAY, expectRefusal, serverAtNoon } from "../testing/fixtures.ts";

const WINS = `/daily/${DAY}/wins`;

describeBothDatabases((newDatabase) => {
  async function started() {
    const server = await serverAtNoon(await newDatabase());
    const player = server.client();
    const attempt = await player.start();
    return { server, player, attempt, win: await winOn(attempt.board) };
  }

  test("the deal is secret until Start, and a future day's always", async () => {
    const { server, player, attempt } = await started();
    const stranger = server.client();
    expect(await stranger.get("/daily")).toEqual({
      date: DAY,
      endsAt: "2026-03-29T00:00:00.000Z",
      now: "2026-03-28T12:00:00.000Z",
    });
    expect(await stranger.get(`/daily/${DAY}`)).toEqual({
      date: DAY,
      endsAt: "2026-03-29T00:00:00.000Z",
      finalAt: "2026-03-30T00:00:00.000Z",
      final: false,
      par: expect.any(Number),
      players: 0,
      histogram: [],
      you: null,
    });
    expectRefusal(await stranger.send("GET", `/daily/${DAY}/board`), "not_started");
    expect(stranger.cookie).toBeUndefined();
    expect((await player.get(`/daily/${DAY}/board`)).board).toBe(attempt.board);
    expect(findDealNumber(parseBoard(attempt.board))).toBeUndefined();
    for (const route of ["", "/board", "/leaderboard", "/top-wins"]) {
      expectRefusal(await player.send("GET", `/daily/2026-03-29${route}`), "future_day");
    }
  });

  test("starting again does not reset the clock, and everyone gets one deal", async () => {
    const { server, player, attempt } = await started();
    server.advance(60_000);
    expect(await player.start()).toEqual(attempt);
    expect(await server.client().start()).toEqual({
      ...attempt,
      startedAt: "2026-03-28T12:01:00.000Z",
    });
  });

  test("the server counts and times a win itself", async () => {
    const { server, player, win } = await started();
    server.advance(83_250);
    const padded = {
      ...win,
      moves: [...win.moves, "1a"],
      times: [...win.times, 9000],
      timeMs: 1,
      count: 1,
    };
    expect(await player.ok("POST", WINS, padded)).toEqual({
      moves: win.moves.length,
      timeMs: 83_250,
      rank: 1,
      players: 1,
      ranked: true,
    });
  });

  test("only a player's best counts", async () => {
    const { server, player, attempt, win } = await started();
    const rival = server.client();
    await rival.start();
    await rival.win(attempt, 1);
    const shortest = win.moves.length;
    expect(await player.win(attempt, 2)).toMatchObject({
      moves: shortest + 4,
      rank: 2,
      players: 2,
    });
    server.advance(1000);
    expect(await player.win(attempt)).toMatchObject({ moves: shortest, rank: 1, players: 2 });
    expect(await player.win(attempt, 3)).toMatchObject({
      moves: shortest + 6,
      rank: 1,
      players: 2,
    });
    expect(await player.get(`/daily/${DAY}`)).toMatchObject({
      histogram: [
        { moves: shortest, players: 1 },
        { moves: shortest + 2, players: 1 },
      ],
      you: { best: { rank: 1, moves: shortest, timeMs: 1000 } },
    });
  });

  test("a win sent twice, or from two tabs at once, counts once", async () => {
    const { server, player, win } = await started();
    const tabs = Array.from({ length: 8 }, () => new Client(server.url, player.cookie));
    const receipts = await Promise.all(tabs.map((tab) => tab.ok("POST", WINS, win)));
    server.advance(5000);
    const { id, rules, moves, times } = win;
    const again = await player.ok("POST", WINS, { times, moves, rules, id });
    for (const receipt of receipts) expect(receipt).toEqual(again);
    expect(again).toMatchObject({ timeMs: 0, players: 1 });
    expect((await player.get("/player/export")).wins).toHaveLength(1);
    expect((await player.get("/player/history")).streak).toBe(1);
  });

  test("an id belongs to one body, and to one player", async () => {
    const { server, player, win } = await started();
    await player.ok("POST", WINS, win);
    expectRefusal(
      await player.send("POST", WINS, { ...win, times: win.times.map(() => 0) }),
      "id_reused",
    );
    expectRefusal(await player.send("POST", WINS, { ...win, moves: [], times: [] }), "id_reused");
    const other = server.client();
    await other.start();
    expect(await other.ok("POST", WINS, win)).toMatchObject({ players: 2 });
  });

  test("each bad submission is refused with its cause, and leaves no trace", async () => {
    const { server, player, win } = await started();
    const { moves, times } = win;
    const cases = [
      [{ moves: ["a1", ...moves.slice(1)] }, "illegal_move", /Move 1 .*Cell a is empty/],
      [{ moves: moves.slice(0, -1), times: times.slice(0, -1) }, "unfinished", /not won/],
      [{ moves: [], times: [] }, "unfinished", /not won/],
      [{ moves: moves.with(2, "3x") }, "unreadable_move", /Move 3: "3x"/],
      [{ moves: moves.join(" ") }, "bad_request", /moves must be array/],
      [{ moves: moves.with(0, 12) }, "bad_request", /moves\/0 must be string/],
      [{ moves: Array(2001).fill("1a") }, "too_many_moves", /2000/],
      [{ moves: Array(50_000).fill("1a") }, "too_large", /64 KB/],
      [{ times: times.slice(1) }, "bad_times", /moves but \d+ times/],
      [{ times: times.with(0, -1) }, "bad_times", /move 1 is negative/],
      [{ times: times.with(5, 0) }, "bad_times", /move 6 goes backwards/],
      [{ times: times.with(0, null) }, "bad_request", /times\/0 must be integer/],
      [{ times: times.with(0, 0.5) }, "bad_request", /times\/0 must be integer/],
      [{ rules: 2 }, "unknown_rules", /rules 1, not 2/],
      [{ rules: "1" }, "bad_request", /rules/],
      [{ id: undefined }, "bad_request", /id/],
    ];
    for (const [change, code, cause] of cases) {
      expectRefusal(await player.send("POST", WINS, { ...win, ...change }), code, cause);
    }
    expectRefusal(await player.send("POST", "/daily/2026-03-27/wins", win), "not_started", /03-27/);
    expectRefusal(await player.send("POST", "/daily/2026-03-29/wins", win), "future_day");
    expectRefusal(await player.send("POST", "/daily/2026-02-30/wins", win), "bad_date");
    expectRefusal(await player.send("POST", WINS, Buffer.from("{")), "bad_request", /JSON/);
    expectRefusal(await server.client().send("POST", WINS, win), "no_player");
    expectRefusal(
      await new Client(server.url, `freecell_player=${"x".repeat(32)}`).send("POST", WINS, win),
      "no_player",
    );
    expect((await player.get("/player/export")).wins).toEqual([]);
    expect(await player.ok("POST", WINS, win)).toMatchObject({ rank: 1 });
  });

  test("no random body, date or cursor causes a 5xx", async () => {
    const { player, win } = await started();
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("\0", "\ud800", "'--", "0-0", "0000-01-01"),
    );
    const value = fc.oneof(fc.jsonValue(), text, fc.double());
    const body = fc.oneof(
      value,
      fc.uint8Array(),
      fc
        .tuple(fc.constantFrom("id", "rules", "moves", "times"), value)
        .map(([key, junk]) => ({ ...win, [key]: junk })),
      fc
        .shuffledSubarray(win.moves)
        .map((moves) => ({ ...win, id: `${moves}`.slice(0, 99), moves })),
      fc.record({ name: text, code: text }),
    );
    const inUrl = text.map((part) => encodeURIComponent(part.toWellFormed()));
    const requests = fc.oneof(
      { weight: 3, arbitrary: fc.tuple(fc.constant("POST"), fc.constant(WINS), body) },
      fc.tuple(fc.constant("POST"), fc.constantFrom("/daily/attempt", "/player/recover"), body),
      fc.tuple(fc.constant("PATCH"), fc.constant("/player"), body),
      inUrl.map((part) => ["GET", `/daily/${part}/board`]),
      inUrl.map((part) => ["GET", `/daily/${DAY}/leaderboard?after=${part}`]),
    );
    await fc.assert(
      fc.asyncProperty(requests, async (request) => {
        const { status, body: answer } = await player.send(...request);
        expect(status).toBeLessThan(500);
        if (status !== 200) expect(Object.keys(answer)).toEqual(["code", "message"]);
      }),
      { numRuns: 600 },
    );
  });

  test("an attempt belongs to the day it began, until that board is final", async () => {
    const server = await serverAtNoon(await newDatabase(), { time: `${DAY}T23:58Z` });
    const player = server.client();
    const attempt = await player.start();
    const win = await winOn(attempt.board, 1);
    server.setTime("2026-03-29T00:03Z");
    expect(await player.ok("POST", WINS, win)).toMatchObject({ timeMs: 300_000, rank: 1 });
    expect(await player.leaderboard("2026-03-29")).toEqual([]);
    expect((await player.start()).board).not.toBe(attempt.board);

    server.setTime("2026-03-29T23:59:59.999Z");
    expect(await player.win(attempt)).toMatchObject({ timeMs: 86_519_999, rank: 1 });
    server.advance(1);
    expectRefusal(await player.send("POST", WINS, await winOn(attempt.board)), "day_closed");
    expect(await player.ok("POST", WINS, win)).toMatchObject({ timeMs: 300_000 });
    expect((await player.get(`/daily/${DAY}`)).final).toBe(true);
  });

  test("moves stay hidden until the board is final, with their times cut to fit", async () => {
    const { server, player, attempt, win } = await started();
    await player.win(attempt, 1);
    server.advance(25);
    await player.ok("POST", WINS, { ...win, times: win.times.with(-1, 1e30) });
    server.setTime("2026-03-29T23:59Z");
    expectRefusal(await player.send("GET", `/daily/${DAY}/top-wins`), "not_final");
    server.setTime("2026-03-30T00:00Z");
    const { board, parSolution, wins } = await server.client().get(`/daily/${DAY}/top-wins`);
    expect(wins).toMatchObject([
      { rank: 1, solution: win.moves, times: win.times.map((time) => Math.min(time, 25)) },
    ]);
    expect(replay(parseBoard(board), parseMoves(parSolution.join(" "))).status).toBe("won");
  });

  test("after help, earlier wins stand and later ones are unranked", async () => {
    const { server, player, attempt } = await started();
    const earlier = await winOn(attempt.board, 1);
    await player.ok("POST", WINS, earlier);
    await player.ok("POST", `/daily/${DAY}/help`, {});
    await player.ok("POST", `/daily/${DAY}/help`, {});
    await player.start();
    expect(await player.win(attempt)).toMatchObject({ ranked: false, rank: 1, players: 1 });
    expect(await player.ok("POST", WINS, earlier)).toMatchObject({ ranked: true });
    expect((await player.get(`/daily/${DAY}`)).you).toMatchObject({
      assisted: true,
      best: { moves: earlier.moves.length },
    });

    const helped = server.client();
    await helped.start();
    await helped.ok("POST", `/daily/${DAY}/help`, {});
    expect(await helped.win(attempt)).toMatchObject({ ranked: false, rank: null, players: 1 });
    expect((await helped.get("/player/history")).days).toMatchObject([
      { won: true, assisted: true, best: null },
    ]);
    server.setTime("2026-03-29T08:00Z");
    expect(await helped.win(await helped.start())).toMatchObject({ ranked: true });
  });

  test("past days can be played but not ranked, even from before the server began", async () => {
    const { server, attempt, win } = await started();
    server.setTime("2026-03-29T00:00Z");
    const latecomer = server.client();
    await latecomer.start();
    expect((await latecomer.get(`/daily/${DAY}/board`)).board).toBe(attempt.board);
    expectRefusal(await latecomer.send("POST", WINS, win), "not_started");
    const [one, other] = await Promise.all(
      [1, 2].map(() => latecomer.get("/daily/2026-01-01/board")),
    );
    expect(one).toEqual(other);
    expectRefusal(await latecomer.send("GET", "/daily/2024-01-01/board"), "no_deal");
    server.setTime("2030-01-01T00:00Z");
    expect((await latecomer.get(`/daily/${DAY}/board`)).board).toBe(attempt.board);
  });

  test("ranks equal a plain count, with ties across pages, improvements and deletions", async () => {
    const { server, attempt } = await started();
    const players = Array.from({ length: 170 }, () => server.client());
    await Promise.all(players.map((player) => player.start()));
    const bests = new Map();
    const isBetter = (a, b) => (a.moves - b.moves || a.timeMs - b.timeMs) < 0;
    const rankOf = (own) => 1 + [...bests.values()].filter((other) => isBetter(other, own)).length;
    const play = async (player, detours) => {
      const receipt = await player.win(attempt, detours);
      if (!bests.has(player) || isBetter(receipt, bests.get(player))) bests.set(player, receipt);
    };
    await Promise.all(players.slice(0, 110).map((player) => play(player, 2)));
    const pauses = fc.constantFrom(0, 1, 127, 128, 16_384, 2_097_152);
    const turns = fc.tuple(fc.nat(players.length - 1), fc.nat(3), pauses);
    for (const [index, detours, pause] of fc.sample(turns, 150)) {
      server.advance(pause);
      await Promise.all([play(players[index], detours + 1), play(players[index], detours)]);
    }
    for (const player of players.slice(0, 5)) {
      await player.ok("DELETE", "/player");
      bests.delete(player);
    }

    const expected = [...bests.values()].map((best) => ({
      rank: rankOf(best),
      moves: best.moves,
      timeMs: best.timeMs,
    }));
    const entries = await server.client().leaderboard(DAY);
    expect(entries).toMatchObject(expected.sort((a, b) => a.rank - b.rank));
    expect(new Set(entries.map((entry) => entry.player)).size).toBe(bests.size);
    for (const [player, best] of bests) {
      expect(await player.get(`/daily/${DAY}`)).toMatchObject({
        players: bests.size,
        you: { best: { rank: rankOf(best) } },
      });
    }
  });

  // Europe's clocks change on 29 March 2026.
  test("a streak runs across a daylight-saving change, and ends with a missed day", async () => {
    const server = await serverAtNoon(await newDatabase());
    const player = server.client();
    for (const time of ["03-29T00:30+01:00", "03-30T00:30+02:00", "03-31T00:30+02:00"]) {
      server.setTime(`2026-${time}`);
      await player.win(await player.start());
    }
    const { days } = await player.get("/player/history");
    expect(days.map((day) => day.date)).toEqual(["2026-03-28", "2026-03-29", "2026-03-30"]);
    server.setTime("2026-03-31T23:59Z");
    await player.start();
    expect(await player.get("/player/history")).toMatchObject({ streak: 3, longestStreak: 3 });
    server.setTime("2026-04-01T00:00Z");
    expect(await player.get("/player/history")).toMatchObject({ streak: 0, longestStreak: 3 });
    await player.win(await player.start());
    expect(await player.get("/player/history")).toMatchObject({ streak: 1, longestStreak: 3 });
  });
});
