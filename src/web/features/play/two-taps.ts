// Windows' players click a card and then its place. Here each click plays a card, so they lose moves.
import { type Game, positionOf } from "../../../game/play/game.ts";
import { type Move, play } from "../../../rules/play.ts";
import type { Pile } from "../../../rules/position.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";

/** The two clicks of one gesture come within this time. */
const GESTURE_MS = 3000;
/** Two gestures' worth. A player who has gone further has made those moves their own. */
const MOST_TAKEN_BACK = 4;

type Parts = Needs<"games" | "moves" | "settings" | "notices" | "platform">;

/** The move that a tap on this pile would have finished, had the last tap only picked cards up. */
function meantMove(before: Game, now: Game, to: Pile): Move | undefined {
  const step = now.steps.at(-1);
  if (!step || now.id !== before.id || now.steps.length !== before.steps.length + 1)
    return undefined;
  const move = { from: step.move.from, to, count: step.cards.length };
  return play(positionOf(before), move).ok ? move : undefined;
}

function offer({ games, moves, settings, notices }: Parts, before: Game, meant: Move): void {
  const accept = (): void => {
    settings.change({ tapToSelect: true });
    const { id, steps } = games.current.peek() as Game;
    const count = before.steps.length;
    const isOnSameLine = id === before.id && steps[count - 1] === before.steps.at(-1);
    if (isOnSameLine && steps.length <= count + MOST_TAKEN_BACK && games.undoTo(count))
      moves.make(meant);
    notices.say(t("twoTaps.on"));
  };
  settings.change({ offeredTwoTaps: true });
  // As a warning it outlasts the next move, which such a player is already making.
  notices.warn(t("twoTaps.offer"), { label: t("twoTaps.yes"), run: accept });
}

/** Gives a function to tell of each tap. On seeing the habit it offers their way, once. */
export function noticeTwoTaps(app: Parts): (pile: Pile) => void {
  let last: { readonly game: Game; readonly at: number } | undefined;
  return (pile) => {
    const { tapToSelect, offeredTwoTaps } = app.settings.current.peek();
    if (tapToSelect || offeredTwoTaps || app.games.mode.peek()?.hasOwnControls) return;
    const [first, now] = [
      last,
      { game: app.games.current.peek() as Game, at: app.platform.now().steady },
    ];
    last = now;
    const meant = first && now.at - first.at < GESTURE_MS && meantMove(first.game, now.game, pile);
    if (meant) offer(app, first.game, meant);
  };
}
