// The board's lists: the moves that mattered, every move in the position, and the lines.
import "./lists.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  backInGame,
  branchesOf,
  isInGame,
  type Line,
  positionAt,
  sharedLength,
  withoutLineInView,
} from "../../../game/analysis/tree.ts";
import { formatMove } from "../../../rules/notation.ts";
import { play, type Step } from "../../../rules/play.ts";
import type { Mistake } from "../../../solver/review-result.ts";
import { useApp } from "../../app/context.ts";
import type { PlaceNote } from "../../table/state.ts";
import { describeCost } from "../../text/advice.ts";
import { t } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import { Button } from "../../ui/button.tsx";
import type { BoardProps } from "./controls.tsx";
import { describeOption, describePlace, noteOn } from "./words.ts";

/** A long line lists only this many moves at a time, around the one in view. */
const LISTED_MOVES = 200;
/** The list of moves stars them all. */
const PRAISED_MOVES = 3;

function Badge({ kind, text, said }: PlaceNote & { readonly said: string }): JSX.Element {
  return (
    <span class="effect" data-effect={kind} title={said}>
      <span aria-hidden="true">{text}</span>
      <span class="unseen">{said}</span>
    </span>
  );
}

function Cost({ mistake }: { readonly mistake: Mistake }): JSX.Element {
  const { wasted } = mistake;
  const text = wasted === null ? t("review.lostBadge") : wasted > 0 ? `+${wasted}` : "!";
  return (
    <Badge kind={wasted === null ? "loses" : "costs"} text={text} said={describeCost(mistake)} />
  );
}

const OnlyMove = (): JSX.Element => <Badge kind="best" text="★" said={t("review.onlyMove")} />;

export function Mistakes({ board }: BoardProps): JSX.Element {
  const { notices } = useApp();
  const { found, remarks, fault } = board.review;
  const [review, tree] = [found.value, board.tree.value];
  const onlyMoves = remarks.value?.onlyMoves.slice(0, PRAISED_MOVES) ?? [];
  if (!review || review.mistakes.length + onlyMoves.length === 0) {
    const isClean = review?.progress === 1 && review.lostAt === null && review.decided;
    const text = review?.progress === 1 ? "" : t("review.looking");
    return <p class="mistakes">{fault.value || (isClean ? t("review.clean") : text)}</p>;
  }
  const chip = (number: number, at: number, badge: JSX.Element): JSX.Element => {
    const show = (): void => {
      board.goToGameMove(at);
      notices.announce(describePlace(board).join(" "));
    };
    return (
      <li key={number}>
        <button type="button" aria-current={isInGame(tree) && tree.at === at} onClick={show}>
          <span aria-hidden={at < number}>{t("review.moveNumber", { at: number })}</span> {badge}
        </button>
      </li>
    );
  };
  return (
    <ul class="mistakes" aria-label={t("review.costliest")}>
      {review.mistakes.map((one) => chip(one.at, one.at - 1, <Cost mistake={one} />))}
      {onlyMoves.map((at) => chip(at, at, <OnlyMove />))}
    </ul>
  );
}

/** Every move in the position, best first. Pressing one makes it. */
export function Options({ board }: BoardProps): JSX.Element {
  const { moves } = useApp();
  const [position, analysis] = [board.position.value, board.analysis.value];
  const options = analysis?.options ?? [];
  const isBusy =
    !analysis?.isFinal && (options.length === 0 || options.some(({ status }) => status === "open"));
  if (board.isAsking.value) return <p class="move-list note">{t("board.hidden")}</p>;
  return (
    <ol class="move-list options" aria-label={t("board.options")} aria-busy={isBusy}>
      {analysis?.options.map((option) => (
        <li key={formatMove(option.move)}>
          <button type="button" onClick={() => moves.make(option.move)}>
            <span>{writtenMove(position, play(position, option.move) as Step)}</span>{" "}
            <Badge {...noteOn(option, analysis)} said={describeOption(option, analysis)} />
          </button>
        </li>
      ))}
    </ol>
  );
}

interface RowProps extends BoardProps {
  readonly line: Line;
  readonly number: number;
  readonly isPlayed: boolean;
}

function MoveRow({ board, line, number, isPlayed }: RowProps): JSX.Element {
  const row = useRef<HTMLButtonElement>(null);
  const isCurrent = useComputed(() => board.tree.value.at === number).value;
  const isTabStop = useComputed(() => Math.max(1, board.tree.value.at) === number).value;
  const step = line[number - 1] as Line[number];
  const finding = isPlayed ? board.review.findingAt(number) : undefined;
  const isOnlyMove = isPlayed && board.review.remarks.value?.onlyMoves.includes(number);
  useLayoutEffect(() => {
    const list = isTabStop && row.current?.closest("ol");
    if (!list) return undefined;
    // It reports at once, and again whenever what is above the list makes it shorter.
    const observer = new ResizeObserver(() => {
      list.scrollTop = (row.current?.offsetTop ?? 0) - list.clientHeight / 2;
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [isTabStop]);
  return (
    <button
      ref={row}
      type="button"
      class={step.isGiven ? "given" : isPlayed ? undefined : "tried"}
      tabIndex={isTabStop ? 0 : -1}
      aria-current={isCurrent}
      onClick={() => board.goTo(number)}
    >
      <span class="move-number">{number}</span>{" "}
      <span>{writtenMove(positionAt({ ...board.tree.peek(), line }, number - 1), step)}</span>{" "}
      {finding && <Cost mistake={finding} />}
      {isOnlyMove && <OnlyMove />}
    </button>
  );
}

/** The line in view. Under each move stand the others that were tried in its place. */
export function Lines({ board }: BoardProps): JSX.Element {
  const line = useComputed(() => board.tree.value.line).value;
  const tried = useComputed(() => board.tree.value.tried).value;
  const first = useComputed(() => {
    const half = LISTED_MOVES / 2;
    return Math.max(0, Math.floor(board.tree.value.at / half - 0.5) * half);
  }).value;
  const { game, start } = board.tree.peek();
  const [branches, played] = [branchesOf({ game, tried, line }), sharedLength(line, game)];
  const count = Math.min(LISTED_MOVES, line.length + Number(branches.has(line.length)) - first);
  const branch = (other: Line, at: number): JSX.Element => (
    <button
      key={formatMove((other[at] as Step).move)}
      type="button"
      class="branch"
      onClick={() => board.edit((tree) => ({ ...tree, line: other, at: at + 1 }))}
    >
      {t(other === game ? "board.orPlayed" : "board.orTried", {
        move: writtenMove(other[at - 1]?.position ?? start, other[at] as Step),
      })}
    </button>
  );
  return (
    <>
      <ol class="move-list" aria-label={t("status.moves")}>
        {Array.from({ length: count }, (_, index) => first + index).map((at) => (
          <li key={at}>
            {line[at] && (
              <MoveRow board={board} line={line} number={at + 1} isPlayed={at < played} />
            )}
            {branches.get(at)?.map((other) => branch(other, at))}
          </li>
        ))}
      </ol>
      {line !== game && (
        <div class="board-row">
          {game.length > 0 && (
            <Button class="small" onClick={() => board.edit(backInGame)}>
              {t("board.backToGame")}
            </Button>
          )}
          <Button class="small" onClick={() => board.edit(withoutLineInView)}>
            {t("board.deleteLine")}
          </Button>
        </div>
      )}
    </>
  );
}
