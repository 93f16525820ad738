import "./timeline.css";
import type { JSX } from "preact";
import { isInGame, positionAt, sharedLength, type Tree } from "../../../game/analysis/tree.ts";
import { isWon } from "../../../rules/position.ts";
import { winOf } from "../../../solver/analysis-result.ts";
import type { Review } from "../../../solver/review-result.ts";
import { t } from "../../text/catalogue.ts";
import { Plot, type PlotPoint, pathThrough, placedAt } from "../../ui/plot.tsx";
import type { BoardProps } from "./controls.tsx";
import { describePlace } from "./words.ts";

/** Where a line outruns the game, the chart makes room for it. */
const spanOf = ({ game, line }: Tree): number => Math.max(1, game.length, line.length);

function Chart({ board, review }: BoardProps & { readonly review: Review }): JSX.Element {
  const { lines, lostAt, mistakes } = review;
  const tree = board.tree.value;
  const [{ game, line, at }, span] = [tree, spanOf(tree)];
  const top = Math.ceil(Math.max(1, ...lines.map((one) => one?.length ?? 0)) / 10) * 10;
  const x = (move: number): number => (100 * move) / span;
  const point = (move: number, needed: number): PlotPoint => [
    x(move),
    100 - (100 * Math.min(needed, top)) / top,
  ];
  const curve = lines.flatMap((one, move) => (one ? [point(move, one.length)] : []));
  const from = sharedLength(line, game);
  const isOtherWin = line !== game && isWon(positionAt(tree, line.length));
  const needed = isInGame(tree) ? lines[at]?.length : winOf(board.analysis.value)?.length;
  const lostFrom = Math.max(0, (lostAt ?? 0) - 1);
  const shapes = (
    <>
      {lostAt !== null && (
        <rect class="lost" x={x(lostFrom)} width={x(game.length - lostFrom)} height="100" />
      )}
      {curve.length > 0 && <path class="area" d={`${pathThrough(curve)}V100H0Z`} />}
      <path d={pathThrough(curve)} />
      {isOtherWin && (
        <path
          class="other-win"
          d={pathThrough([point(from, line.length - from), point(line.length, 0)])}
        />
      )}
    </>
  );
  return (
    <Plot grid={[top, top / 2, 0].map((count) => [`${count}`, point(0, count)[1]])} shapes={shapes}>
      <span class="cursor" style={{ left: `${x(at)}%` }} />
      {mistakes.map(({ at: move, wasted }) => (
        <span
          key={move}
          class={wasted === null ? "plot-dot losing" : "plot-dot wasting"}
          style={placedAt(point(move, (lines[move] ?? lines[move - 1])?.length ?? 0))}
        />
      ))}
      {needed !== undefined && <span class="plot-dot here" style={placedAt(point(at, needed))} />}
    </Plot>
  );
}

/** The chart of a review, or a plain track, and the slider that scrubs along it. */
export function Timeline({ board }: BoardProps): JSX.Element {
  const [review, tree] = [board.review.found.value, board.tree.value];
  const [{ game, line, at }, span] = [tree, spanOf(tree)];
  // A range input moves only by its thumb on iOS, so the pointer is handled here.
  const scrub = (event: PointerEvent): void => {
    const area = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") area.setPointerCapture(event.pointerId);
    if (!area.hasPointerCapture(event.pointerId)) return;
    const { left, width } = (area.firstElementChild as Element).getBoundingClientRect();
    board.goTo(Math.round(((event.clientX - left) / width) * span));
  };
  return (
    <div
      class={board.isSolving.value && game.length > 0 ? "timeline charted" : "timeline"}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      {review ? (
        <Chart board={board} review={review} />
      ) : (
        <div class="track">
          <span style={{ width: `${(100 * at) / span}%` }} />
        </div>
      )}
      <input
        type="range"
        aria-label={t("viewer.slider")}
        aria-valuetext={describePlace(board).join(" ")}
        max={line.length}
        value={at}
        onInput={({ currentTarget }) => board.goTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
