import { finalAt } from "../../game/daily-dates.ts";
import { comesFrom } from "../../game/daily-match.ts";
import type { DayNote } from "../../game/daily-notes.ts";
import { type Deal, dealtPosition } from "../../game/origin.ts";
import type { HelpKind } from "../../game/session.ts";
import { parseBoard } from "../../rules/board.ts";
import { confirm } from "../shell/confirm.tsx";
import { session } from "../state/session.ts";
import { sendWaiting } from "./reports.ts";
import { askToday, notes, serverNow } from "./today.ts";
import { shortDay } from "./words.ts";

const WORDING: Readonly<Record<HelpKind, { help: string; title: string; yes: string }>> = {
  hint: { help: "a hint", title: "Take a hint?", yes: "Take the hint" },
  sign: { help: "the dead-end sign", title: "Show the dead-end sign?", yes: "Show the sign" },
  review: { help: "a review", title: "Review this Daily?", yes: "Review" },
  copy: { help: "copying it out", title: "Copy this Daily?", yes: "Copy it" },
};

/** The Daily that these cards belong to, unless its board is known to be final. */
function noteOn(deal: Deal): DayNote | undefined {
  const { origin } = deal;
  if (origin.kind !== "daily") {
    const position = dealtPosition(deal);
    return notes.list().find(({ board }) => comesFrom(position, parseBoard(board)));
  }
  const { date, board } = origin;
  const unseen = { date, board, startedAt: null, helped: false, noticeAfter: null };
  return notes.get(date) ?? (serverNow() < finalAt(date) ? unseen : undefined);
}

async function isFinal(date: string): Promise<boolean> {
  // A clock that has jumped ahead must not take the warning away, so the server is asked first.
  if (serverNow() >= finalAt(date)) await askToday();
  return serverNow() >= finalAt(date);
}

function warning(kind: HelpKind, deal: Deal, { date, startedAt }: DayNote): string {
  const subject = deal.origin.kind === "daily" ? "The" : "These cards are from the";
  const open = deal.origin.kind === "daily" ? " is" : ", which is";
  const cost = startedAt
    ? `After ${WORDING[kind].help}, the wins you already have stand, and later ones are unranked. They still count for your streak.`
    : "You are playing it unranked, so help costs you nothing. Please keep its moves to yourself until the board is final.";
  return `${subject} Daily of ${shortDay(date)}${open} still being ranked. ${cost}`;
}

/** Warns once for each Daily that is not final, and tells the server. */
export async function allowHelp(kind: HelpKind, deal: Deal): Promise<boolean> {
  const note = noteOn(deal);
  if (!note || note.helped || (await isFinal(note.date))) return true;
  const { title, yes } = WORDING[kind];
  const no = note.startedAt ? "Stay ranked" : "Not now";
  if (!(await confirm({ title, text: warning(kind, deal, note), yes, no }))) return false;

  // Another tab may have asked in the meantime, and its notice keeps its place.
  const latest = notes.get(note.date) ?? note;
  if (latest.helped) return true;
  const noticeAfter = latest.startedAt ? session.unsent.list().map(({ id }) => id) : null;
  notes.set({ ...latest, helped: true, noticeAfter });
  void sendWaiting();
  return true;
}
