import type { JSX } from "preact";
import { hasNumber, type WonNumbers } from "../../../game/record/breakdown.ts";
import { t } from "../../text/catalogue.ts";
import { FAMOUS_GAMES } from "./famous.ts";

interface ShelfProps {
  readonly won: WonNumbers;
  readonly onPlay: (number: number) => void;
}

export function Shelf({ won, onPlay }: ShelfProps): JSX.Element {
  return (
    <section>
      <h3>{t("famous.title")}</h3>
      <ul class="shelf">
        {FAMOUS_GAMES.map((number) => (
          <li key={number}>
            <button type="button" onClick={() => onPlay(number)}>
              <strong>{number}</strong>{" "}
              {hasNumber(won, number) && <span class="shelf-won">{t("statistics.won")}</span>}{" "}
              <span class="note">{t(`famous.${number}`)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
