import type { FinishedGame } from "./finished.ts";

/** The games of the first Windows, which many players set out to win one by one. */
export const MAPPED_GAMES = 32_000;

/** A bit for each mapped game. */
export type WonNumbers = Uint8Array;

export const noNumbers = (): WonNumbers => new Uint8Array(MAPPED_GAMES / 8);

export const hasNumber = (won: WonNumbers, number: number): boolean =>
  number <= MAPPED_GAMES && ((won[(number - 1) >> 3] ?? 0) & (1 << ((number - 1) & 7))) !== 0;

export function addNumber(won: WonNumbers, number: number): void {
  if (number <= MAPPED_GAMES) (won[(number - 1) >> 3] as number) |= 1 << ((number - 1) & 7);
}

export interface Sums {
  readonly played: number;
  readonly won: number;
  /** Of all the wins together. */
  readonly winTimeMs: number;
}

/** An imported board may be one move from its end, so it has no level and its time says nothing. */
export type Group = NonNullable<FinishedGame["level"]> | "unrated" | "board";

/** What Statistics and the map need beyond the order of wins and losses. */
export interface Breakdown {
  readonly wonNumbers: WonNumbers;
  readonly groups: Readonly<Partial<Record<Group, Sums>>>;
  /** The wins of whole deals without hints. Missing in what earlier releases stored. */
  readonly unaided?: Omit<Sums, "played"> | undefined;
}

export const NO_SUMS: Sums = { played: 0, won: 0, winTimeMs: 0 };
export const emptyBreakdown = (): Breakdown => ({
  wonNumbers: noNumbers(),
  groups: {},
  unaided: { won: 0, winTimeMs: 0 },
});

export const groupOf = ({ origin, level }: FinishedGame): Group =>
  origin.kind === "board" ? "board" : (level ?? "unrated");

/** A win is only ever `replaced` by itself with its level, so a won number stays won. */
export function recounted(
  breakdown: Breakdown,
  added: readonly FinishedGame[],
  replaced: readonly FinishedGame[] = [],
): Breakdown {
  const [wonNumbers, groups] = [breakdown.wonNumbers.slice(), { ...breakdown.groups }];
  let { unaided } = breakdown;
  const count = (game: FinishedGame, sign: number): void => {
    const { played, won, winTimeMs } = groups[groupOf(game)] ?? NO_SUMS;
    const wins = game.won ? sign : 0;
    groups[groupOf(game)] = {
      played: played + sign,
      won: won + wins,
      winTimeMs: winTimeMs + wins * game.timeMs,
    };
    if (unaided && !game.hinted && groupOf(game) !== "board") {
      unaided = { won: unaided.won + wins, winTimeMs: unaided.winTimeMs + wins * game.timeMs };
    }
    if (game.won && game.origin.kind === "number") addNumber(wonNumbers, game.origin.number);
  };
  for (const game of added) count(game, 1);
  for (const game of replaced) count(game, -1);
  return { wonNumbers, groups, unaided };
}
