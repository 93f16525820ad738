import { signal } from "@preact/signals";
import { DayNotes } from "../../game/daily-notes.ts";
import type { Today } from "../../protocol/daily.ts";
import { sharedStore } from "../storage/stores.ts";
import { call, Failure } from "./api.ts";

const LEAD_KEY = "server-lead.1";

export const notes = new DayNotes(sharedStore);
/** Goes up when the server may have something new to say, so that open screens ask again. */
export const revision = signal(0);

/** The device's clock may be wrong, so it only measures the time since the server last spoke. */
export const serverNow = (): number => Date.now() + (Number(sharedStore.get(LEAD_KEY)) || 0);

export async function askToday(): Promise<Today | Failure> {
  const today = await call<Today>("GET", "daily");
  if (today instanceof Failure) return today;
  const now = Date.parse(today.now);
  if (Number.isNaN(now))
    return new Failure("The Daily’s server gave an answer that makes no sense.");
  sharedStore.set(LEAD_KEY, String(now - Date.now()));
  notes.forgetFinal(now);
  return today;
}
