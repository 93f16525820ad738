// What the board says.
import { isInGame, positionAt, type Tree } from "../../../game/analysis/tree.ts";
import type { Finding } from "../../../game/coach/findings.ts";
import { HORIZON } from "../../../game/coach/purpose.ts";
import type { Step } from "../../../rules/play.ts";
import { isWon } from "../../../rules/position.ts";
import { type Analysis, type Outlook, winOf } from "../../../solver/analysis-result.ts";
import type { PlaceNote } from "../../table/state.ts";
import { describeCost, describeLoss, describePurpose, describeReason } from "../../text/advice.ts";
import { t } from "../../text/catalogue.ts";
import { writtenMove } from "../../text/moves.ts";
import type { Board } from "./board.ts";

/** A line in bold, and one that explains it. */
export type Words = readonly [lead: string, detail: string];

const moveAt = (tree: Tree, at: number): string =>
  writtenMove(positionAt(tree, at - 1), tree.line[at - 1] as Step);

/** Whether a move keeps the win, and how many moves it costs beside the best. */
export function noteOn(option: Outlook, best: Outlook): PlaceNote {
  if (option.status === "unwinnable") return { kind: "loses", text: "✕" };
  if (option.status !== "solved")
    return { kind: "unknown", text: option.status === "open" ? "…" : "?" };
  const cost = option.win.length - (winOf(best)?.length ?? option.win.length);
  return cost > 0 ? { kind: "costs", text: `+${cost}` } : { kind: "best", text: "✓" };
}

/** The same, as a sentence. */
export function describeOption(option: Outlook, best: Outlook): string {
  if (option.status === "open") return t("trial.judging");
  if (option.status !== "solved")
    return t(option.status === "unknown" ? "trial.unknown" : "trial.loses");
  const wasted = option.win.length - (winOf(best)?.length ?? option.win.length);
  const exact = option.proved && best.status === "solved" && best.proved;
  return wasted > 0 ? t("board.costs", { wasted, exact }) : t("trial.as-good");
}

/** One line on the whole game. */
export function describeGame({ tree, review: { found } }: Board): string {
  const [{ game }, review] = [tree.value, found.value];
  const [moves, last] = [game.length, game.at(-1)];
  if (!last) return "";
  let outcome = t(isWon(last.position) ? "review.won" : "review.unfinished", { moves });
  if (review && !isWon(last.position)) {
    const { lostAt, decided } = review;
    if (lostAt === 0) return t("deadEnd.noWin");
    outcome =
      lostAt === null
        ? t("review.stillOpen", { moves, decided })
        : t("review.lostAt", { at: lostAt, decided });
  }
  return review?.par ? t("review.withPar", { outcome, par: review.par.length }) : outcome;
}

/** Can this be won, in how many moves, and is that proved. */
export function describeVerdict(analysis: Analysis | undefined, made: number): Words {
  switch (analysis?.status) {
    case "solved": {
      const moves = analysis.win.length;
      if (moves === 0) return [t("review.won", { moves: made }), t("board.onlyLooking")];
      const unproved = analysis.isFinal ? "board.unproved" : "board.shortening";
      return [t("board.winnable", { moves }), t(analysis.proved ? "board.proved" : unproved)];
    }
    case "unwinnable":
      return [t("board.unwinnable"), t("board.allTried")];
    case "unknown":
      return [t("board.unknown"), t("board.ranOut")];
    default:
      return [t("board.thinking"), ""];
  }
}

/** The last move beside the best that there was, as the positions on both sides of it now show. */
export function lastMoveOutlooks({
  tree: { value: tree },
  analyst,
  analysis,
}: Board): [Outlook, Outlook] {
  const [last, now] = [
    tree.line[tree.at - 1] as Step,
    analysis.value ?? { status: "open" as const },
  ];
  const best = analyst.of(positionAt(tree, tree.at - 1)) ?? { status: "open" };
  return [now.status === "solved" ? { ...now, win: [last.move, ...now.win] } : now, best];
}

/** The mistake that the last move was tried in place of, and whether the try mends it. */
export function lastTry(board: Board): { mistake: Finding; isFound: boolean } | undefined {
  const tree = board.tree.value;
  const isFirstTry = !isInGame(tree) && isInGame({ ...tree, at: tree.at - 1 });
  const mistake = isFirstTry ? board.review.mistakeAt(tree.at) : undefined;
  if (!mistake || tree.line[tree.at - 1]?.isGiven) return undefined;
  const length = winOf(lastMoveOutlooks(board)[0])?.length ?? Infinity;
  const isFound = mistake.wasted === null ? length < Infinity : length <= mistake.better.length;
  return { mistake, isFound };
}

function describeTry(board: Board): string {
  const [tried, best] = lastMoveOutlooks(board);
  const attempt = lastTry(board);
  if (attempt?.isFound) return t(attempt.mistake.wasted === null ? "trial.saves" : "trial.as-good");
  if (best.status === "unwinnable") return t("review.noWinLeft");
  return best.status === "solved" ? describeOption(tried, best) : "";
}

function describeGameMove(board: Board, at: number): string {
  const { review } = board;
  const finding = review.findingAt(at);
  // A mistake's reason can name the better move, which the player may want to find first.
  const isSecret = finding && review.mistakeAt(at) && !board.isAnswered(finding);
  if (finding) return `${describeCost(finding)} ${isSecret ? "" : describeReason(finding.reason)}`;
  if (review.remarks.value?.onlyMoves.includes(at)) return t("review.onlyMove");
  if (at >= (review.found.value?.lostAt ?? Infinity)) return describeLoss(review.findings.value);
  return t("board.tryAny");
}

/** The one thing to say of the position in view: what to do next, or what the last move did. */
export function describePlace(board: Board): Words {
  const [tree, mistake] = [board.tree.value, board.mistake.value];
  const { line, at } = tree;
  if (mistake) {
    const facts = {
      move: writtenMove(mistake.before, mistake.played),
      cost: describeCost(mistake),
    };
    if (board.isAsking.value) return [t("trial.ask"), t("review.played", facts)];
    const reason = describeReason(mistake.reason);
    if (!line[at]?.isGiven) return [t("review.played", facts), reason];
    return [
      t("review.better", { move: moveAt(tree, at + 1) }),
      t("review.played", { ...facts, cost: reason }),
    ];
  }
  const isTried = !isInGame(tree) && !line[at - 1]?.isGiven;
  if (line[at]?.isGiven && !(isTried && lastTry(board))) {
    return [
      moveAt(tree, at + 1),
      describePurpose(board.position.value, line.slice(at, at + HORIZON)),
    ];
  }
  if (at === 0) return [t("board.tryAny"), ""];
  const move = moveAt(tree, at);
  if (isTried) return [t("trial.tried", { move }), board.isSolving.value ? describeTry(board) : ""];
  const isExplained = board.isSolving.value && isInGame(tree) && !isWon(board.position.value);
  return [t("viewer.move", { at, move }), isExplained ? describeGameMove(board, at) : ""];
}
