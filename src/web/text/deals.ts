import type { Deal } from "../../game/origin.ts";
import type { Score } from "../../game/play/game.ts";
import { type Rules, unusualRules, type VariantName } from "../../rules/variants.ts";
import { t } from "./catalogue.ts";
import { formatTime, shortDay } from "./formats.ts";

export const variantName = (variant: VariantName): string => t(`variant.${variant}`);

/** A deal's name in two parts, as the status bar stacks them: "Game" and "617". */
export function dealLabel({ origin, rules }: Deal): {
  readonly kind: string;
  readonly name: string;
} {
  const { variant } = unusualRules(rules);
  switch (origin.kind) {
    case "number":
      return {
        kind: variant ? variantName(variant) : t("deal.kind.number"),
        name: String(origin.number),
      };
    case "daily":
      return { kind: t("deal.kind.daily"), name: shortDay(origin.date) };
    case "race":
      return { kind: t("deal.kind.race"), name: String(origin.round ?? "") };
    case "board":
      if (origin.day) return { kind: t("deal.kind.daily"), name: shortDay(origin.day) };
      return { kind: t("deal.kind.board"), name: t("deal.board") };
  }
}

export const dealName = (deal: Deal): string => t("deal.name", dealLabel(deal)).trim();

function unusualSizes(rules: Rules): string[] {
  const { columns, cells } = unusualRules(rules);
  return [
    ...(columns === undefined ? [] : [t("deal.columns", { columns })]),
    ...(cells === undefined ? [] : [t("deal.cells", { cells })]),
  ];
}

/** "Baker's Game · 2 cells". */
export const rulesName = (rules: Rules): string =>
  [variantName(rules.variant), ...unusualSizes(rules)].join(" · ");

/** What sets a deal's rules apart from the usual ones, and is not in its name already. */
export function rulesNote({ origin, rules }: Deal): string | undefined {
  if (unusualRules(rules).variant && origin.kind !== "number") return rulesName(rules);
  return unusualSizes(rules).join(" · ") || undefined;
}

export const fullDealName = (deal: Deal): string =>
  [dealName(deal), rulesNote(deal)].filter(Boolean).join(" · ");

export const scoreInWords = ({ moveCount, timeMs }: Score): string =>
  t("game.score", { moves: moveCount, time: formatTime(timeMs) });
