import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  EARLIER_FIELDS,
  type EarlierTotals,
  earlierTotalsIn,
  MAX_EARLIER_GAMES,
  readEarlierTotals,
} from "../../../game/record/earlier-totals.ts";
import { useServices } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { formatCount } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { winRate } from "./totals.tsx";

const LABELS = {
  played: "statistics.played",
  won: "statistics.won",
  streak: "statistics.streak",
  longestStreak: "earlier.longestStreak",
} as const;

interface FormProps {
  readonly totals: EarlierTotals | undefined;
  /** Null removes them, and undefined leaves them as they were. */
  readonly onDone: (totals: EarlierTotals | null | undefined) => void;
}

function Form({ totals, onDone }: FormProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement);
    const read = readEarlierTotals((field) => `${typed.get(field)}`);
    if (typeof read !== "string") onDone(read);
    else if (read === "not_a_count") setFault(t("earlier.notACount", { most: MAX_EARLIER_GAMES }));
    else setFault(t("earlier.impossible"));
  };
  return (
    <form ref={form} onSubmit={submit}>
      <div class="earlier-fields">
        {EARLIER_FIELDS.map((field) => (
          <label key={field}>
            <span class="label">{t(LABELS[field])}</span>
            <input
              class="field"
              name={field}
              inputMode="numeric"
              autocomplete="off"
              defaultValue={`${totals?.[field] ?? ""}`}
            />
          </label>
        ))}
      </div>
      <div role="alert">{fault && <p class="fault task-fault">{fault}</p>}</div>
      <div class="actions">
        <Button onClick={() => onDone(undefined)}>{t("button.cancel")}</Button>
        {totals && <Button onClick={() => onDone(null)}>{t("earlier.remove")}</Button>}
        <button type="submit" class="button primary">
          {t("player.save")}
        </button>
      </div>
    </form>
  );
}

function Figures({ totals }: { readonly totals: EarlierTotals }): JSX.Element {
  const figures = EARLIER_FIELDS.map((field) => [t(LABELS[field]), formatCount(totals[field])]);
  figures.splice(EARLIER_FIELDS.indexOf("streak"), 0, [t("statistics.winRate"), winRate(totals)]);
  return (
    <dl>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The totals that a player brings from another program. They are never added to ours. */
export function EarlierProgram(): JSX.Element {
  const kept = earlierTotalsIn(useServices().progress);
  const [isEditing, setEditing] = useState(false);
  const totals = kept.get();
  const onDone: FormProps["onDone"] = (changed) => {
    if (changed !== undefined) kept.set(changed);
    setEditing(false);
  };
  return (
    <section class="earlier">
      <h3>{t("earlier.title")}</h3>
      {totals && !isEditing ? <Figures totals={totals} /> : <p class="note">{t("earlier.note")}</p>}
      {isEditing ? (
        <Form totals={totals} onDone={onDone} />
      ) : (
        <Button class="small" onClick={() => setEditing(true)}>
          {t(totals ? "earlier.change" : "earlier.enter")}
        </Button>
      )}
    </section>
  );
}
