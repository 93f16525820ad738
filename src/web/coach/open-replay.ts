import { batch, effect } from "@preact/signals";
import { h } from "preact";
import { type Game, movesMade } from "../../game/game.ts";
import { parseReplayLink } from "../../game/replay-link.ts";
import { dealNewGame, showTable } from "../state/games.ts";
import { hush } from "../state/messages.ts";
import { game } from "../state/session.ts";
import { panel } from "../state/view.ts";
import { mayShowSolution } from "./permission.ts";
import { Playback, type Viewing } from "./playback.ts";
import { Viewer } from "./viewer.tsx";

function open(viewing: Viewing): Playback {
  const playback = new Playback(viewing);
  showTable();
  const viewer = h(Viewer, { key: playback, playback });
  batch(() => {
    hush();
    panel.value = viewer;
  });
  const hide = playback.show();
  const stop = panel.subscribe((shown) => {
    if (shown === viewer) return;
    hide();
    stop();
  });
  return playback;
}

/** Plays a game back on the table. False if the player turned down the Daily's warning. */
export async function openReplay(viewing: Viewing): Promise<boolean> {
  if (!viewing.ownId && !(await mayShowSolution(viewing.deal))) return false;
  open(viewing).togglePlaying();
  return true;
}

/** Reviews a game, and goes to its costliest move unless the player has begun to look around. */
export async function openReview(viewing: Viewing): Promise<boolean> {
  if (!(await mayShowSolution(viewing.deal))) return false;
  const playback = open(viewing);
  // A won game ends on an empty table, so its review starts from the deal.
  const start = playback.isWin ? 0 : playback.played.length;
  playback.goTo(start);
  let isUntouched = true;
  const stop = effect(() => {
    const { at, isPlaying, branch } = playback;
    if (at.value !== start || isPlaying.value || branch.value) isUntouched = false;
  });
  void playback.startReview().then((isDone) => {
    stop();
    const costliest = playback.review.value?.mistakes[0];
    if (isDone && isUntouched && costliest) playback.goTo(costliest.at);
  });
  return true;
}

export function reviewGame(played: Game, onClose?: () => void): Promise<boolean> {
  const { id: ownId, times } = played;
  return openReview({ deal: played, moves: movesMade(played), times, ownId, onClose });
}

export async function openReplayLink(
  query: URLSearchParams,
  onClose: () => void,
): Promise<boolean> {
  const linked = parseReplayLink(query);
  // A first visit needs a game behind the replay, and dealing it later would close the viewer.
  if (!game.peek()) await dealNewGame();
  return openReplay({ ...linked, onClose });
}
