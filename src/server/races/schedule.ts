import type { Race, RaceSchedule } from "../../protocol/races.ts";
import { formatInstant } from "../clock.ts";
import type { Row } from "../db/tables.ts";

type Timed = Pick<Row<"races">, "id" | "starts_at" | "ends_at">;

export const scheduleOf = ({ id, starts_at, ends_at }: Timed): RaceSchedule => ({
  id,
  startsAt: formatInstant(starts_at),
  endsAt: formatInstant(ends_at),
});

export function phaseOf({ starts_at, ends_at }: Timed, now: number): Race["phase"] {
  if (now >= ends_at) return "over";
  return now < starts_at ? "countdown" : "running";
}
