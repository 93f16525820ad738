import { signal } from "@preact/signals";
import * as v from "valibot";
import { HABIT_NAMES, type HabitName } from "../../../game/coach/findings.ts";
import { dealtPosition, tableKey } from "../../../game/origin.ts";
import { endingOf, type FinishedGame } from "../../../game/record/finished.ts";
import { latestGames } from "../../../game/record/queries.ts";
import { Format } from "../../../game/storage/format.ts";
import { Count } from "../../../game/storage/schemas.ts";
import { parseMoves } from "../../../rules/notation.ts";
import type { Rules } from "../../../rules/variants.ts";
import type { Needs } from "../../app/services.ts";

const CostSchema = v.object({
  name: v.picklist(HABIT_NAMES),
  wasted: Count,
  lostGame: v.boolean(),
});
type Costs = readonly v.InferOutput<typeof CostSchema>[];
/**
 * What the last games' reviews found, so that each is reviewed once. It follows from the
 * record, and so is neither synced nor exported.
 */
const REVIEWED = new Format<{ readonly games: Readonly<Record<string, Costs>> }>(
  v.object({ games: v.record(v.string(), v.array(CostSchema)) }),
);

const GAMES = 20;
/** A game that is left sooner shows no habit, and a longer one would take the solver too long. */
const MOVES = { least: 5, most: 400 };
/** A trend compares the newer half of the games with the older, and needs so many in all. */
const GAMES_FOR_A_TREND = 6;
/** A lost game weighs as much as so many wasted moves. */
const MOVES_PER_LOSS = 10;
/** A change of fewer moves a game than this, or of less than a quarter, is no trend. */
const LEAST_CHANGE = 0.5;

export interface HabitTotal {
  readonly name: HabitName;
  readonly wasted: number;
  readonly losses: number;
  readonly trend: "better" | "worse" | "steady" | undefined;
}

function totalOf(name: HabitName, games: readonly Costs[]): Pick<HabitTotal, "wasted" | "losses"> {
  const costs = games.flat().filter((cost) => cost.name === name);
  return {
    wasted: costs.reduce((sum, { wasted }) => sum + wasted, 0),
    losses: costs.filter(({ lostGame }) => lostGame).length,
  };
}

const weightOf = ({ wasted, losses }: Pick<HabitTotal, "wasted" | "losses">): number =>
  wasted + losses * MOVES_PER_LOSS;

function trendOf(name: HabitName, games: readonly Costs[]): HabitTotal["trend"] {
  if (games.length < GAMES_FOR_A_TREND) return undefined;
  const half = games.length >> 1;
  const perGame = (some: readonly Costs[]): number => weightOf(totalOf(name, some)) / some.length;
  const [newer, older] = [perGame(games.slice(0, half)), perGame(games.slice(half))];
  if (Math.abs(newer - older) < Math.max(LEAST_CHANGE, Math.max(newer, older) / 4)) return "steady";
  return newer < older ? "better" : "worse";
}

/** Takes games from the newest on, and gives the costliest habit first. */
export function habitTotals(games: readonly Costs[]): HabitTotal[] {
  return HABIT_NAMES.map((name) => ({ name, ...totalOf(name, games), trend: trendOf(name, games) }))
    .filter((total) => weightOf(total) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a));
}

type Parts = Needs<"record" | "store" | "platform">;

/** Reviews the player's last games, roughly, and adds up their habits. */
export class HabitTally {
  /** `left` is how many games are still to be reviewed. */
  readonly state = signal({ games: 0, left: 0, totals: [] as readonly HabitTotal[] });
  readonly #app: Parts;

  constructor(app: Parts) {
    this.#app = app;
  }

  async count(rules: Rules, signal: AbortSignal): Promise<void> {
    const { store, platform } = this.#app;
    const storageKey = `habits.${tableKey(rules)}`;
    const keyOf = (game: FinishedGame): string => `${game.id} ${endingOf(game)}`;
    const games = await this.#lastGames(rules);
    signal.throwIfAborted();
    const known = REVIEWED.load(store, storageKey)?.games ?? {};
    const found = new Map(games.map((game) => [keyOf(game), known[keyOf(game)]]));
    const show = (): void => {
      const done = [...found.values()].filter((costs) => costs !== undefined);
      this.state.value = {
        games: done.length,
        left: games.length - done.length,
        totals: habitTotals(done),
      };
    };
    show();
    const fresh = games.filter((game) => !found.get(keyOf(game)));
    try {
      for (const game of fresh) {
        const input = [dealtPosition(game), parseMoves(game.moves)] as const;
        const habits = await platform.solver.background.run("habits", [...input], signal);
        found.set(
          keyOf(game),
          habits.map(({ name, wasted, lostGame }) => ({ name, wasted, lostGame })),
        );
        show();
      }
    } finally {
      const kept = [...found].flatMap(([key, costs]) => (costs ? [[key, costs] as const] : []));
      if (fresh.length > 0) REVIEWED.save(store, storageKey, { games: Object.fromEntries(kept) });
    }
  }

  /** The moves of a win with hints are not all the player's own. */
  async #lastGames(rules: Rules): Promise<FinishedGame[]> {
    const wanted = { index: "ended", table: tableKey(rules), count: GAMES * 3 } as const;
    // The statistics say so if the record cannot be opened.
    const games = await latestGames(this.#app.record.database, wanted).catch(() => []);
    return games
      .filter(({ moveCount }) => moveCount >= MOVES.least && moveCount <= MOVES.most)
      .filter(({ won, hinted }) => !(won && hinted))
      .slice(0, GAMES);
  }
}
