import type { JSX } from "preact";
import { isInGame, positionAt } from "../../../game/analysis/tree.ts";
import { isWon } from "../../../rules/position.ts";
import { winOf } from "../../../solver/analysis-result.ts";
import type { App } from "../../app/app.ts";
import { useApp } from "../../app/context.ts";
import { type PlainKey, t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { ICONS, Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import type { Board } from "./board.ts";
import { playOn } from "./play-on.ts";
import { describePlace, lastTry } from "./words.ts";

export interface BoardProps {
  readonly board: Board;
}

export function stepBy({ notices }: Pick<App, "notices">, board: Board, moves: number): void {
  board.step(moves);
  notices.announce(describePlace(board).join(" "));
}

export function Transport({ board }: BoardProps): JSX.Element {
  const app = useApp();
  const stepper = (label: PlainKey, icon: string, moves: number): JSX.Element => (
    <button
      type="button"
      class={Number.isFinite(moves) ? "round" : "round far"}
      aria-label={t(label)}
      title={t(label)}
      onClick={() => stepBy(app, board, moves)}
    >
      <Icon path={icon} />
    </button>
  );
  const isPlaying = board.isPlaying.value;
  return (
    <div class="transport">
      {stepper("viewer.first", MORE_ICONS.first, -Infinity)}
      {stepper("viewer.previous", MORE_ICONS.previous, -1)}
      <button
        type="button"
        class="round main"
        aria-label={t(isPlaying ? "viewer.pause" : "viewer.play")}
        onClick={() => board.togglePlaying()}
      >
        <Icon path={isPlaying ? ICONS.pause : MORE_ICONS.play} />
      </button>
      {stepper("viewer.next", MORE_ICONS.next, 1)}
      {stepper("viewer.last", MORE_ICONS.last, Infinity)}
    </div>
  );
}

type Action = readonly [label: PlainKey, run: () => unknown];

/** What the player most likely wants here. Undefined where that is to play on. */
export function likeliestAction(board: Board): Action | undefined {
  const [tree, review] = [board.tree.value, board.review.found.value];
  if (!board.isSolving.value) return ["viewer.review", () => board.askSolver()];
  if (board.isAsking.value) return ["trial.giveUp", () => board.showSolution()];
  const findBetter = (at: number) => (): void => board.goToGameMove(at - 1);
  const attempt = lastTry(board);
  if (attempt) {
    const { mistake, isFound } = attempt;
    if (!isFound) return ["trial.again", findBetter(mistake.at)];
    const mistakes = review?.mistakes ?? [];
    const next = mistakes[mistakes.findIndex(({ at }) => at === mistake.at) + 1];
    return next && mistake.wasted !== null ? ["trial.next", findBetter(next.at)] : undefined;
  }
  if (isInGame(tree) && review) {
    const isLost = review.lostAt && tree.at >= review.lostAt;
    const at = isLost ? review.lostAt : board.review.mistakeAt(tree.at)?.at;
    if (at) return ["trial.start", findBetter(at)];
  }
  const length = winOf(board.analysis.value)?.length;
  const isFollowed = tree.line[tree.at]?.isGiven && isWon(positionAt(tree, tree.line.length));
  if (!length) return undefined;
  if (isFollowed && length >= tree.line.length - tree.at)
    return ["board.next", () => board.step(1)];
  return [isFollowed ? "board.shorter" : "viewer.solution", () => board.showSolution()];
}

export function PlayOn({ board, class: className }: BoardProps & { class?: string }): JSX.Element {
  const app = useApp();
  return (
    <Button
      class={className}
      disabled={isWon(board.position.value)}
      onClick={() => app.run(() => playOn(app, board))}
    >
      {t("board.playOn")}
    </Button>
  );
}

export function MainButton({ board }: BoardProps): JSX.Element {
  const app = useApp();
  const isOver = isWon(board.position.value);
  const action = likeliestAction(board);
  const [label, run] = action ?? ["board.playOn", () => playOn(app, board)];
  const press = async (): Promise<void> => {
    await app.run(run);
    if (action) app.notices.announce(describePlace(board).join(" "));
  };
  return (
    <Button class="primary" disabled={!action && isOver} onClick={press}>
      {t(label)}
    </Button>
  );
}
