// What `solve` prints. Its text for people is also a file that `verify` reads.
import { formatBoard } from "../rules/board-format.ts";
import { cardLabel } from "../rules/cards.ts";
import { describeStep } from "../rules/describe.ts";
import { formatMove } from "../rules/notation.ts";
import { type AutomaticMove, type Move, settle } from "../rules/play.ts";
import { type Position, rulesOf } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import { formatRules } from "../rules/text/write.ts";
import { type Rules, unusualRules } from "../rules/variants.ts";
import type { Verdict } from "../solver/verdict.ts";
import type { Game } from "./input.ts";
import { plural, titleOf } from "./output.ts";

const SPACE = 32;
let scratch = Buffer.alloc(1024);

/** What `formatMoves` gives, in under half the time. A long list of deals notices. */
function winAsText(moves: readonly Move[]): string {
  const longest = moves.length * "12v3 ".length;
  if (scratch.length < longest) scratch = Buffer.alloc(longest);
  let end = 0;
  for (const move of moves) {
    if (move.count) {
      for (const letter of formatMove(move)) scratch[end++] = letter.charCodeAt(0);
    } else {
      scratch[end++] = move.from.charCodeAt(0);
      scratch[end++] = move.to.charCodeAt(0);
    }
    scratch[end++] = SPACE;
  }
  return scratch.toString("latin1", 0, Math.max(0, end - 1));
}

/** The game is a number, or else a board. */
type VerdictFormat = (deal: number | Position, verdict: Verdict) => string;

/** A line names its cards and any unusual rules, so `verify` reads it with no flags. */
export function verdictsAsJson(rules: Rules): VerdictFormat {
  // Nothing here needs escaping, and `JSON.stringify` for each line would slow a quick run.
  const unusual = Object.entries(unusualRules(rules));
  const game = unusual.map(([part, value]) => `"${part}":${JSON.stringify(value)},`).join("");
  return (deal, verdict) => {
    const cards =
      typeof deal === "number" ? `"deal":${deal}` : `"board":${JSON.stringify(formatBoard(deal))}`;
    const start = `{${cards},${game}"status":"${verdict.status}"`;
    if (verdict.status !== "solved") return `${start}}\n`;
    const { moves, proved, lowerBound } = verdict;
    const proof = proved === undefined ? "" : `"proved":${proved},"lowerBound":${lowerBound},`;
    return `${start},"moves":${moves.length},${proof}"solution":"${winAsText(moves)}"}\n`;
  };
}

function headline(deal: number | undefined, verdict: Verdict): string {
  const title = titleOf(deal);
  if (verdict.status === "solved") {
    const { moves, proved, lowerBound } = verdict;
    const bound = proved ? ", and no win is shorter" : `, and no win has fewer than ${lowerBound}`;
    return `${title} is won in ${plural(moves.length, "move")}${proved === undefined ? "" : bound}\n`;
  }
  if (verdict.status === "unwinnable")
    return `${title} cannot be won: every line of play was tried\n`;
  return `${title} is unknown: the search ran out of time or memory\n`;
}

export function verdictsInBrief(rules: Rules): (deal: number, verdict: Verdict) => string {
  const game = formatRules(rules);
  return (deal, verdict) => {
    const moves = verdict.status === "solved" ? `${winAsText(verdict.moves)}\n` : "";
    return headline(deal, verdict) + game + moves;
  };
}

function goingHome(automatic: readonly AutomaticMove[]): string {
  if (automatic.length > 6) return `${automatic.length} cards`;
  return automatic.map(({ card }) => cardLabel(card)).join(" ");
}

export function verdictInFull({ deal, position }: Game, verdict: Verdict): string {
  const board = formatBoard(position).replace(/^(?=[^:F\n])/gm, ": ");
  const lines = [headline(deal, verdict) + formatRules(rulesOf(position)), board];
  if (verdict.status === "solved") {
    const { start, steps } = replay(position, verdict.moves);
    const opening = settle(position).automatic;
    if (opening.length > 0) lines.push(`Home at once: ${goingHome(opening)}`);
    steps.forEach((step, index) => {
      const move = `${`${index + 1}`.padStart(3)}. ${formatMove(step.move).padEnd(4)}`;
      const description = describeStep(steps[index - 1]?.position ?? start, step);
      const then = step.automatic.length > 0 ? `, then ${goingHome(step.automatic)} home` : "";
      lines.push(`${move}  ${description}${then}`);
    });
  }
  return `${lines.join("\n").trimEnd()}\n`;
}
