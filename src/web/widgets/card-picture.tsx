import type { TableOptions } from "../table/state.ts";
import "./card-picture.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Card, parseCard } from "../../rules/cards.ts";
import { createCard } from "../table/faces.ts";

/** A card as the table draws it, without the names by which the table's own are found. */
function drawCard(word: string): HTMLElement {
  const element = createCard(parseCard(word.replace("*", "")) as Card, "");
  for (const name of ["id", "role", "data-card"]) element.removeAttribute(name);
  element.classList.toggle("advised", word.endsWith("*"));
  return element;
}

function Pile({ cards }: { readonly cards: string }): JSX.Element {
  const root = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    root.current?.replaceChildren(...(cards.match(/\S+/g) ?? []).map(drawCard));
  }, [cards]);
  return <span ref={root} class="pictured-pile" />;
}

interface CardPictureProps {
  /**
   * Piles from left to right, such as `"7S 6H*"`, most buried card first. A star marks a card in
   * gold, `""` is an empty place, and `">"` an arrow.
   */
  readonly piles: readonly string[];
  /** What it shows. Left out, the picture is only decoration. */
  readonly label?: string;
  readonly face?: TableOptions["face"];
}

/** A few cards on a patch of the table's cloth. */
export function CardPicture({ piles, label, face = "modern" }: CardPictureProps): JSX.Element {
  return (
    <span class={`card-picture compact ${face}`} role="img" aria-label={label} aria-hidden={!label}>
      {piles.map((cards, index) =>
        cards === ">" ? (
          <svg key={index} class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M4 12h15m-6-6 6 6-6 6" />
          </svg>
        ) : (
          <Pile key={index} cards={cards} />
        ),
      )}
    </span>
  );
}
