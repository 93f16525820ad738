// The editor's two halves: the table that fills, and the pack that shrinks.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Card, cardOf, formatCard, KING, type Suit } from "../../../rules/cards.ts";
import { cardsIn, isColumn, type Pile } from "../../../rules/position.ts";
import {
  capitalised,
  cardName,
  describeCard,
  describeFoundation,
  pileName,
} from "../../text/cards.ts";
import { t } from "../../text/catalogue.ts";
import type { Editor } from "./editor.ts";
import { SmallCard, SmallTable, SUIT_ORDER } from "./small-table.tsx";

export interface EditorProps {
  readonly editor: Editor;
}

export function EditorTable({ editor }: EditorProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [setup, selected] = [editor.setup.value, editor.selected.value];
  const cursor =
    editor.pack.value.length > 0 && selected === undefined ? editor.cursor.value : undefined;
  const pushedDown =
    cursor && isColumn(cursor.pile) ? cardsIn(setup, cursor.pile)[cursor.depth ?? -1] : undefined;
  useLayoutEffect(() => {
    root.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [cursor]);

  const drawCard = (card: Card): JSX.Element => {
    const isDoubtful = setup.doubtful.includes(card);
    const name = describeCard(setup, card);
    return (
      <button
        key={card}
        type="button"
        class={isDoubtful ? "placed doubtful" : "placed"}
        data-placed={formatCard(card)}
        aria-label={isDoubtful ? t("editor.doubtfulCard", { card: name }) : name}
        aria-pressed={card === selected}
        aria-current={card === pushedDown}
        onClick={() => editor.touchCard(card)}
      >
        <SmallCard card={card} />
      </button>
    );
  };
  const drawPlace = (pile: Pile, content: ComponentChildren, suit?: Suit): JSX.Element => {
    const top = suit === undefined ? 0 : (setup.home[suit] ?? 0);
    const isDoubtful = top > 0 && setup.doubtful.includes(cardOf(top, suit as Suit));
    // A second tap on a foundation gives its top card back.
    const isTakenBack = top > 0 && selected === undefined && (!cursor || cursor.pile === "h");
    const touch = (): void =>
      isTakenBack ? editor.remove(cardOf(top, suit as Suit)) : editor.touchSpot({ pile });
    return (
      <button
        key="place"
        type="button"
        class={isColumn(pile) ? "place column-end" : isDoubtful ? "place doubtful" : "place"}
        aria-label={
          suit === undefined ? capitalised(pileName(pile)) : describeFoundation(setup, suit)
        }
        aria-current={cursor?.pile === pile && pushedDown === undefined}
        onClick={touch}
      >
        <span class="small-place">{content}</span>
      </button>
    );
  };
  return (
    <div ref={root} class="editor-table">
      <SmallTable position={setup} drawCard={drawCard} drawPlace={drawPlace} />
    </div>
  );
}

/** A card that is taken leaves its gap, so that the others stay under the finger. */
export function Pack({ editor }: EditorProps): JSX.Element {
  const pack = editor.pack.value;
  return (
    <fieldset class="pack" aria-label={t("editor.pack")}>
      {SUIT_ORDER.map((suit) => (
        <div key={suit}>
          {Array.from({ length: KING }, (_, below) => cardOf(below + 1, suit)).map((card) => (
            <button
              key={card}
              type="button"
              data-pack={formatCard(card)}
              aria-label={capitalised(cardName(card))}
              aria-disabled={!pack.includes(card)}
              tabIndex={pack.includes(card) ? 0 : -1}
              onClick={() => editor.take(card)}
            >
              <SmallCard card={card} />
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
