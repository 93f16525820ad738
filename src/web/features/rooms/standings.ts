// A race's standings, kept up to date from its events and put in order.
import type { Race, RaceStanding, RoomEvents } from "../../../protocol/races.ts";

export function withRows(race: Race, changed: readonly RaceStanding[]): Race {
  const rows = new Map([...race.standings, ...changed].map((row) => [row.player, row]));
  return { ...race, standings: [...rows.values()] };
}

export function withProgress(race: Race, progress: RoomEvents["progress"]): Race {
  const changes = new Map(
    progress.map(([player, home, moves]) => [player, { home, moves, racing: true }]),
  );
  const standings = race.standings.map((row) =>
    changes.has(row.player) ? { ...row, ...changes.get(row.player) } : row,
  );
  return { ...race, standings };
}

export const hasFinished = (row: RaceStanding): boolean => row.timeMs !== null;

const LAST = Number.MAX_SAFE_INTEGER;

const compare = (a: RaceStanding, b: RaceStanding): number =>
  (a.place ?? a.rank ?? LAST) - (b.place ?? b.rank ?? LAST) || b.home - a.home;

/**
 * The racers, best first, for every screen. A member who has not moved is none. Until the end, each
 * `place` is the one that the racer would have if it came now.
 */
export function inOrder({ standings, phase }: Pick<Race, "standings" | "phase">): RaceStanding[] {
  const rows = standings
    .filter(({ racing }) => racing)
    .sort((a, b) => compare(a, b) || a.player - b.player);
  if (phase === "over") return rows;
  let place = 1;
  return rows.map((row, index) => {
    if (compare(rows[index - 1] ?? row, row) !== 0) place = index + 1;
    return { ...row, place };
  });
}

/** A larger tie is counted on its step, and named in the list. */
const MOST_ON_A_STEP = 4;

export interface Step {
  readonly place: number;
  readonly racers: readonly RaceStanding[];
  readonly namesAll: boolean;
}

/** The steps for the first three places, and the racers whom they do not name. */
export function podiumOf(rows: readonly RaceStanding[]): { steps: Step[]; others: RaceStanding[] } {
  const steps = [1, 2, 3].flatMap((place) => {
    const racers = rows.filter((row) => row.place === place);
    return racers.length > 0 ? { place, racers, namesAll: racers.length <= MOST_ON_A_STEP } : [];
  });
  const named = steps.flatMap(({ racers, namesAll }) => (namesAll ? racers : []));
  return { steps, others: rows.filter((row) => !named.includes(row)) };
}
