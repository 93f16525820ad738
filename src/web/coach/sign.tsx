import "./sign.css";
import { effect, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { type Game, positionOf } from "../../game/game.ts";
import type { Position } from "../../rules/position.ts";
import { Icon } from "../shell/icon.tsx";
import { solveInWorker } from "../solver/client.ts";
import { say } from "../state/messages.ts";
import { game, gameId, position, session } from "../state/session.ts";
import { settings } from "../state/settings.ts";
import { playable, sign } from "../state/view.ts";
import { goBack, sayLost } from "./dead-end.ts";
import { COACH_ICONS } from "./icons.ts";
import { isOpenDaily } from "./permission.ts";

const WORDS = {
  winnable: "This game can still be won.",
  lost: "This game cannot be won from here. Go back",
  unknown: "It is not yet known whether this game can be won.",
  locked: "Show whether this game can be won",
} as const;
type Outlook = keyof typeof WORDS;

/** Most verdicts come within a frame, and the sign should not flicker for those. */
const STEADY_MS = 150;
const TIME_LIMIT_MS = 30_000;

const outlook = signal<Outlook>("unknown");
/** The game whose player has pressed the locked sign, and accepted any warning. */
const unlockedId = signal<string | undefined>(undefined);
const lostPositions = new WeakSet<Position>();

async function press(): Promise<void> {
  const now = game.peek() as Game;
  if (outlook.value === "lost") await goBack();
  else if (outlook.value !== "locked") say(WORDS[outlook.value]);
  else if (await session.allowHelp("sign", now)) unlockedId.value = now.id;
}

function Sign(): JSX.Element {
  const shown = outlook.value;
  return (
    <button
      type="button"
      class="sign"
      data-outlook={shown}
      aria-label={WORDS[shown]}
      title={WORDS[shown]}
      onClick={press}
    >
      <Icon path={COACH_ICONS[shown]} />
    </button>
  );
}

async function judge(now: Game, isUnlocked: boolean, signal: AbortSignal): Promise<Outlook> {
  const here = positionOf(now);
  // The setting alone must never cost a ranking, nor raise the warning unasked.
  if (!isUnlocked && isOpenDaily(now)) return "locked";
  if (!(await session.allowHelp("sign", now))) return "locked";
  const path = [now.start, ...now.steps.map((step) => step.position)];
  if (path.some((earlier) => lostPositions.has(earlier))) return "lost";
  const { status } = await solveInWorker(here, { timeLimitMs: TIME_LIMIT_MS, signal });
  if (status !== "unwinnable") return status === "solved" ? "winnable" : "unknown";
  lostPositions.add(here);
  return "lost";
}

/** Shows, while the setting is on, whether the game in play can still be won. */
export function keepSign(): void {
  const element = <Sign />;
  effect(() => {
    const here = settings.value.deadEndSign && playable.value ? position.value : undefined;
    sign.value = here && element;
    if (!here || !gameId.value) return undefined;
    const isUnlocked = unlockedId.value === gameId.value;
    const search = new AbortController();
    const doubt = setTimeout(() => {
      outlook.value = "unknown";
    }, STEADY_MS);
    const show = (found: Outlook): void => {
      if (search.signal.aborted) return;
      clearTimeout(doubt);
      const isNews = found === "lost" && outlook.peek() !== "lost";
      outlook.value = found;
      // A deal that cannot be won at all has a notice of its own.
      if (isNews && game.peek()?.steps.length) sayLost();
    };
    untracked(() => judge(game.peek() as Game, isUnlocked, search.signal)).then(show, () => {});
    return () => {
      clearTimeout(doubt);
      search.abort();
    };
  });
}
