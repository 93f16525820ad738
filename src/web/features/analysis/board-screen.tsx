import "./board.css";
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { formatMoves } from "../../../rules/notation.ts";
import { useApp } from "../../app/context.ts";
import { EDITOR, SHARE, type Viewing } from "../../app/routes.ts";
import { describeHabit, describeLoss } from "../../text/advice.ts";
import { t } from "../../text/catalogue.ts";
import { fullDealName } from "../../text/deals.ts";
import { Button } from "../../ui/button.tsx";
import { ICONS, Icon } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import type { Board } from "./board.ts";
import { boardOnTable } from "./board-on-table.ts";
import {
  type BoardProps,
  likeliestAction,
  MainButton,
  PlayOn,
  stepBy,
  Transport,
} from "./controls.tsx";
import { Lines, Mistakes, Options } from "./lists.tsx";
import { Timeline } from "./timeline.tsx";
import { describeGame, describePlace, describeVerdict } from "./words.ts";

const MOVES_BY_KEY: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
const VERDICT_ICONS = {
  solved: MORE_ICONS.winnable,
  unwinnable: MORE_ICONS.lost,
  unknown: MORE_ICONS.help,
  open: MORE_ICONS.unknown,
};

function useKeys(board: Board): void {
  const app = useApp();
  const { isOnTop, close } = useLayer();
  useLayoutEffect(() => {
    if (!isOnTop) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const moves = MOVES_BY_KEY[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      // Up and down bring the ring to the table. It then has the keys, until Escape gives them back.
      if (target.matches("#table.keyed")) {
        if (event.key === "Escape") document.querySelector<HTMLElement>(".board")?.focus();
        return;
      }
      if (event.key === "Escape") close();
      else if (event.key === " " && !target.matches("button")) board.togglePlaying();
      // The slider takes these keys itself, and speaks its own value.
      else if (moves && !target.matches("input")) stepBy(app, board, moves);
      else return;
      event.preventDefault();
    };
    // In the capture phase, so that the table does not take them first.
    document.addEventListener("keydown", onKey, true);
    return () => document.removeEventListener("keydown", onKey, true);
  }, [isOnTop]);
}

function Verdict({ board }: BoardProps): JSX.Element {
  const { deal, title = fullDealName(deal) } = board.viewing;
  const analysis = board.analysis.value;
  const status = analysis?.status ?? "open";
  const isSolving = board.isSolving.value;
  const [lead, detail] = isSolving
    ? describeVerdict(analysis, board.tree.value.at)
    : [title, describeGame(board)];
  return (
    <div class="verdict" data-verdict={status === "open" ? undefined : status}>
      {isSolving && <Icon path={VERDICT_ICONS[status]} />}
      <h1>{lead}</h1>
      <p>{detail}</p>
    </div>
  );
}

function Sentence({ board }: BoardProps): JSX.Element {
  const [lead, detail] = describePlace(board);
  const { line, at } = board.tree.value;
  const isNextMove = line[at]?.isGiven && !board.mistake.value;
  return (
    <p class={isNextMove ? "sentence next-move" : "sentence"}>
      <strong>{lead}</strong> <span>{detail}</span>
    </p>
  );
}

function GameSummary({ board }: BoardProps): JSX.Element {
  const { deal, title = fullDealName(deal) } = board.viewing;
  const { found, remarks, fault } = board.review;
  const [progress, habit] = [found.value?.progress ?? 0, remarks.value?.habit];
  const isReviewed = board.tree.peek().game.length > 0;
  return (
    <div class="game-summary">
      <p>
        <strong>{title}</strong> <span>{describeGame(board)}</span>
      </p>
      {isReviewed && progress < 1 && !fault.value && (
        <progress aria-label={t("viewer.reviewing")} value={progress} />
      )}
      {habit && (
        <details class="habit">
          <summary>{describeHabit(habit)[0]}</summary>
          {describeLoss(board.review.findings.value)} {describeHabit(habit)[1]}
        </details>
      )}
    </div>
  );
}

function MoreActions({ board }: BoardProps): JSX.Element {
  const { router } = useApp();
  const { close } = useLayer();
  const hasOtherMain = useComputed(() => likeliestAction(board) !== undefined).value;
  const share = (): void => {
    const [{ deal, moves, title }, { line, at }] = [board.viewing, board.tree.peek()];
    const shown = formatMoves(line.slice(0, at).map(({ move }) => move));
    board.goTo(at);
    router.open(SHARE.at({ deal, moves, shown, title }));
  };
  const enter = (): void => {
    close();
    router.open(EDITOR.at({}));
  };
  return (
    <div class="board-row">
      {hasOtherMain && <PlayOn board={board} class="small" />}
      <Button class="small" onClick={enter}>
        {t("command.enter")}
      </Button>
      <button
        type="button"
        class="round"
        aria-label={t("command.share")}
        title={t("command.share")}
        onClick={share}
      >
        <Icon path={MORE_ICONS.share} />
      </button>
    </div>
  );
}

/** What a small screen keeps a tap away. */
function Details({ board }: BoardProps): JSX.Element {
  const hasGame = board.tree.peek().game.length > 0;
  const isSolving = board.isSolving.value;
  const isReview = board.viewing.view !== "analysis";
  const chosen = useSignal(isReview ? "lines" : "options");
  const list = isSolving ? chosen.value : "lines";
  return (
    <div id="board-details" class="board-details">
      {isSolving && <GameSummary board={board} />}
      <Timeline board={board} />
      {isSolving && hasGame && <Mistakes board={board} />}
      {isSolving && (
        <div class="list-choice">
          {(["options", "lines"] as const).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={list === name}
              onClick={() => {
                chosen.value = name;
              }}
            >
              {t(`board.${name}`)}
            </button>
          ))}
        </div>
      )}
      {list === "options" ? <Options board={board} /> : <Lines board={board} />}
      <MoreActions board={board} />
    </div>
  );
}

function Panel({ board }: BoardProps): JSX.Element {
  const { notices } = useApp();
  const { close } = useLayer();
  const isUnfolded = useSignal(false);
  useKeys(board);
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>(".board")?.focus();
    return () => document.getElementById("table")?.focus();
  }, []);
  // A verdict is spoken once for each position, and not again as its win gets shorter.
  const status = useComputed(() => board.analysis.value?.status ?? "open");
  useSignalEffect(() => {
    if (status.value === "open") return;
    notices.announce(describeVerdict(board.analysis.peek(), board.tree.peek().at)[0]);
  });
  const isSolving = board.isSolving.value;
  return (
    <section
      class={isUnfolded.value ? "board unfolded" : "board"}
      aria-label={t(isSolving ? "board.title" : "viewer.replay")}
      tabIndex={-1}
    >
      <div class="board-head">
        <Verdict board={board} />
        <button
          type="button"
          class="round unfold"
          aria-label={t("board.more")}
          aria-expanded={isUnfolded.value}
          aria-controls="board-details"
          onClick={() => {
            isUnfolded.value = !isUnfolded.value;
          }}
        >
          <Icon path={MORE_ICONS.record} />
        </button>
        <button type="button" class="round" aria-label={t("button.close")} onClick={close}>
          <Icon path={ICONS.close} />
        </button>
      </div>
      <Sentence board={board} />
      <Details board={board} />
      <div class="board-foot">
        <Transport board={board} />
        <MainButton board={board} />
      </div>
    </section>
  );
}

/** The board's controls, docked beside the table or under it. */
export function BoardScreen(viewing: Viewing): JSX.Element | null {
  const app = useApp();
  const { close } = useLayer();
  const board = useMemo(() => boardOnTable(app, viewing), [JSON.stringify(viewing)]);
  useLayoutEffect(() => {
    let isWanted = true;
    void app.run(() => board.open()).then(() => isWanted && (board.isOpen.peek() || close()));
    return () => {
      isWanted = false;
      board.close();
    };
  }, [board]);
  return board.isOpen.value ? <Panel key={board} board={board} /> : null;
}
