import { loaded } from "../state/screen.ts";

type Coach = typeof import("./coach.ts");

let coach: Coach | undefined;

/** The coach is no part of the first load. Once it is here, it is called within the same event. */
export async function withCoach<T>(use: (coach: Coach) => T): Promise<Awaited<T> | undefined> {
  coach ??= await loaded(import("./coach.ts"));
  return coach && (await use(coach));
}
