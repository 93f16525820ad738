import { Command } from "commander";
import {
  costliestHabit,
  type Finding,
  findingOf,
  findingsOf,
  type Habit,
  type HabitName,
} from "../game/coach/findings.ts";
import type { Reason } from "../game/coach/reason.ts";
import { cardLabel, formatCard } from "../rules/cards.ts";
import { describeStep } from "../rules/describe.ts";
import { type Reading, readSolution } from "../rules/dialects.ts";
import { InputError } from "../rules/input.ts";
import { formatMove, formatMoves } from "../rules/notation.ts";
import type { Move, Step } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import { replay } from "../rules/replay.ts";
import type { RulesRequest } from "../rules/variants.ts";
import { type Review, review } from "../solver/review.ts";
import { type Game, jsonOption, readSolutions } from "./input.ts";
import { withRulesOptions } from "./options.ts";
import { ExitStatus, gameFields, jsonLine, plural, print, titleOf } from "./output.ts";

/** A review, with the coach's reasons for its mistakes. */
interface Coached extends Review {
  readonly mistakes: readonly Finding[];
  readonly habit: Habit | undefined;
}

async function coach(dealt: Position, moves: readonly Move[]): Promise<Coached> {
  const found = await review(dealt, moves);
  const { start, steps } = replay(dealt, moves);
  return {
    ...found,
    mistakes: found.mistakes.map((mistake) => findingOf(start, steps, mistake)),
    habit: costliestHabit(findingsOf(start, steps, found)),
  };
}

function asJson(game: Game, { status, moves }: Reading, found: Coached): string {
  return jsonLine({
    ...gameFields(game),
    lostAt: found.lostAt,
    par: found.par?.length ?? null,
    parProved: found.parProved,
    decided: found.decided,
    status,
    moves: moves.length,
    needed: found.lines.map((line) => line?.length ?? null),
    exact: found.lines.map((line) => line?.exact ?? null),
    mistakes: found.mistakes.map(({ at, wasted, exact, better, tightened = false, reason }) => ({
      at,
      move: formatMoves(moves.slice(at - 1, at)),
      wasted,
      exact,
      better: formatMoves(better),
      tightened,
      reason: {
        ...reason,
        ...("card" in reason && { card: formatCard(reason.card) }),
        ...("base" in reason && { base: formatCard(reason.base) }),
        ...("cards" in reason && { cards: reason.cards.map(formatCard) }),
      },
    })),
    habit: found.habit ?? null,
  });
}

function outlook({ status }: Reading, { lostAt, decided }: Review): string {
  if (status === "won") return "won";
  if (lostAt === 0) return "the deal cannot be won";
  if (lostAt !== null) return `lost at move ${lostAt}${decided ? "" : " or before"}`;
  return decided ? "can still be won" : "the search could not tell whether it can still be won";
}

function reasonInWords(reason: Reason): string {
  const card = "card" in reason && cardLabel(reason.card);
  const base = "base" in reason && cardLabel(reason.base);
  const cards = "cards" in reason && reason.cards.map(cardLabel).join(" ");
  const space = "space" in reason && `${reason.isLast ? "the last" : "an"} empty ${reason.space}`;
  return {
    "changes-nothing": "It changed nothing.",
    repeats: "It brought an earlier position back.",
    blocks: `It filled ${space}, so ${cards} could not move.`,
    fills: `It filled ${space}.`,
    "takes-space": `It took ${space}, which ${cards} needed.`,
    "home-too-soon": `${card} still needed to go on ${base}.`,
    "home-by-hand": `${card} could have gone home by itself later.`,
    "takes-place": `It took the place on ${base} that ${card} needed.`,
    buries: `It buried ${card}, which was needed soon.`,
    "leaves-covered": `It did nothing to dig out ${card}.`,
    "leaves-in-cell": `It left ${card} in its cell.`,
    "splits-run": `It split ${cards}, which could move in one go.`,
    detour: `${cards} soon moved again, to a place that was already open.`,
    "other-place": `${cards} had a better place to go.`,
    "other-first": `${cards} needed to move first.`,
  }[reason.kind];
}

function explain({ at, wasted, exact, tightened, reason, before, played, line }: Finding): string {
  const describe = (step: Step): string =>
    `${formatMove(step.move)} (${describeStep(before, step)})`;
  const cost =
    wasted === null ? "lost the game" : `cost ${exact ? "" : "about "}${plural(wasted, "move")}`;
  const effect = tightened ? "left no cell to spare" : cost;
  const better = describe(line[0] as Step);
  return `Move ${at}, ${describe(played)}, ${effect}. Better: ${better}. ${reasonInWords(reason)}`;
}

const HABITS: Readonly<Record<HabitName, string>> = {
  cells: "filling cells",
  columns: "using up columns",
  covering: "covering cards",
  home: "rushing home",
  hand: "sending cards home by hand",
  twice: "moving twice",
  digging: "digging late",
};

function habitInWords({ name, moves }: Habit): string {
  return `Costliest habit: ${HABITS[name]}, at ${moves.length > 1 ? "moves" : "move"} ${moves.join(", ")}.`;
}

function inWords(game: Game, reading: Reading, found: Coached): string {
  const par = found.par ? `, par ${found.par.length}${found.parProved ? " (proved)" : ""}` : "";
  const needed = found.lines
    .map((line) => (line ? `${line.exact ? "" : "~"}${line.length}` : "-"))
    .join(" ");
  const lines = [
    `${titleOf(game.deal)}: ${plural(reading.moves.length, "move")}${par}; ${outlook(reading, found)}`,
    ...found.mistakes.map(explain),
    ...(found.habit ? [habitInWords(found.habit)] : []),
    `Moves still needed, from the deal on (~ is an estimate): ${needed}`,
  ];
  return `${lines.join("\n")}\n`;
}

async function run(
  deal: string,
  path: string,
  flags: RulesRequest & { json?: true },
): Promise<void> {
  let fault: InputError | undefined;
  for await (const game of readSolutions(deal, path, flags)) {
    const reading = readSolution(game.position, game.words);
    if (reading.status === "illegal") {
      fault ??= new InputError(`Move ${reading.at} is illegal. ${reading.reason}`);
      continue;
    }
    const found = await coach(game.position, reading.moves);
    if (!found.decided) process.exitCode = ExitStatus.notWon;
    await print((flags.json ? asJson : inWords)(game, reading, found));
  }
  if (fault) throw fault;
}

export const reviewCommand: Command = withRulesOptions(new Command("review"))
  .description("show where a game was lost and which moves were wasted")
  .argument("<N | BOARD_FILE>", "a game number or a board")
  .argument("<SOLUTION_FILE | ->", "the moves that were played")
  .addOption(jsonOption())
  .action(run);
