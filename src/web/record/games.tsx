import type { JSX } from "preact";
import { formatTime } from "../../game/clock.ts";
import type { FinishedGame } from "../../game/finished.ts";
import { dealKey, dealName } from "../../game/origin.ts";
import { plural } from "../../game/speech.ts";
import { parseMoves } from "../../rules/notation.ts";
import { COACH_ICONS } from "../coach/icons.ts";
import { openReplay, openReview } from "../coach/open-replay.ts";
import { followDailyLink } from "../daily/entry.ts";
import { ICONS, Icon } from "../shell/icon.tsx";
import { chooseDeal, openDeal, restart, showTable } from "../state/games.ts";
import { won as isWon, session } from "../state/session.ts";

/** Made at first use: loading the calendar data is slow, and this file is fetched during play. */
let days: Intl.DateTimeFormat | undefined;

export function formatDay(time: number): string {
  days ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
  return days.format(time);
}

export function HintMark(): JSX.Element {
  return (
    <span class="hint-mark" role="img" aria-label="with hints" title="Won with hints">
      <Icon path={ICONS.hint} />
    </span>
  );
}

/** A Daily is opened as that day's game, so that it keeps its name, its Best and any ranking. */
async function retry(game: FinishedGame): Promise<void> {
  const { origin } = game;
  if (origin.kind !== "daily") return chooseDeal(game);
  showTable();
  // A day that this server does not know can still be played as a plain board.
  await followDailyLink(new URLSearchParams({ daily: origin.date })).catch(() => openDeal(game));
  const shown = session.game.peek();
  if (shown && dealKey(shown) === dealKey(game) && isWon.peek()) restart();
}

interface RowProps {
  readonly game: FinishedGame;
  /** Brings the player back to the list. */
  readonly onClose: () => void;
}

export function GameRow({ game, onClose }: RowProps): JSX.Element {
  const { id, won, hinted, moveCount, timeMs, times, par, endedAt } = game;
  const name = dealName(game);
  const view = (open: typeof openReplay) => (): Promise<boolean> =>
    open({ deal: game, moves: parseMoves(game.moves), times, ownId: id, onClose });
  const action = (label: string, icon: string, run: () => unknown): JSX.Element => (
    <button type="button" aria-label={`${label} ${name}`} onClick={run}>
      <Icon path={icon} />
      {label}
    </button>
  );
  return (
    <li>
      <div>
        <strong>{name}</strong> <span class={won ? "won" : "left"}>{won ? "Won" : "Lost"}</span>
        {won && hinted && <HintMark />}
        <div class="note">
          <span>
            {plural(moveCount, "move")}
            {par && `, par ${par}`} ·
          </span>{" "}
          <span>{formatTime(timeMs)} ·</span> <span>{formatDay(endedAt)}</span>
        </div>
      </div>
      {action("Replay", COACH_ICONS.play, view(openReplay))}
      {action("Review", ICONS.review, view(openReview))}
      {action("Retry", ICONS.restart, () => retry(game))}
    </li>
  );
}
