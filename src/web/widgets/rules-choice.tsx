import {
  makeRules,
  type Rules,
  VARIANT_NAMES,
  VARIANTS,
  type VariantName,
  variantOf,
} from "../../rules/variants.ts";
import { t } from "../text/catalogue.ts";
import "./rules-choice.css";
import type { JSX } from "preact";
import { variantName } from "../text/deals.ts";
import { Choice } from "../ui/choice.tsx";

interface VariantChoiceProps {
  readonly label: string;
  readonly rules: Rules;
  /** Is given the game at its usual size. */
  readonly onChange: (rules: Rules) => void;
}

export function VariantChoice({ label, rules, onChange }: VariantChoiceProps): JSX.Element {
  return (
    <label class="label variant-choice">
      {label}
      <select
        class="field"
        value={rules.variant}
        onChange={({ currentTarget }) => onChange(makeRules({ variant: currentTarget.value }))}
      >
        {VARIANT_NAMES.map((variant) => (
          <option key={variant} value={variant}>
            {variantName(variant)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SizeChoiceProps {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** The numbers of columns and cells, where the game lets them vary. */
export function SizeChoice({ rules, onChange }: SizeChoiceProps): JSX.Element {
  const choice = (part: "columns" | "cells"): JSX.Element | false => {
    const { least, most } = variantOf(rules)[part];
    const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    return (
      least < most && (
        <Choice
          legend={t(`family.${part}`)}
          options={counts.map((count) => [count, count] as const)}
          value={rules[part]}
          onChange={(count) => onChange({ ...rules, [part]: count })}
        />
      )
    );
  };
  return (
    <>
      {choice("cells")}
      {choice("columns")}
    </>
  );
}

/** What sets one game of the family apart, read off its definition. */
export function VariantRules({ variant }: { readonly variant: VariantName }): JSX.Element {
  const { bySuit, kingsOnly, columns, cells, dealtCells } = VARIANTS[variant];
  const table = { columns: columns.usual, cells: cells.usual, dealt: dealtCells.length };
  return (
    <ul>
      <li>{t("family.rule.build", { bySuit })}</li>
      <li>{t("family.rule.empty", { kingsOnly })}</li>
      <li>{t("family.rule.table", table)}</li>
      <li>{t("family.rule.home", { bySuit })}</li>
    </ul>
  );
}
