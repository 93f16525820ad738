import type { Rules } from "../../../rules/variants.ts";
import { useServices } from "../../app/services.ts";
import "../../ui/parts.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Deal, dealKey, numbered } from "../../../game/origin.ts";
import { bestOf } from "../../../game/record/finished.ts";
import { parseDealNumber } from "../../../rules/deal.ts";
import { orInputError } from "../../../rules/input.ts";
import { useAsync } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { scoreInWords } from "../../text/deals.ts";
import { describeInputError } from "../../text/problems.ts";

interface SearchProps {
  readonly rules: Rules;
  readonly onFind: (number: number) => void;
  readonly onPlay: (number: number) => void;
}

/** How the player stands with a game, in words. */
function useStanding(number: number | undefined, deal: Deal | undefined): string | undefined {
  const { record } = useServices();
  const found = useAsync(
    async () => deal && { number, best: bestOf(await record.winsOn(deal, 1)) },
    [deal && dealKey(deal)],
  );
  if (!found || found.number !== number) return undefined;
  const facts = { number: String(number) };
  return found.best
    ? t("choose.wonIt", { ...facts, score: scoreInWords(found.best) })
    : t("choose.notWon", facts);
}

/** Typing a number finds it on the map, and Enter plays it. */
export function Search({ rules, onFind, onPlay }: SearchProps): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const read = orInputError(() => parseDealNumber(text));
  const number = typeof read === "number" ? read : undefined;
  const standing = useStanding(number, number ? numbered(number, rules) : undefined);
  useEffect(() => void (number && onFind(number)), [number]);

  const play = (event: Event): void => {
    event.preventDefault();
    if (typeof read === "number") onPlay(read);
    else setFault(text.trim() ? describeInputError(read) : t("choose.empty"));
  };

  return (
    <form onSubmit={play}>
      <label class="label" for="game-number">
        {t("choose.number")}
      </label>
      <div class="field-row">
        <input
          id="game-number"
          class="field"
          inputMode="numeric"
          enterKeyHint="go"
          autocomplete="off"
          placeholder="617"
          // A phone's keyboard would cover the map.
          autofocus={!matchMedia("(pointer: coarse)").matches}
          aria-invalid={fault !== ""}
          aria-describedby="number-note"
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setFault("");
          }}
        />
        <button type="submit" class="button">
          {t("choose.play")}
        </button>
      </div>
      <p id="number-note" aria-live="polite" class={fault ? "fault" : "note"}>
        {fault || standing || t("choose.sameAsWindows")}
      </p>
    </form>
  );
}
