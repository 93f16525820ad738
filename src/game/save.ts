import { InputError } from "../rules/input.ts";
import { formatMoves, parseMoves } from "../rules/notation.ts";
import { RULES_VERSION } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import { type Game, movesMade, paused, type Score } from "./game.ts";
import { type Deal, dealtPosition, numbered } from "./origin.ts";
import { ensure, ensureVersion, type Fields, isCount, isFields, parseFields } from "./stored.ts";

const SAVE_VERSION = 1;

export interface Save {
  readonly game: Game;
  readonly savedAt: number;
}

export function formatSave({ game, savedAt }: Save): string {
  return JSON.stringify({
    version: SAVE_VERSION,
    rules: RULES_VERSION,
    id: game.id,
    savedAt,
    origin: game.origin,
    cells: game.cells,
    moves: formatMoves(movesMade(game)),
    times: game.times,
    undone: formatMoves(game.undone),
    clock: paused(game, savedAt).clock,
    ranked: game.ranked,
    begun: game.begun,
    hinted: game.hinted,
    challenge: game.challenge,
  });
}

export const isId = (id: unknown): id is string =>
  typeof id === "string" && /^[\w-]{1,64}$/.test(id);

/** Checks the shape only: `dealtPosition` checks the number, the board and the cells. */
export function readDeal({ origin, cells }: Fields): Deal {
  ensure(isCount(cells), "cells");
  ensure(isFields(origin), "origin");
  const { kind, number, board, date } = origin;
  if (kind === "number" && isCount(number)) return numbered(number, cells);
  ensure(typeof board === "string", "origin");
  if (kind === "board") return { origin: { kind, board }, cells };
  ensure(kind === "daily" && typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date), "origin");
  return { origin: { kind, date, board }, cells };
}

export function readTimes(times: unknown, moveCount: number): number[] {
  ensure(Array.isArray(times) && times.length === moveCount, "times");
  ensure(
    times.every((time, index) => isCount(time) && time >= (times[index - 1] ?? 0)),
    "times",
  );
  return times;
}

function readChallenge(challenge: unknown): Score | undefined {
  if (challenge === undefined) return undefined;
  ensure(isFields(challenge), "challenge");
  const { moveCount, timeMs } = challenge;
  ensure(isCount(moveCount) && isCount(timeMs), "challenge");
  return { moveCount, timeMs };
}

/** Checks a save whole, by replaying it. Throws an `InputError` that names the fault. */
export function parseSave(text: string): Save {
  const fields = parseFields(text);
  ensureVersion(fields, "version", SAVE_VERSION);
  ensureVersion(fields, "rules", RULES_VERSION);
  const { id, savedAt, clock } = fields;
  ensure(isId(id), "id");
  ensure(isCount(savedAt), "savedAt");
  ensure(typeof fields.moves === "string" && typeof fields.undone === "string", "moves");

  const deal = readDeal(fields);
  const moves = parseMoves(fields.moves);
  const undone = parseMoves(fields.undone);
  const played = replay(dealtPosition(deal), [...moves, ...undone]);
  if (played.steps.length < moves.length + undone.length) {
    throw new InputError(`move ${played.steps.length + 1} cannot be made`);
  }
  const times = readTimes(fields.times, moves.length);
  ensure(isFields(clock), "clock");
  const { elapsedMs, since } = clock;
  ensure(isCount(elapsedMs) && elapsedMs >= (times.at(-1) ?? 0), "clock");
  ensure(since === null || isCount(since), "clock");

  const game: Game = {
    ...deal,
    id,
    start: played.start,
    steps: played.steps.slice(0, moves.length),
    times,
    undone,
    clock: { elapsedMs, since },
    ranked: fields.ranked === true,
    begun: fields.begun === true,
    hinted: fields.hinted === true,
    challenge: readChallenge(fields.challenge),
  };
  return { game, savedAt };
}
