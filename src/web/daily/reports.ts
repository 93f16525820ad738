import { signal } from "@preact/signals";
import { type Report, reportsInOrder } from "../../game/daily-notes.ts";
import type { WinReceipt, WinSubmission } from "../../protocol/daily.ts";
import type { ErrorCode } from "../../protocol/errors.ts";
import { say, warn } from "../state/messages.ts";
import { screen } from "../state/screen.ts";
import { session } from "../state/session.ts";
import { call, Failure } from "./api.ts";
import { unrankTable } from "./play.ts";
import { notes, revision } from "./today.ts";
import { formatCount, shortDay } from "./words.ts";

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

const ATTEMPT_IS_OVER: readonly ErrorCode[] = ["day_closed", "no_player", "not_started"];

const readWaiting = (): Report[] => reportsInOrder(session.unsent.list(), notes.list());

/** Wins and notices of help that the server has yet to answer. */
export const waiting = signal<readonly Report[]>(readWaiting());
/** Why they are waiting, once a try has failed. */
export const holdUp = signal<string | undefined>(undefined);
/** Why the server turned a win down, by the win's id. */
export const refusals = signal<Readonly<Record<string, string>>>({});

let sending: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;

/** Follows the storage, which another tab may have changed. */
export function lookAtWaiting(): void {
  const found = readWaiting();
  const wasAnswered = found.length < waiting.peek().length;
  if (found.length + waiting.peek().length > 0) waiting.value = found;
  if (wasAnswered) revision.value++;
}

function tellLate(date: string, { ranked, rank, players }: WinReceipt): void {
  const place =
    ranked && rank ? `: you are number ${formatCount(rank)} of ${formatCount(players)}` : "";
  say(`Your Daily win of ${shortDay(date)} has been sent${place}.`);
}

/** Gives the failure if the report must be sent again. */
async function deliver({ date, win }: Report): Promise<Failure | undefined> {
  if (!win) {
    const answer = await call("POST", `daily/${date}/help`);
    if (answer instanceof Failure && !answer.refusal) return answer;
    notes.update(date, { noticeAfter: null });
    return undefined;
  }
  const { id, rules, moves, times } = win;
  const body: WinSubmission = { id, rules, moves: moves.split(" "), times: [...times] };
  const answer = await call<WinReceipt>("POST", `daily/${date}/wins`, body);
  if (answer instanceof Failure) {
    if (!answer.refusal) return answer;
    const reason = `Your Daily win of ${shortDay(date)} is in your record, but could not be ranked. ${answer.message}`;
    refusals.value = { ...refusals.peek(), [id]: reason };
    warn(reason);
    if (ATTEMPT_IS_OVER.includes(answer.refusal)) unrankTable(date);
  } else if (answer.moves !== win.moveCount) {
    return new Failure("Something other than the Daily’s server answered.");
  } else if (!screen.peek() && (holdUp.peek() || session.game.peek()?.id !== id)) {
    tellLate(date, answer);
  }
  session.unsent.remove(win);
  return undefined;
}

/**
 * The server ranks by arrival, so only the first report is ever sent, and it stays first until it
 * is answered. Tabs need no lock, which plain HTTP would not offer: at worst both send the same
 * report, and a repeat changes nothing.
 */
async function sendInOrder(): Promise<void> {
  for (let [next] = waiting.peek(); next; [next] = waiting.peek()) {
    const failure = await deliver(next);
    lookAtWaiting();
    if (failure) {
      holdUp.value = failure.message;
      // The spread keeps a whole classroom from coming back in the same second.
      const wait = Math.max(failure.retryAfterMs, retryMs) * (1 + Math.random() / 4);
      retry = setTimeout(sendWaiting, wait);
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
      return;
    }
  }
  holdUp.value = undefined;
  retryMs = FIRST_RETRY_MS;
}

/** Resolves when everything is answered, or a try has failed and the next is set. */
export function sendWaiting(): Promise<void> {
  clearTimeout(retry);
  lookAtWaiting();
  sending ??= sendInOrder().finally(() => {
    sending = undefined;
  });
  return sending;
}
